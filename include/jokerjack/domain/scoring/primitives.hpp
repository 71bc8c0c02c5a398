#pragma once

#include <cstdint>

#include "jokerjack/domain/core/enums.hpp"

// All that a joker's clause can be made of. Each primitive has a row here and a case in clause_runner.cpp, and the
// compiler insists on both. The file reader, the wording, the scenes and the planner go by the rows alone.
namespace jokerjack {

/// What a primitive takes notice of. Whatever no joker minds, a search need not tell apart.
enum class Interest : std::uint8_t { Suits, CardOrder, Moves, Money, DealerBust, DealerTotal, Stakes };
using Interests = SmallSet<Interest>;

/// Where in a clause a primitive makes sense.
enum class Needs : std::uint8_t {
    Nothing,
    Scoring,      ///< A trigger that fires while a hand is scored.
    HandTrigger,  ///< The trigger `hand`.
    CardTrigger,  ///< The trigger `card`.
};

enum class Trigger : std::uint8_t { Hand, Card, Discard, TableCleared, BossCleared, Reroll, Lesson, Trick };

struct TriggerTraits {
    std::string_view id;
    bool in_scoring = false;
    bool at_table = false;  ///< So a boss can have it.
    /// About how often it fires from one table to the next, if playing hands does not set it off.
    double usual_rate = 0;
    Interests minds;
};

constexpr TriggerTraits traits(Trigger trigger) {
    switch (trigger) {
        case Trigger::Hand: return {.id = "hand", .in_scoring = true, .at_table = true};
        case Trigger::Card: return {.id = "card", .in_scoring = true, .at_table = true};
        case Trigger::Discard: return {.id = "discard", .at_table = true, .minds = {Interest::Moves}};
        case Trigger::TableCleared: return {.id = "table-cleared", .usual_rate = 1};
        case Trigger::BossCleared: return {.id = "boss-cleared", .usual_rate = 1.0 / 3};
        case Trigger::Reroll: return {.id = "reroll", .usual_rate = 0.8};
        case Trigger::Lesson: return {.id = "lesson", .usual_rate = 0.8};
        case Trigger::Trick: return {.id = "trick", .at_table = true, .usual_rate = 0.5};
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
};

/// What an operation is good for. It decides how a step is shown, and where in the rack its joker does most.
enum class Role : std::uint8_t { Chips, Mult, Multiplier, Money, Builds, Repeats, Copies, Gives };

enum class Amount : std::uint8_t { None, Whole, Fraction };

/// Who is acting out a clause. Each can do less than the one before, so that no chain of jokers goes on for ever.
enum class Agent : std::uint8_t { Owner, Copier, Retrigger };

struct OperationTraits {
    std::string_view id;
    Role role{};
    Amount amount = Amount::None;
    Needs needs = Needs::Nothing;
    Agent furthest = Agent::Owner;  ///< The last agent that can do it.
    Interests minds;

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
        case Per::CardRank: return {"card-rank", Needs::CardTrigger};
        case Per::Dollar: return {"dollar", Needs::Nothing, {Interest::Money}};
        case Per::Joker: return {"joker"};
        case Per::Card: return {"card", Needs::Scoring};
        case Per::DiscardLeft: return {"discard-left"};
        case Per::PointUnder: return {"point-under", Needs::Scoring};
        case Per::PointOver: return {"point-over", Needs::Scoring};
        case Per::EarlierHand: return {"earlier-hand"};
    }
    return {};
}

/// What may be true or false of a hand as it is scored.
enum class Fact : std::uint8_t {
    Doubled,
    Split,
    DealerBust,
    LastHand,
    FirstHand,
    Soft,
    Close,    ///< Neither side is bust, and the totals are at most 1 apart.
    Repeats,  ///< The hand before it at this table had the same ranking.
};

struct FactTraits {
    std::string_view id;
    Interests minds;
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
    }
    return {};
}

/// A figure that a condition can hold within a range, by `min_` and `max_` before its id.
enum class Measure : std::uint8_t { Total, CardCount, SuitCount, Money };

constexpr FactTraits traits(Measure measure) {
    switch (measure) {
        case Measure::Total: return {"total"};
        case Measure::CardCount: return {"cards"};
        case Measure::SuitCount: return {"suits", {Interest::Suits}};
        case Measure::Money: return {"money", {Interest::Money}};
    }
    return {};
}

}  // namespace jokerjack
