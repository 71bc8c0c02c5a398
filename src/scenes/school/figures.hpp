#pragma once

#include "school_scene.hpp"

// What the school draws beside its words.
namespace jokerjack::scenes::school {

/// The strategy chart, each cell coloured and marked by how well the player knows it.
void draw_weakness_map(Frame& frame, const game::WeaknessMap& map, Rect area);

/// A card with its tag below it.
void draw_tagged_card(Frame& frame, Card card, int tag, Rect box);
/// A card of each rank in one row, those with the same tag together.
void draw_tags(Frame& frame, std::span<const game::TagGroup> groups, Rect area);

/// The same with a row for each tag.
void draw_tag_rows(Frame& frame, std::span<const game::TagGroup> groups, Rect area);

/// Seen from the side, and as tall as the whole shoe. A scale gives the answer away.
void draw_tray(ui::Canvas& canvas, const game::Tray& tray, Rect box, bool with_scale = false);
/// A row of trays from nearly empty to nearly full, to set the eye by.
void draw_sample_trays(Frame& frame, int decks, Rect area);

void draw_deviations(Frame& frame, std::span<const game::DeviationCard> cards, Rect area);

}  // namespace jokerjack::scenes::school
