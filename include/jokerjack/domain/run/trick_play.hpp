#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_state.hpp"
#include "jokerjack/domain/run/holdings.hpp"

// Tricks work on public state alone, so the planner can try one out on copies.
namespace jokerjack {

/// A round in which these cards are the hand, so that a trick can work on those laid out in the shop.
RoundState round_of(const Cards& cards);

/// `card` is a position in the hand.
[[nodiscard]] Verdict check_trick(const TrickSpec& trick, std::optional<std::size_t> card, const RoundState& round,
                                  const TableRules& rules, const Holdings& player);

/// The trick must have passed `check_trick`. The round does not play on until it is told to.
DeckChanges play_trick(const TrickSpec& trick, std::optional<std::size_t> card, RoundState& round,
                       ScoringContext& context, std::vector<Card>& deck, EventSink events = {});

}  // namespace jokerjack
