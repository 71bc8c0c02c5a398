#pragma once

#include "widgets.hpp"

// Whatever a run can buy or win, so that a shelf, a pack and an animation need not care which it is.
namespace jokerjack::scenes {

/// The box is shaped like a card; a perk, which is round, lies across its middle.
void draw_ware(Frame& frame, const Ware& ware, Rect box, const ui::Pose& pose = {});
/// Says on a joker's picture how rare it is, and what its finish adds if it has one.
void tag_joker(Frame& frame, const Ware& ware, Rect box, const Content& content);
/// Its name and what it does.
ui::Tip ware_label(const Frame& frame, const Ware& ware, const RunView& view);
/// The label, and what kind of thing it is.
ui::Tip ware_tip(const Frame& frame, const Ware& ware, const RunView& view);
ui::Tip trick_tip(const game::Wording& words, const TrickSpec& trick, const Content& content);
/// What makes the ranking under these rules.
RichText ranking_needs(const game::Wording& words, Ranking ranking, const TableRules& rules);

}  // namespace jokerjack::scenes
