#pragma once

#include "jokerjack/domain/events.hpp"

namespace jokerjack {

/// Everything besides the hand that its score depends on.
struct ScoringContext {
    const TableRules& rules;
    const RankingSpecs& rankings;
    Lessons lessons;
    Jokers jokers;
    Dollars money;
    bool last_hand = false;
    bool dealer_bust = false;
};

struct HandScore {
    HandRanked ranked;
    Points chips;
    Decimal mult;  ///< Before the outcome.
    Points score;
    Jokers jokers;  ///< With what they gained or lost by this hand.
    Dollars money;  ///< With what the jokers paid.
};

Decimal outcome_factor(Outcome outcome, const TableRules& rules);

/// Scores a hand: the ranking, then each card, then the jokers from left to right, then the outcome.
/// It changes nothing, so a preview and the real thing are the same call.
HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events = {},
                     std::size_t hand_index = 0);

/// Runs a joker's clauses for a trigger outside scoring, and returns what it pays.
Dollars trigger_joker(Trigger trigger, std::size_t slot, Jokers& jokers, Dollars money, EventSink events);

}  // namespace jokerjack
