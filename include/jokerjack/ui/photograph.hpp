#pragma once

#include "jokerjack/platform/png.hpp"
#include "jokerjack/ui/art.hpp"
#include "jokerjack/ui/fonts.hpp"

namespace jokerjack::ui {

/// Draws off screen, at any size, and leaves the window's own textures alone. It needs a display, and throws a
/// UserError if the graphics driver cannot do it.
platform::Bitmap photograph(const Drawing& drawing, GlyphAtlas& glyphs, Vec pixels, Art art);

}  // namespace jokerjack::ui
