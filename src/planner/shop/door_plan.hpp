#pragma once

#include "appraiser.hpp"

namespace jokerjack::planner {

/// Of clearing the table behind a door, with all that the player now holds.
double chance_of_clearing(const TableOffer& door, const RunView& view, Gym& gym);

/// The high one, if its favour does more for the run than the greater risk takes from it.
Door choose_door(const RunView& view, Appraiser& appraiser, Gym& gym);

}  // namespace jokerjack::planner
