#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack {

enum class RoundPhase : std::uint8_t { Idle, Insurance, Playing, Settled };

using Hands = FixedList<Hand, most_split_hands>;

/// What a player may know of a round: no face-down card, and no order of the cards left.
struct RoundView {
    TableRules rules;
    RoundPhase phase{};
    Hands hands;
    std::size_t active = 0;
    std::vector<std::optional<Card>> dealer;  ///< A face-down card is empty.
    Total dealer_total;
    std::optional<Card> sleeve;
    std::optional<Card> next_card;  ///< Only under a rule that shows it.
    bool insured = false;

    bool shared_deck = false;
    EnumMap<Side, std::size_t> cards_left;
    /// Each side's deck, sorted, with the face-down cards dealt from it.
    EnumMap<Side, std::vector<Card>> unseen;
    /// What the player's deck will be refilled from.
    std::vector<Card> used;

    [[nodiscard]] bool in_play() const { return phase == RoundPhase::Insurance || phase == RoundPhase::Playing; }
    bool operator==(const RoundView&) const = default;
};

/// The exact chance that a hit busts the hand in play, from what the player can see.
double bust_chance(const RoundView& view);
/// The total of the hand in play without one of its cards.
Total total_without(const RoundView& view, std::size_t position);

}  // namespace jokerjack
