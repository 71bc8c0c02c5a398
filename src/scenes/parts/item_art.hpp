#pragma once

#include "art.hpp"
#include "jokerjack/game/progress.hpp"

// Content of any kind, as the screens around a run show it.
namespace jokerjack::scenes {

enum class Shade : std::uint8_t { Full, Dim, Silhouette };

/// The largest box of this kind's shape that fits in the middle of the area.
Rect item_box(ItemKind kind, Rect area);
/// Fills a box from `item_box`. A silhouette bears a padlock.
void draw_item(Frame& frame, const game::Item& item, Rect box, Shade shade = Shade::Full);
/// A silhouette that says what opens it.
void draw_locked_item(Frame& frame, const game::Item& item, Rect box, const game::Lock& lock);
ui::Tip item_tip(const game::Wording& words, const game::Item& item);
ui::Tip locked_tip(const game::Wording& words, const game::Item& item, const game::Lock& lock);

/// A stake's chip, by its number from 1. Nothing is drawn for one that today's content lacks.
void draw_stake_chip(Frame& frame, int stake, Rect box);
/// A deck with its stake's chip, filling a square.
void draw_setup(Frame& frame, const RunSetup& setup, Rect square);
/// A stake's rules and those that it inherits, one to a line.
RichText listed_stake_rules(int stake, const Content& content, const game::Wording& words);
/// All that a deck and a stake change.
ui::Tip setup_tip(const RunSetup& setup, const Content& content, const game::Wording& words);

}  // namespace jokerjack::scenes
