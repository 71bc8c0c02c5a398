#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/scoring/joker.hpp"

// The order of the jokers.
namespace jokerjack::bots {

bool does(const Joker& joker, Operation operation);

/// With one more at the right, where the shop puts it.
inline Jokers joined(Jokers jokers, Joker joker) {
    jokers.push_back(joker);
    return jokers;
}

/// The orders worth trying. The first has those that add before those that multiply; the others matter only where
/// a joker copies or retriggers its neighbours, or the first places are silenced.
std::vector<Jokers> likely_orders(const Jokers& held, bool first_is_silenced = false);

/// The next move towards an order of the same jokers; nothing once they are in it.
std::optional<Reorder> step_towards(const Jokers& present, const Jokers& wanted);

}  // namespace jokerjack::bots
