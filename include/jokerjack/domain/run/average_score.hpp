#pragma once

#include "jokerjack/domain/run/run_view.hpp"

// What the hand in play scores by staying, over all the dealer's endings and the jokers' chances: one figure by which
// choices can be compared. A forecast cannot give it, since it keeps only the least score of each outcome.
namespace jokerjack {

double average_score(const RunView& view);
/// After a discard or a sleeve, which must be allowed.
double average_score(const RunView& view, Move move);
/// After a trick, which must be allowed. Zero if it deals a new card.
double average_score(const RunView& view, UseTrick use);

}  // namespace jokerjack
