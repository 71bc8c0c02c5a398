#pragma once

#include "jokerjack/game/mod_wording.hpp"
#include "widgets.hpp"

// What tells a mod's item from the game's own, for which `mod` is null.
namespace jokerjack::scenes {

/// A ribbon with the mod's name, or as much of it as fits, across the top of the item's picture.
void draw_mod_mark(Frame& frame, const storage::Mod* mod, Rect picture);
ui::Tip with_mod_named(ui::Tip tip, const storage::Mod* mod, const game::Wording& words);

}  // namespace jokerjack::scenes
