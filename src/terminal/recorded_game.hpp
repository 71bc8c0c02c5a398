#pragma once

#include "commands.hpp"

namespace jokerjack::terminal {

/// Whether this call of `play` is a seed and its moves, as written down when rulebook 1 was the only one: it names
/// no rulebook, and nothing that only a later one has. Under other rules its moves would mean nothing.
bool is_recorded_game(const Invocation& call);

}  // namespace jokerjack::terminal
