#pragma once

#include <optional>

#include "jokerjack/domain/round/dealer_odds.hpp"
#include "jokerjack/domain/run/run_view.hpp"

// The preview: what a hand would score by staying now. It is `settle` itself, so it cannot differ from the score.
namespace jokerjack {

/// The hand ends with one outcome. How much that scores may still hang on the jokers' chances, on just how the dealer
/// ends, and through that on the halves of a split that are scored first.
struct Prospect {
    double chance = 0;
    HandScore scored;                              ///< The least that it could score.
    Events steps;                                  ///< Of that score.
    FixedList<Outcome, most_split_hands> earlier;  ///< How the halves before it end, for that score.
    Points most;
};

/// Each outcome that staying could have.
using Forecast = EnumMap<Outcome, std::optional<Prospect>>;

/// A hand must be in play. There is always at least one prospect. Later halves are taken to spend nothing.
Forecast forecast(const RunView& view);

/// The hand in play once a trick has been used on it; as it is, if the trick deals a new one. The trick must be
/// allowed.
Hand hand_after(const RunView& view, UseTrick use);

/// For the round in play.
inline DealerOdds dealer_odds(const RoundView& round) {
    return dealer_odds(round.dealer, round.unseen[Side::Dealer], round.used[Side::Dealer], round.rules);
}

}  // namespace jokerjack
