#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"

// A trick is used once. What it does to a card lasts for the run. Each effect has a row here and its cases in
// trick_play.cpp, and the compiler insists on both.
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

/// What there must be to use a trick on.
enum class TrickTarget : std::uint8_t { Nothing, Table, Hand, Card };

/// The one key that says how much of its effect a trick has.
enum class TrickDetail : std::uint8_t { None, Count, Shift, Enhancement, Rank, OneCard, SomeCards };

struct TrickTraits {
    std::string_view id;
    TrickTarget target{};
    TrickDetail detail = TrickDetail::None;
    bool may_rescue = false;  ///< It can bring a total down.
};

constexpr TrickTraits traits(TrickEffect effect) {
    using enum TrickTarget;
    switch (effect) {
        case TrickEffect::Enhance: return {"enhance", Card, TrickDetail::Enhancement};
        case TrickEffect::ShiftRank: return {"shift-rank", Card, TrickDetail::Shift, true};
        case TrickEffect::SetRank: return {"set-rank", Card, TrickDetail::Rank, true};
        case TrickEffect::SpreadSuit: return {"spread-suit", Card};
        case TrickEffect::Destroy: return {"destroy", Card, TrickDetail::None, true};
        case TrickEffect::Copy: return {"copy", Card, TrickDetail::Count};
        case TrickEffect::Conjure: return {"conjure", Hand, TrickDetail::OneCard};
        case TrickEffect::Redeal: return {"redeal", Hand, TrickDetail::None, true};
        case TrickEffect::Reveal: return {"reveal", Hand};
        case TrickEffect::Learn: return {"learn", Hand, TrickDetail::Count};
        case TrickEffect::PayPerCard: return {"pay-per-card", Hand, TrickDetail::Count};
        case TrickEffect::AddHands: return {"add-hands", Table, TrickDetail::Count};
        case TrickEffect::AddDiscards: return {"add-discards", Table, TrickDetail::Count, true};
        case TrickEffect::AddCards: return {"add-cards", Nothing, TrickDetail::SomeCards};
    }
    return {};
}

struct TrickSpec {
    std::string id;
    Dollars price;
    TrickEffect effect{};
    int amount = 0;
    Enhancement enhancement{};
    Rank rank{};
    std::vector<Card> cards;

    [[nodiscard]] bool names_a_card() const { return traits(effect).target == TrickTarget::Card; }
    /// While the player holds such a trick, a bust waits for an answer.
    [[nodiscard]] bool may_rescue() const { return traits(effect).may_rescue || enhancement == Enhancement::Feather; }
    [[nodiscard]] Dollars sale_price() const { return {std::max<std::int64_t>(1, price.value / 2)}; }
};

using Tricks = FixedList<const TrickSpec*, most_trick_slots>;

}  // namespace jokerjack
