#pragma once

#include <span>
#include <vector>

#include "jokerjack/domain/round/dealer_odds.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

/// One way in which a round can turn out.
struct Settlement {
    Settlement(double its_chance, Total its_dealer, Outcome its_outcome, const HandScore& hand, Points earlier)
        : chance(its_chance), dealer(its_dealer), outcome(its_outcome), last(hand), score(earlier + hand.score) {}

    double chance;
    Total dealer;     ///< One of the dealer's endings that lead to it.
    Outcome outcome;  ///< Of the last hand.
    HandScore last;   ///< It also says where the whole round leaves the player.
    Points score;     ///< Of all the hands together.
};
using Settlements = std::vector<Settlement>;

/// The finished hands of a round, from left to right.
struct FinishedHands {
    std::span<const Hand> hands;
    bool more_follow = false;  ///< Halves of a split, for which the dealer will play even if these are all bust.
};

/// Judges and scores the hands, in order, against each way in which the dealer may end.
/// Real play passes the one ending that came, and a preview or a search passes them all.
///
/// It changes nothing. Endings that turn out alike are merged. `settlements` is overwritten, so that a search can use
/// the same memory again.
void settle(FinishedHands round, std::span<const DealerEnding> endings, const ScoringContext& context,
            Settlements& settlements, EventSink events = {});

}  // namespace jokerjack
