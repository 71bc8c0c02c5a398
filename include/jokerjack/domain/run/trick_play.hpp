#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_state.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

// Tricks work on public state alone, so the planner can try one out on copies.
namespace jokerjack {

/// `card` is a position in the hand. `deck` holds every card that the player owns.
[[nodiscard]] Verdict check_trick(const TrickSpec& trick, std::optional<std::size_t> card, const RoundState& round,
                                  const RoundRules& rules, std::span<const Card> deck);

/// The trick must have passed `check_trick`. The round does not play on until it is told to.
DeckChanges play_trick(const TrickSpec& trick, std::optional<std::size_t> card, RoundState& round,
                       ScoringContext& context, std::vector<Card>& deck, EventSink events = {});

}  // namespace jokerjack
