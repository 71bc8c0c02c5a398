#pragma once

#include "../parts/widgets.hpp"

// What each ranking is worth, in the shop: down the sidebar, or in a strip under the racks where doors fill that.
namespace jokerjack::scenes {

Rect place_of_level(Ranking ranking, const RunView& view);
void compose_levels(Frame& frame, const RunView& view);

}  // namespace jokerjack::scenes
