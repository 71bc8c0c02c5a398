#pragma once

#include <optional>
#include <string>

#include "jokerjack/domain/scoring/clause.hpp"

// Clauses that are well formed and yet can never act, however other items bend the rules.
namespace jokerjack {

struct Flaw {
    enum class Kind : std::uint8_t {
        AboveHighest,   ///< `key` asks for more than `figure`, the most that there can be.
        AceAsOne,       ///< It looks for an up card of 1.
        Contradiction,  ///< `key` and `other` never hold together.
        TooFewCards,    ///< For the ranking, which takes `figure`.
        NoHand,         ///< At this trigger, for `key` to ask about. So too the next two.
        NoOutcome,
        NoDealerTotal,
        NotAJoker,  ///< `key` is about a joker, and the clause is a dealer's.
        GrowthNeverGained,
        NoEffect,
    };

    Kind kind{};
    std::string key;  ///< As a file has it.
    std::string other;
    int figure = 0;
};

enum class ClauseOwner : std::uint8_t { Joker, Dealer };

/// The first one found. `all` are the owner's clauses, this one among them.
std::optional<Flaw> flaw_in(const Clause& clause, const Clauses& all, ClauseOwner owner);

/// Whether an operation that takes an amount is idle with this one.
constexpr bool changes_nothing(Operation operation, Decimal amount) {
    return amount == (traits(operation).role == Role::Multiplier ? one : Decimal{});
}

}  // namespace jokerjack
