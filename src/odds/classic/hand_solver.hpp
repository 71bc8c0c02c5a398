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
    HandSolver(const TableRules& rules, Shoe used, Cancel cancel) : rules_(rules), used_(used), cancel_(cancel) {}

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

    /// The mean of `value(card, table after it)` over the next card drawn. There must be one.
    template <class Value>
    double over_cards(const Table& table, Value value) const {
        const Table from = table.cards_to_draw() > 0 ? table : refill(table);
        double sum = 0;
        for (const int card : card_values) {
            if (const int copies = from.shoe.count(card)) sum += copies * value(card, from.without(card));
        }
        return sum == 0 ? 0.0 : sum / from.shoe.size();
    }

private:
    enum class Then : std::uint8_t { Stay, PlayOn };

    double draw(Sum hand, const Table& table, Then then);
    double dealer_answers(Sum hand, const Table& table, Then then);
    double carry_on(Sum hand, const Table& table, Then then);
    DealerPlan::Finish dealer_finish(int total, const Table& table);
    [[nodiscard]] Table refill(const Table& table) const;

    TableRules rules_;
    Shoe used_;
    Cancel cancel_;
    Memo<Choice> choices_;
    std::unordered_map<std::uint32_t, DealerPlan> plans_;
};

}  // namespace jokerjack::odds::classic
