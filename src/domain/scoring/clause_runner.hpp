#pragma once

#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

/// What differs from one hand or ending to the next within one settling. It stands in for the context's own.
struct HandToScore {
    const Hand& hand;
    std::size_t index;
    Outcome outcome;
    Total dealer;
    const Standing& before;
    Luck* luck;
};

/// `score_hand` into memory that is there already, which a search does millions of times.
void score_into(HandScore& score, const HandToScore& hand, const ScoringContext& context, EventSink events);

/// Empty unless the finished hand, which may be null, meets the condition. Otherwise how many of its scoring cards do.
std::optional<int> cards_meeting(const Condition& condition, const Hand* hand, const ScoringContext& context);

}  // namespace jokerjack
