#pragma once

#include "widgets.hpp"

namespace jokerjack::scenes {

/// Explains the keywords of a tip beside the box in which it has been drawn. Only the tip of a thing, which has a
/// title, gets them: the others are explanations already.
void draw_keyword_notes(Frame& frame, const ui::Control& control, Rect tip);

}  // namespace jokerjack::scenes
