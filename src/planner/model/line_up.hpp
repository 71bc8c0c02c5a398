#pragma once

#include <optional>

#include "practice.hpp"

// The order of the jokers.
namespace jokerjack::planner {

/// Those that add come before those that multiply. One set of jokers has one such order, however it is held.
Jokers natural_order(const Jokers& held);

/// The natural order, or a variant of it where a joker copies its neighbours or the first places are silenced. The
/// hands of a little practice decide between them.
Jokers best_order(const Outfit& outfit, Gym& gym);

/// The next move towards an order of the same jokers; nothing once they are in it.
std::optional<Reorder> step_towards(const Jokers& present, const Jokers& wanted);

}  // namespace jokerjack::planner
