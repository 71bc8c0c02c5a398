#pragma once

#include "../parts/art.hpp"

// The parts of a finished run that both endings show.
namespace jokerjack::scenes {

/// The place of one of `count` posters that stand side by side in the middle of a row.
Rect place_in_line_up(Rect row, std::size_t slot, std::size_t count);
/// One joker of the line-up, with its tip.
void compose_held(Frame& frame, const RunView& view, std::size_t slot, Rect box, const ui::Pose& pose = {});
/// On a plate of its own. The score is shown as `counted` of the way to its value.
void compose_best_hand(Frame& frame, const RunView& view, Rect box, float counted = 1);
/// On a plate of its own: the deck, the stake and the seed.
void compose_setup(Frame& frame, const RunView& view, Rect box);
/// On a plate of its own: each table's score against its target.
void compose_chart(Frame& frame, const RunView& view, Rect box);
/// The picture that marks a won run.
std::string_view emblem_of_win(const RunView& view);
/// "Ante 3 · Big Table"
RichText place_of(const TableRecord& table, const game::Wording& words);

}  // namespace jokerjack::scenes
