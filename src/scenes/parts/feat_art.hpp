#pragma once

#include "item_art.hpp"

namespace jokerjack::scenes {

/// Its task, how near it is and what it opens. Each picture explains itself.
void compose_feat(Frame& frame, const game::FeatCard& feat, Rect box);
/// That it has just been done, and what it has opened.
void draw_feat_news(Frame& frame, const game::FeatCard& feat, Rect box);

}  // namespace jokerjack::scenes
