#pragma once

#include <cstdint>

#include "jokerjack/domain/core/enums.hpp"

// All that a joker's clause can be made of. Each primitive has a row here and a case in clause_runner.cpp, and the
// compiler insists on both. The file reader, the wording, the scenes and the planner go by the rows alone.
namespace jokerjack {

/// What a primitive takes notice of. Whatever no joker minds, a search need not tell apart.
enum class Interest : std::uint8_t {
    Suits,
    CardOrder,  ///< It may change the score a little.
    Sequence,   ///< The order of the cards is the very point.
    Moves,
    Money,
    DealerBust,
    DealerTotal,
    Stakes,
    Chance,
    TheDeck,
    Busts
};
using Interests = SmallSet<Interest>;

/// Where in a clause a primitive makes sense.
enum class Needs : std::uint8_t {
    Nothing,
    Scoring,      ///< A trigger that fires while a hand is scored.
    HandTrigger,  ///< The trigger `hand`.
    CardTrigger,  ///< The trigger `card`.
    AnyCard,      ///< A trigger that is about a card.
    SpentCard,    ///< A trigger whose card is leaving the hand: `card` or `discard`.
};

enum class Trigger : std::uint8_t {
    Hand,
    Card,
    Discard,
    TableCleared,
    BossCleared,
    Reroll,
    Lesson,
    Trick,
    TableStart,
    Hit,
    Sale,
    CardAdded,
    CardDestroyed
};

struct TriggerTraits {
    std::string_view id;
    bool in_scoring = false;
    bool at_table = false;  ///< So a boss can have it.
    bool has_card = false;
    /// About how often it fires from one table to the next, if playing hands does not set it off.
    double usual_rate = 0;
    Interests minds;
};

constexpr TriggerTraits traits(Trigger trigger) {
    switch (trigger) {
        case Trigger::Hand: return {.id = "hand", .in_scoring = true, .at_table = true};
        case Trigger::Card: return {.id = "card", .in_scoring = true, .at_table = true, .has_card = true};
        case Trigger::Discard: return {.id = "discard", .at_table = true, .has_card = true, .minds = {Interest::Moves}};
        case Trigger::TableCleared: return {.id = "table-cleared", .usual_rate = 1};
        case Trigger::BossCleared: return {.id = "boss-cleared", .usual_rate = 1.0 / 3};
        case Trigger::Reroll: return {.id = "reroll", .usual_rate = 0.8};
        case Trigger::Lesson: return {.id = "lesson", .usual_rate = 0.8};
        case Trigger::Trick: return {.id = "trick", .at_table = true, .usual_rate = 0.5};
        case Trigger::TableStart: return {.id = "table-start", .at_table = true, .usual_rate = 1};
        case Trigger::Hit: return {.id = "hit", .at_table = true, .has_card = true, .minds = {Interest::Moves}};
        case Trigger::Sale: return {.id = "sale", .usual_rate = 0.5};
        case Trigger::CardAdded: return {.id = "card-added", .has_card = true, .usual_rate = 0.3};
        case Trigger::CardDestroyed: return {.id = "card-destroyed", .has_card = true, .usual_rate = 0.4};
    }
    return {};
}

enum class Operation : std::uint8_t {
    AddChips,
    AddMult,
    TimesMult,
    AddMoney,
    Grow,
    Reset,
    Retrigger,
    CopyNext,
    CopyFirst,
    LevelUp,
    RefundHand,
    RefundDiscard,
    CopyPrevious,
    AddValue,
    MakeTrick,
    MakeLesson,
    MakeJoker,
    MakeCard,
    CopyCard,
    ChangeCard,
    DestroyCard,
    DestroyNext,
    DestroySelf,
};

/// What an operation is good for. It decides how a step is shown, and where in the rack its joker does most.
enum class Role : std::uint8_t {
    Chips,
    Mult,
    Multiplier,
    Money,
    Builds,
    Repeats,
    Copies,
    Gives,
    Makes,
    EditsDeck,
    Destroys
};

/// What says how much an operation does: an `amount`, or for a card the parts that it is turned `into`.
enum class Amount : std::uint8_t { None, Whole, Fraction, Into };

/// Who is acting out a clause. Each can do less than the one before, so that no chain of jokers goes on for ever.
enum class Agent : std::uint8_t { Owner, Copier, Retrigger };

struct OperationTraits {
    std::string_view id;
    Role role{};
    Amount amount = Amount::None;
    Needs needs = Needs::Nothing;
    Agent furthest = Agent::Owner;  ///< The last agent that can do it.
    Interests minds;
    int usual_dollars = 0;  ///< About what it is worth each time, where scoring cannot show that.

