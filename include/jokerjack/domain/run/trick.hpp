#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

// A trick is used once. What it does to a card lasts for the run.
namespace jokerjack {

enum class TrickEffect : std::uint8_t {
    Enhance,
    ShiftRank,
    SetRank,
    SpreadSuit,
    Destroy,
    Copy,
    Conjure,
    Redeal,
    Reveal,
    Learn,
    PayPerCard,
    AddHands,
    AddDiscards,
    AddCards,
};
constexpr auto names(TrickEffect /*tag*/) {
    return ids("enhance", "shift-rank", "set-rank", "spread-suit", "destroy", "copy", "conjure", "redeal", "reveal",
               "learn", "pay-per-card", "add-hands", "add-discards", "add-cards");
}

struct TrickSpec {
    std::string id;
    Dollars price;
    TrickEffect effect{};
    int amount = 0;
    Enhancement enhancement{};
    Rank rank{};
    std::vector<Card> cards;

    [[nodiscard]] bool names_a_card() const { return effect <= TrickEffect::Copy; }
    [[nodiscard]] bool needs_a_hand() const { return effect <= TrickEffect::PayPerCard; }
    /// Whether it can bring a total down. While the player holds such a trick, a bust waits for an answer.
    [[nodiscard]] bool may_rescue() const;
    [[nodiscard]] Dollars sale_price() const { return {std::max<std::int64_t>(1, price.value / 2)}; }

    /// The cards of the hand once the trick has changed, destroyed or conjured one, or all their suits.
    [[nodiscard]] Cards changed(Cards hand, std::size_t chosen) const;
};

using Tricks = FixedList<const TrickSpec*, most_trick_slots>;

}  // namespace jokerjack
