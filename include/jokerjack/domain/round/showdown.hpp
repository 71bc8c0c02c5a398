#pragma once

#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

// The rules that depend on the cards alone.
namespace jokerjack {

bool is_blackjack(const Hand& hand, const TableRules& rules);

constexpr bool dealer_must_draw(Total dealer, const TableRules& rules) {
    return dealer.value < rules.dealer_stays_on || (rules.hit_soft_17 && dealer.soft && dealer.value == 17);
}

constexpr bool stops_by_itself(Total player, const TableRules& rules) {
    return player.value == twenty_one &&
           (rules.on_21 == TwentyOneRule::Stays || rules.on_21 == TwentyOneRule::WinsAtOnce);
}

/// Where only some hard totals may be doubled.
constexpr int least_total_to_double(const TableRules& rules) {
    return rules.doubling == DoubleRule::NineToEleven ? 9 : 10;
}

constexpr bool may_double_on(Total player, const TableRules& rules) {
    if (rules.doubling == DoubleRule::Any || rules.doubling == DoubleRule::Never) {
        return rules.doubling == DoubleRule::Any;
    }
    return !player.soft && player.value >= least_total_to_double(rules) && player.value <= 11;
}

HandResult judge(const Hand& hand, const Cards& dealer, const TableRules& rules);

}  // namespace jokerjack
