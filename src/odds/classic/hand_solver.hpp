#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "dealer_plan.hpp"
#include "jokerjack/odds/advice.hpp"
#include "memo.hpp"
#include "table.hpp"

namespace jokerjack::odds::classic {

/// Values closer than this differ only by rounding, and the plainer move is then preferred.
inline constexpr double rounding = 1e-12;

/// The exact worth of one hand played by itself. Every result is weighted, as Table explains.
class HandSolver {
public:
    /// `used` refills the shoe if it runs out. Once cancelled, the solver's results mean nothing.
    HandSolver(const TableRules& rules, Shoe used, const std::stop_token& stop)
        : rules_(rules), used_(used), stop_(stop) {}

    struct Choice {
        double stay = 0;
        double hit = 0;  ///< With best play afterwards; no more than `stay` where a hit is not allowed.

        [[nodiscard]] bool hits() const { return hit > stay + rounding; }
        [[nodiscard]] double best() const { return std::max(stay, hit); }
    };
    Choice choice(Sum hand, const Table& table);
    double doubled(Sum hand, const Table& table);
    /// How a hand that is no blackjack and not bust fares if it stays.
    StayChances showdown(Sum hand, const Table& table);
    double stay(Sum hand, const Table& table);

    [[nodiscard]] const TableRules& rules() const { return rules_; }
    [[nodiscard]] bool can_draw(const Table& table) const;
    [[nodiscard]] bool may_hit(Sum hand, const Table& table) const;
    [[nodiscard]] bool may_double(Sum two_cards, const Table& table) const;
    /// The weight of the deals in which the dealer has a blackjack that counts.
    [[nodiscard]] double dealer_blackjack(const Table& table) const;

    /// Calls `visit(card, chance, table before it is taken)` for each card that may be drawn next. There must be one.
    template <class Visit>
    void for_each_card(const Table& table, Visit visit) const {
        const Table from = table.cards_to_draw() > 0 ? table : refill(table);
        const double per_copy = 1.0 / std::max(from.shoe.size(), 1);
        for (const int card : card_values) {
            if (const int copies = from.shoe.count(card)) visit(card, copies * per_copy, from);
        }
    }

    /// The mean of `value(card, table after it)` over the next card drawn.
    template <class Value>
    [[nodiscard]] double over_cards(const Table& table, Value value) const {
        double mean = 0;
        for_each_card(table, [&](int card, double chance, const Table& from) {
            mean += chance * value(card, from.without(card));
        });
        return mean;
    }

    /// Calls `visit(chance, hand, table)` for each way that play can go on after a hit. Returns what the other ways,
    /// in which either side busts, are worth.
    template <class Visit>
    double for_each_hit(Sum hand, const Table& table, Visit visit) const {
        double busts = 0;
        for_each_card(table, [&](int card, double chance, const Table& from) {
            const Sum drawn = hand.plus(card);
            const Table after = from.without(card);
            if (drawn.bust()) {
                busts -= chance * after.weight();
            } else if (rules_.dealer_draws_on_hit && can_draw(after)) {
                busts += chance * for_each_answer(after, [&](double share, const Table& answered) {
                             visit(chance * share, drawn, answered);
                         });
            } else {
                visit(chance, drawn, after);
            }
        });
        return busts;
    }

private:
    /// The same for the dealer's draw after a hit. Whether the dealer draws, and whether that busts, both tell the
    /// player something about a hole card.
    template <class Visit>
    double for_each_answer(const Table& table, Visit visit) const {
        const Holes drawing = holes_that_draw(table);
        if (const Holes staying = table.holes.without(drawing); !staying.empty()) visit(1.0, table.given(staying));
        if (drawing.empty()) return 0;
        double busts = 0;
        for_each_card(table.given(drawing), [&](int card, double chance, const Table& from) {
            const Table after = from.dealer_takes(card);
            const Holes busting = after.holes.where([&](int hole) { return after.dealer.plus(hole).bust(); });
            if (!busting.empty()) busts += chance * after.given(busting).weight();
            if (const Holes rest = after.holes.without(busting); !rest.empty()) visit(chance, after.given(rest));
        });
        return busts;
    }

    [[nodiscard]] Holes holes_that_draw(const Table& table) const;
    DealerPlan::Finish dealer_finish(int total, const Table& table);
    [[nodiscard]] Table refill(const Table& table) const;

    TableRules rules_;
    Shoe used_;
    std::stop_token stop_;
    Memo<Choice> choices_;
    std::unordered_map<std::uint32_t, DealerPlan> plans_;
};

}  // namespace jokerjack::odds::classic
