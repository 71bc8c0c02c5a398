#pragma once

#include "widgets.hpp"

namespace jokerjack::scenes {

/// The badge of a joker's term, if it has one, on a poster in this box and pose. A worn one's counts its tables.
void draw_term(ui::Canvas& canvas, const Joker& joker, Rect poster, const ui::Pose& pose);
/// A joker's tip, and under it what its term means by these rules.
ui::Tip tip_with_term(const game::Wording& words, const Joker& joker, const Content& content, const RunRules& rules);

}  // namespace jokerjack::scenes
