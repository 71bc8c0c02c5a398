#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_state.hpp"

namespace jokerjack {

/// What a player may know of a round: no face-down card, and no order of the cards left.
struct RoundView : RoundState {
    TableRules rules;
    std::vector<std::optional<Card>> dealer;  ///< A face-down card is empty.
    Total dealer_total;

    bool shared_deck = false;
    EnumMap<Side, std::size_t> cards_left;
    /// Each side's deck, sorted, with the face-down cards dealt from it.
    EnumMap<Side, std::vector<Card>> unseen;
    /// What each side's deck will be refilled from, sorted.
    EnumMap<Side, std::vector<Card>> used;

    bool operator==(const RoundView&) const = default;
};

/// The exact chance that a hit busts the hand in play, from what the player can see.
double bust_chance(const RoundView& view);
/// The total of the hand in play without one of its cards.
Total total_without(const RoundView& view, std::size_t position);

}  // namespace jokerjack
