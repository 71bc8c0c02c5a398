#pragma once

#include <cstdint>
#include <string>

#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/domain/scoring/clause.hpp"

// A joker is data. The code knows the primitives, and no joker by name.
namespace jokerjack {

enum class Rarity : std::uint8_t { Common, Uncommon, Rare };
constexpr auto names(Rarity /*tag*/) {
    return ids("common", "uncommon", "rare");
}

/// A table refunds no more than this, so that it must come to an end.
inline constexpr Allowance most_refunds{.hands = 2, .discards = 3};

struct JokerSpec {
    std::string id;
    Rarity rarity{};
    Dollars price;
    Clauses clauses;
    RuleChanges rule_changes;
    int unlock_at = 0;  ///< The tables that a player must have cleared, over all runs.

    [[nodiscard]] Dollars sale_price() const { return {std::max<std::int64_t>(1, price.value / 2)}; }
};

/// A joker that the player owns. Its spec lives in the content that the run keeps alive.
struct Joker {
    const JokerSpec* spec = nullptr;
    std::int64_t growth = 0;  ///< What a joker that builds has gained.

    [[nodiscard]] bool has(Role role) const { return spec->clauses.summary().roles.contains(role); }
    [[nodiscard]] bool does(Operation operation) const {
        return std::ranges::count(spec->clauses, operation, &Clause::operation) > 0;
    }
    bool operator==(const Joker&) const = default;
};

using Jokers = FixedList<Joker, most_joker_slots>;

}  // namespace jokerjack
