#pragma once

#include "../parts/widgets.hpp"

// The two ways to start the saved run afresh. Each asks first if it is still in progress.
namespace jokerjack::scenes {

/// At the same table, with a new seed.
Button new_run_button(const Frame& frame);
/// With the same seed, deck, stake and rulebook.
Button same_seed_button(const Frame& frame);

}  // namespace jokerjack::scenes
