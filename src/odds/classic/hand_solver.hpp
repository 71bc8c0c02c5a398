#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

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
        : rules_(rules), used_(used), stop_(stop), places_(rules) {}

    struct Choice {
        double stay = 0;
        double hit = 0;  ///< With best play afterwards; no more than `stay` where a hit is not allowed.
        double doubled = 0;

        [[nodiscard]] bool hits() const { return hit > stay + rounding; }
        [[nodiscard]] double best() const { return std::max(stay, hit); }
    };
    Choice choice(Sum hand, const Table& table);
    double doubled(Sum hand, const Table& table) { return choice(hand, table).doubled; }
    /// How a hand that is no blackjack and not bust fares if it stays.
    StayChances showdown(Sum hand, const Table& table);
    double stay(Sum hand, const Table& table);
    /// The same for many hands, which is much quicker than one by one.
    std::vector<double> stays(std::span<const Spot> spots);

    [[nodiscard]] const TableRules& rules() const { return rules_; }
    [[nodiscard]] bool can_draw(const Table& table) const;
    [[nodiscard]] bool may_hit(Sum hand, const Table& table) const;
    [[nodiscard]] bool may_double(Sum hand, const Table& table) const;
    /// After a hit.
    [[nodiscard]] bool may_double_late(Sum hand, const Table& table) const {
        return rules_.double_any_time && may_double(hand, table);
    }
    /// The weight of the deals in which the dealer has a blackjack that counts.
    [[nodiscard]] double dealer_blackjack(const Table& table) const;
    /// The other deals.
    [[nodiscard]] Table contested(const Table& table) const {
        return rules_.naturals ? table.without_blackjack() : table;
    }

    /// Calls `visit(card, chance, table before it is taken)` for each card that may be drawn next. There must be one.
    template <class Visit>
    void for_each_card(const Table& table, Visit visit) const {
        const Table from = to_draw_from(table);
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
        const Table from = to_draw_from(table);
        const double per_copy = 1.0 / std::max(from.shoe.size(), 1);
        // Most cards bust most hands, so every hit is counted as lost and those that are not are given back.
        double busts = -from.weight();
        for (int card = ace; card <= std::min(ten, twenty_one - hand.hard); ++card) {
            const double chance = from.shoe.count(card) * per_copy;
            if (chance == 0) continue;
            const Sum drawn = hand.plus(card);
            const Table after = from.without(card);
            busts += chance * after.weight();
            if (rules_.dealer_draws_on_hit && can_draw(after)) {
                busts += chance * for_each_answer(after, [&](double share, const Table& answered) {
                             visit(chance * share, drawn, answered);
                         });
            } else {
                visit(chance, drawn, after);
            }
        }
        return from.shoe.size() == 0 ? 0.0 : busts;
    }

private:
    using Place = std::uint32_t;
    /// A hit that leads to the choice at a place.
    struct Step {
        double chance = 0;
        Place to = 0;
        bool may_double = false;
    };
    /// A choice that has been met, and waits for the worth of staying.
    struct Unsolved {
        double busts = 0;
        std::uint32_t steps = 0;
        bool may_hit = false;
    };

    /// Lists this choice and all that follow it, the later ones first.
    Place explore(Sum hand, const Table& table);
    void solve_listed();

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
    /// `finish` is filled in by `answer_all` at the latest.
    void ask_showdown(const Spot& spot, Finish& finish);
    void ask_dealer(int total, const Table& table, Finish& finish);
    DealerPlan& plan_for(const Table& table);
    void answer_all();
    [[nodiscard]] StayChances chances_of(const Table& table, Finish finish) const;
    [[nodiscard]] Table refill(const Table& table) const;
    [[nodiscard]] Table to_draw_from(const Table& table) const {
        return table.cards_to_draw() > 0 ? table : refill(table);
    }

    TableRules rules_;
    Shoe used_;
    std::stop_token stop_;

    Memo<Place> places_;
    std::vector<Choice> choices_;
    // The places after those of `choices_`, and their steps in the same order.
    std::vector<Spot> listed_;
    std::vector<Unsolved> unsolved_;
    std::vector<Step> steps_;
    std::vector<Step> steps_being_explored_;

    std::unordered_map<std::uint32_t, DealerPlan> plans_;
    std::vector<DealerPlan*> asked_;
    std::uint32_t last_start_ = 0;
    DealerPlan* last_plan_ = nullptr;
};

}  // namespace jokerjack::odds::classic
