#pragma once

#include <optional>
#include <span>

#include "widgets.hpp"

// The pictures that several screens share.
namespace jokerjack::scenes {

inline constexpr Vec card_size{100, 140};
inline constexpr Vec poster_size{150, 210};

using game::ItemKind;

/// A medallion, where the other kinds are shaped like cards.
bool is_round(ItemKind kind);
/// The picture of any piece of content. An old run may hold one that has since left the game, which gets a stand-in.
std::string picture_of(const Frame& frame, ItemKind kind, std::string_view id);

/// Felt under a pool of light, over the whole window.
void paint_felt(ui::Canvas& canvas, Colour lit, Vec lamp);
inline constexpr Colour green_felt = Colour::hex(0x17694A);

/// A soft shadow or halo for something card-shaped.
void draw_shadow(ui::Canvas& canvas, Rect box, ui::Pose pose, Colour colour = palette::black.faded(0.45F));
/// Face down if there is no card.
void draw_card(Frame& frame, std::optional<Card> card, Side owner, Rect box, const ui::Pose& pose = {});
/// What an enhanced card does; empty for a plain one.
ui::Tip card_tip(const game::Wording& words, Card card, const Content& content);
ui::Tip card_tip(const Frame& frame, Card card);
/// Gives an enhanced card its tip, for the pointer.
void explain_card(Frame& frame, std::optional<Card> card, Rect box);
/// Small cards side by side from the left of the area, as tall as it is.
void draw_small_hand(Frame& frame, std::span<const std::optional<Card>> cards, Rect area);
void draw_small_hand(Frame& frame, const Cards& cards, Rect area);

void draw_poster(Frame& frame, std::string_view joker_id, Rarity rarity, Rect box, const ui::Pose& pose = {});
/// Its poster, under its finish.
void draw_joker(Frame& frame, const Joker& joker, Rect box, const ui::Pose& pose = {});
/// The jokers that a past hand was played with, under their finishes. Unframed, since the history keeps no rarities.
void draw_small_posters(Frame& frame, const storage::PlayedHand& played, Rect area);
/// The mark of a run won at a high finale, which explains itself.
void mark_high_finale(Frame& frame, std::string id, Rect box);
RichText rarity_name(const game::Wording& words, Rarity rarity);
ui::Tip joker_tip(const game::Wording& words, const Joker& joker, const Content& content);

/// `chips × mult` on their blue and red plates.
void draw_chips_and_mult(ui::Canvas& canvas, Rect box, const std::string& chips, const std::string& mult,
                         float chips_pulse = 0, float mult_pulse = 0);

inline constexpr std::array chip_values{1, 5, 25, 100, 500};
/// The fewest chips that make the amount, in stacks about `base`.
void draw_chip_stacks(ui::Canvas& canvas, Vec base, Decimal amount);

}  // namespace jokerjack::scenes
