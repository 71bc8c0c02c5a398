#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/scoring/ranking.hpp"

// A joker is data. The code knows these primitives, and no joker by name.
namespace jokerjack {

enum class Rarity : std::uint8_t { Common, Uncommon, Rare };
constexpr auto names(Rarity /*tag*/) {
    return ids("common", "uncommon", "rare");
}

enum class Trigger : std::uint8_t { Hand, Card, Discard, TableCleared };
constexpr auto names(Trigger /*tag*/) {
    return ids("hand", "card", "discard", "table-cleared");
}

enum class Operation : std::uint8_t { AddChips, AddMult, TimesMult, AddMoney, Grow, Reset };
constexpr auto names(Operation /*tag*/) {
    return ids("add-chips", "add-mult", "times-mult", "add-money", "grow", "reset");
}

/// What a clause's amount is multiplied by.
enum class Per : std::uint8_t { Once, Growth, CardRank, Dollar, Joker };
constexpr auto names(Per /*tag*/) {
    return ids("once", "growth", "card-rank", "dollar", "joker");
}

struct Range {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] constexpr bool contains(int value) const { return value >= least && value <= most; }
};

/// Holds when every part that is given holds.
struct Condition {
    std::optional<Suit> suit;
    SmallSet<Rank> ranks;
    std::optional<Ranking> contains;
    SmallSet<Outcome> outcomes;
    Range total;
    Range cards;
    std::optional<bool> doubled;
    std::optional<bool> split;
    std::optional<bool> dealer_bust;
    std::optional<bool> last_hand;
};

struct Clause {
    Trigger trigger{};
    Condition condition;
    Operation operation{};
    Decimal amount;
    Per per = Per::Once;

    /// The amount for `count` units of `per`. A factor that scales starts from ×1.
    [[nodiscard]] Decimal value(std::int64_t count) const {
        if (per == Per::Once) return amount;
        return amount * Decimal::whole(count) + (operation == Operation::TimesMult ? one : Decimal{});
    }
};

struct JokerSpec {
    std::string id;
    Rarity rarity{};
    Dollars price;
    std::vector<Clause> clauses;
    std::vector<RuleChange> rule_changes;

    [[nodiscard]] Dollars sale_price() const { return {std::max<std::int64_t>(1, price.value / 2)}; }
};

/// A joker that the player owns. Its spec lives in the content that the run keeps alive.
struct Joker {
    const JokerSpec* spec = nullptr;
    std::int64_t growth = 0;  ///< What a joker that builds has gained.

    bool operator==(const Joker&) const = default;
};

using Jokers = FixedList<Joker, most_joker_slots>;

}  // namespace jokerjack
