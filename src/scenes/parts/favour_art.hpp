#pragma once

#include "widgets.hpp"

// The prize of a high table, wherever it is shown.
namespace jokerjack::scenes {

/// A rosette, in a square box.
void draw_favour(Frame& frame, const FavourSpec& favour, Rect box, const ui::Pose& pose = {});
/// Its name and what it brings.
ui::Tip favour_label(const game::Wording& words, const FavourSpec& favour, const RunView& view);
/// The same for one that has yet to be granted, which says so if it would only be paid in cash.
ui::Tip promised_favour_label(const game::Wording& words, const FavourSpec& favour, const RunView& view);
/// What it brings, and what it takes to win it.
ui::Tip promised_favour_tip(const game::Wording& words, const FavourSpec& favour, const RunView& view);
/// In the shop after a high table, its favour; otherwise null.
const FavourSpec* favour_just_won(const RunStatus& status);

}  // namespace jokerjack::scenes
