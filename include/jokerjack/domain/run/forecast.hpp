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

/// The hand in play after a command that gives up or changes one of its cards, and what staying would then score.
struct Aftermath {
    Total total;
    Forecast forecast;
};
/// The command must be allowed. A move must be a discard or a sleeve.
Aftermath aftermath(const RunView& view, Move move);
Aftermath aftermath(const RunView& view, UseTrick use);

/// Whether the dealer's hidden and coming cards have any say in what these finished hands score. `before` is the view
/// before the command that finished them.
bool dealer_can_change_score(const RunView& before, std::span<const Hand> finished);

/// For the round in play.
inline DealerOdds dealer_odds(const RoundView& round) {
    return dealer_odds(round.dealer, round.unseen[Side::Dealer], round.used[Side::Dealer], round.rules);
}

}  // namespace jokerjack
