#pragma once

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

void go_to_guided_table(Context& context);
/// On to the run in progress, or else to the player's first; a player who is between runs gets the menu.
void leave_guided_table(Context& context);

}  // namespace jokerjack::scenes
