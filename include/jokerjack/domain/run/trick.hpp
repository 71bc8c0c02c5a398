#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/scoring/joker.hpp"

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
    EnhanceAll,
    SpreadRank,
    DestroyOthers,
    LearnAll,
    MakeJoker,
    FinishJoker,
    Pay,
};

/// What there must be to use a trick on.
enum class TrickTarget : std::uint8_t { Nothing, Table, Hand, Card };

/// The one key that says how much of its effect a trick has.
enum class TrickDetail : std::uint8_t {
    None,
    Count,
    Shift,
    Enhancement,
    Rank,
    OneCard,
    SomeCards,
    Rarity,
    Finish,
    Sum
};

struct TrickTraits {
    std::string_view id;
    TrickTarget target{};
    TrickDetail detail = TrickDetail::None;
    bool may_rescue = false;   ///< It can bring a total down.
    bool edits_cards = false;  ///< So in the shop it can work on the cards laid out.
};

constexpr TrickTraits traits(TrickEffect effect) {
    using enum TrickTarget;
    switch (effect) {
        case TrickEffect::Enhance: return {"enhance", Card, TrickDetail::Enhancement, false, true};
        case TrickEffect::ShiftRank: return {"shift-rank", Card, TrickDetail::Shift, true, true};
        case TrickEffect::SetRank: return {"set-rank", Card, TrickDetail::Rank, true, true};
        case TrickEffect::SpreadSuit: return {"spread-suit", Card, TrickDetail::None, false, true};
        case TrickEffect::Destroy: return {"destroy", Card, TrickDetail::None, true, true};
        case TrickEffect::Copy: return {"copy", Card, TrickDetail::Count, false, true};
        case TrickEffect::Conjure: return {"conjure", Hand, TrickDetail::OneCard};
        case TrickEffect::Redeal: return {"redeal", Hand, TrickDetail::None, true};
        case TrickEffect::Reveal: return {"reveal", Hand};
        case TrickEffect::Learn: return {"learn", Hand, TrickDetail::Count};
        case TrickEffect::PayPerCard: return {"pay-per-card", Hand, TrickDetail::Count};
        case TrickEffect::AddHands: return {"add-hands", Table, TrickDetail::Count};
        case TrickEffect::AddDiscards: return {"add-discards", Table, TrickDetail::Count, true};
        case TrickEffect::AddCards: return {"add-cards", Nothing, TrickDetail::SomeCards};
        case TrickEffect::EnhanceAll: return {"enhance-all", Hand, TrickDetail::Enhancement, false, true};
        case TrickEffect::SpreadRank: return {"spread-rank", Card, TrickDetail::None, true, true};
        case TrickEffect::DestroyOthers: return {"destroy-others", Card, TrickDetail::None, true, true};
        case TrickEffect::LearnAll: return {"learn-all", Nothing, TrickDetail::Count};
        case TrickEffect::MakeJoker: return {"make-joker", Nothing, TrickDetail::Rarity};
        case TrickEffect::FinishJoker: return {"finish-joker", Nothing, TrickDetail::Finish};
        case TrickEffect::Pay: return {"pay", Nothing, TrickDetail::Sum};
    }
    return {};
}

/// What a trick takes from the player.
enum class Forfeit : std::uint8_t { Nothing, Money, LeftmostJoker };
constexpr auto names(Forfeit /*tag*/) {
    return ids("nothing", "money", "leftmost-joker");
}

struct TrickSpec {
    std::string id;
    Dollars price;
    TrickEffect effect{};
    int amount = 0;
    Enhancement enhancement{};
    Rank rank{};
    std::vector<Card> cards;
    Rarity rarity{};  ///< Of the joker that it makes.
    Finish finish{};

    bool rare = false;
    Forfeit forfeit{};
    RuleChanges rule_changes;  ///< For the rest of the run.
    std::optional<Dollars> sells_for;

    [[nodiscard]] bool names_a_card() const { return traits(effect).target == TrickTarget::Card; }
    /// Such a trick is used in the shop only, since it may change the table to come.
    [[nodiscard]] bool has_a_price() const { return forfeit != Forfeit::Nothing || !rule_changes.empty(); }
    /// While the player holds such a trick, a bust waits for an answer.
    [[nodiscard]] bool may_rescue() const {
        return !has_a_price() && (traits(effect).may_rescue || enhancement == Enhancement::Feather);
    }
    [[nodiscard]] Dollars sale_price() const {
        return sells_for.value_or(Dollars{std::max<std::int64_t>(1, price.value / 2)});
    }
};

using Tricks = FixedList<const TrickSpec*, most_trick_slots>;

}  // namespace jokerjack
