#pragma once

#include <span>

#include "widgets.hpp"

namespace jokerjack::scenes {

/// As many to a line as fit, and never one broken across two. A long list gets smaller print.
void draw_house_rules(ui::Canvas& canvas, std::span<const RichText> rules, Rect box, Colour ink,
                      Align align = Align::Centre);

}  // namespace jokerjack::scenes
