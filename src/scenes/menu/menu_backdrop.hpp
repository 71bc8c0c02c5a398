#pragma once

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

/// The sunburst, the skyline, the logo and two fans of jokers.
void paint_menu_backdrop(Frame& frame);

}  // namespace jokerjack::scenes