    /// A plain change to the chips, mult or money, which a boss or an enhanced card can make too.
    [[nodiscard]] constexpr bool is_plain() const {
        return role == Role::Chips || role == Role::Mult || role == Role::Multiplier || role == Role::Money;
    }
};

constexpr OperationTraits traits(Operation operation) {
    using enum Amount;
    switch (operation) {
        case Operation::AddChips: return {"add-chips", Role::Chips, Whole, Needs::Scoring, Agent::Retrigger};
        case Operation::AddMult: return {"add-mult", Role::Mult, Fraction, Needs::Scoring, Agent::Retrigger};
        case Operation::TimesMult: return {"times-mult", Role::Multiplier, Fraction, Needs::Scoring, Agent::Retrigger};
        case Operation::AddMoney: return {"add-money", Role::Money, Whole, Needs::Nothing, Agent::Retrigger};
        case Operation::Grow: return {"grow", Role::Builds, Whole};
        case Operation::Reset: return {"reset", Role::Builds};
        case Operation::Retrigger:
            return {"retrigger", Role::Repeats, None, Needs::CardTrigger, Agent::Copier, {Interest::CardOrder}};
        case Operation::CopyNext: return {"copy-next", Role::Copies, None, Needs::HandTrigger};
        case Operation::CopyFirst: return {"copy-first", Role::Copies, None, Needs::HandTrigger};
        case Operation::LevelUp: return {"level-up", Role::Builds, None, Needs::HandTrigger};
        case Operation::RefundHand: return {"refund-hand", Role::Gives, None, Needs::HandTrigger};
        case Operation::RefundDiscard: return {"refund-discard", Role::Gives, None, Needs::HandTrigger};
        case Operation::CopyPrevious: return {"copy-previous", Role::Copies, None, Needs::HandTrigger};
        case Operation::AddValue: return {.id = "add-value", .role = Role::Makes, .amount = Whole, .usual_dollars = 2};
        case Operation::MakeTrick: return {.id = "make-trick", .role = Role::Makes, .usual_dollars = 2};
        case Operation::MakeLesson: return {.id = "make-lesson", .role = Role::Makes, .usual_dollars = 3};
        case Operation::MakeJoker: return {.id = "make-joker", .role = Role::Makes, .usual_dollars = 1};
        case Operation::MakeCard:
            return {.id = "make-card", .role = Role::EditsDeck, .amount = Into, .usual_dollars = 1};
        case Operation::CopyCard: return {.id = "copy-card", .role = Role::EditsDeck, .needs = Needs::AnyCard};
        case Operation::ChangeCard: return {"change-card", Role::EditsDeck, Into, Needs::SpentCard, {}, {}, 1};
        case Operation::DestroyCard: return {"destroy-card", Role::EditsDeck, None, Needs::SpentCard};
        case Operation::DestroyNext: return {"destroy-next", Role::Destroys};
        case Operation::DestroySelf: return {.id = "destroy-self", .role = Role::Destroys, .usual_dollars = -8};
    }
    return {};
}

/// What a clause's amount is multiplied by.
enum class Per : std::uint8_t {
    Once,
    Growth,
    CardRank,
    Dollar,
    Joker,
    Card,
    DiscardLeft,
    PointUnder,
    PointOver,
    EarlierHand,
    CardPlace,
    TenDollars,
    NeighbourValue,
    Count,
    DeckCard,
    MissingCard,
    EnhancedInDeck,
    UpCard,
    DealerTotal,
    Margin,
};

struct PerTraits {
    std::string_view id;
    Needs needs = Needs::Nothing;
    Interests minds;
};

constexpr PerTraits traits(Per per) {
    switch (per) {
        case Per::Once: return {"once"};
        case Per::Growth: return {"growth"};
        case Per::CardRank: return {"card-rank", Needs::AnyCard};
        case Per::Dollar: return {"dollar", Needs::Nothing, {Interest::Money}};
        case Per::Joker: return {"joker"};
        case Per::Card: return {"card", Needs::Scoring};
        case Per::DiscardLeft: return {"discard-left"};
        case Per::PointUnder: return {"point-under", Needs::Scoring};
        case Per::PointOver: return {"point-over", Needs::Scoring};
        case Per::EarlierHand: return {"earlier-hand"};
        case Per::CardPlace: return {"card-place", Needs::CardTrigger, {Interest::Sequence}};
        case Per::TenDollars: return {"ten-dollars", Needs::Nothing, {Interest::Money}};
        case Per::NeighbourValue: return {"neighbour-value"};
        case Per::Count: return {"count"};
        case Per::DeckCard: return {"deck-card", Needs::Nothing, {Interest::TheDeck}};
        case Per::MissingCard: return {"missing-card", Needs::Nothing, {Interest::TheDeck}};
        case Per::EnhancedInDeck: return {"enhanced-in-deck", Needs::Nothing, {Interest::TheDeck}};
        case Per::UpCard: return {"up-card"};
        case Per::DealerTotal: return {"dealer-total", Needs::Scoring, {Interest::DealerTotal}};
        case Per::Margin: return {"margin", Needs::Scoring, {Interest::DealerTotal}};
    }
    return {};
}

/// What may be true or false of a hand, or of one of its cards.
enum class Fact : std::uint8_t {
    Doubled,
    Split,
    DealerBust,
    LastHand,
    FirstHand,
    Soft,
    Close,    ///< Neither side is bust, and the totals are at most 1 apart.
    Repeats,  ///< The hand before it at this table had the same ranking.
    Rising,   ///< Three cards or more, each of a higher rank than the one before.
    Falling,
    HasNeighbour,  ///< On the joker's right.
    WantedTotal,
    WantedRank,
    WantedSuit,
    FirstCard,
    LastCard,
    LikeUpCard,  ///< Of the same rank.
};

struct FactTraits {
    std::string_view id;
    Interests minds;
    bool of_a_card = false;
};

constexpr FactTraits traits(Fact fact) {
    switch (fact) {
        case Fact::Doubled: return {"doubled", {Interest::Stakes}};
        case Fact::Split: return {"split", {Interest::Stakes}};
        case Fact::DealerBust: return {"dealer_bust", {Interest::DealerBust}};
        case Fact::LastHand: return {"last_hand"};
        case Fact::FirstHand: return {"first_hand"};
        case Fact::Soft: return {"soft"};
        case Fact::Close: return {"close", {Interest::DealerTotal}};
        case Fact::Repeats: return {"repeats"};
        case Fact::Rising: return {"rising", {Interest::Sequence}};
        case Fact::Falling: return {"falling", {Interest::Sequence}};
        case Fact::HasNeighbour: return {"has_neighbour"};
        case Fact::WantedTotal: return {"wanted_total"};
        case Fact::WantedRank: return {"wanted_rank", {}, true};
        case Fact::WantedSuit: return {"wanted_suit", {Interest::Suits}, true};
        case Fact::FirstCard: return {"first_card", {Interest::Sequence}, true};
        case Fact::LastCard: return {"last_card", {Interest::Sequence}, true};
        case Fact::LikeUpCard: return {"like_up_card", {}, true};
    }
    return {};
}

constexpr SmallSet<Fact> facts_of(bool a_card) {
    SmallSet<Fact> facts;
    for (const Fact fact : all<Fact>()) {
        if (traits(fact).of_a_card == a_card) facts.insert(fact);
    }
    return facts;
}
inline constexpr SmallSet<Fact> card_facts = facts_of(true);
inline constexpr SmallSet<Fact> hand_facts = facts_of(false);

/// A figure that a condition can hold within a range, by `min_` and `max_` before its id.
enum class Measure : std::uint8_t { Total, CardCount, SuitCount, Money, UpCard, DealerTotal, Growth, DeckSize };

constexpr FactTraits traits(Measure measure) {
    switch (measure) {
        case Measure::Total: return {"total"};
        case Measure::CardCount: return {"cards"};
        case Measure::SuitCount: return {"suits", {Interest::Suits}};
        case Measure::Money: return {"money", {Interest::Money}};
        case Measure::UpCard: return {"up_card"};
        case Measure::DealerTotal: return {"dealer_total", {Interest::DealerTotal}};
        case Measure::Growth: return {"growth"};
        case Measure::DeckSize: return {"deck", {Interest::TheDeck}};
    }
    return {};
}

}  // namespace jokerjack
