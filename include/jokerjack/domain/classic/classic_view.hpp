#pragma once

#include <algorithm>
#include <optional>

#include "jokerjack/domain/events.hpp"
#include "jokerjack/domain/round/round_view.hpp"

namespace jokerjack {

inline constexpr Decimal starting_bankroll = Decimal::whole(1000);

/// The most that a first bet can be, by the table's limit and in whole units of this bankroll.
constexpr Decimal highest_bet(const BetRules& rules, Decimal bankroll) {
    const Decimal affordable = Decimal::whole(bankroll.whole_part());
    return rules.max_bet == 0 ? affordable : std::min(affordable, Decimal::whole(rules.max_bet));
}

struct ClassicView {
    RoundView round;
    Decimal bankroll;  ///< It moves only when a round is paid, so it includes what is staked.
    Decimal bet;       ///< The present bet, or else the last one.
    Decimal staked;
    Tally tally;
    std::optional<RoundPaid> payment;  ///< Once the round is over.
    Decimal lost_insurance;            ///< The part of `staked` that is gone already, since the dealer has peeked.
};

}  // namespace jokerjack
