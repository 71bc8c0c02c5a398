#pragma once

#include <cstdint>
#include <string>

#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/domain/scoring/clause.hpp"

// A joker is data. The code knows the primitives, and no joker by name.
namespace jokerjack {

enum class Rarity : std::uint8_t { Common, Uncommon, Rare, Legendary };
constexpr auto names(Rarity /*tag*/) {
    return ids("common", "uncommon", "rare", "legendary");
}

/// What a joker may come coated in. The content says what each adds to a score; a phantom also takes no slot.
enum class Finish : std::uint8_t { None, Chrome, Neon, Gilt, Phantom };
constexpr auto names(Finish /*tag*/) {
    return ids("none", "chrome", "neon", "gilt", "phantom");
}

/// A catch that a joker may come with at the higher stakes. A bolted one cannot be sold, a worn one lasts a few tables,
/// and a rented one is nearly free but is paid for at every table.
enum class Term : std::uint8_t { None, Bolted, Worn, Rented };
constexpr auto names(Term /*tag*/) {
    return ids("none", "bolted", "worn", "rented");
}

/// A way of playing that jokers are made for. It is a label for reports and changes no rule.
enum class Archetype : std::uint8_t { TwentyOne, LongHands, OneSuit, Pairs, Doubling, DealerBusts, Busts, Money };
constexpr auto names(Archetype /*tag*/) {
    return ids("twenty-one", "long-hands", "one-suit", "pairs", "doubling", "dealer-busts", "busts", "money");
}

/// What some jokers are looking for. It changes with each table.
struct Wanted {
    static constexpr int lowest_total = 13;  ///< The highest is 20.

    Rank rank{};
    Suit suit{};
    int total = 0;

    bool operator==(const Wanted&) const = default;
};

inline constexpr int most_extra_value = 1'000'000;

/// A table refunds no more than this, so that it must come to an end.
inline constexpr Allowance most_refunds{.hands = 2, .discards = 3};

struct JokerSpec {
    std::string id;
    Rarity rarity{};
    Dollars price;
    Clauses clauses;
    RuleChanges rule_changes;
    int unlock_at = 0;  ///< The tables that a player must have cleared, over all runs.
    SmallSet<Archetype> builds;

    [[nodiscard]] Dollars sale_price() const { return {std::max<std::int64_t>(1, price.value / 2)}; }
};

/// A joker that the player owns or is offered. Its spec lives in the content that the run keeps alive.
struct Joker {
    const JokerSpec* spec = nullptr;
    std::int64_t growth = 0;  ///< What a joker that builds has gained.
    int extra_value = 0;      ///< What it sells for beyond half its list price; it may be negative.
    Finish finish = Finish::None;
    Term term = Term::None;
    std::uint8_t tables_left = 0;  ///< Of a worn one.

    [[nodiscard]] Dollars sale_price() const { return spec->sale_price() + Dollars{extra_value}; }
    [[nodiscard]] bool takes_a_slot() const { return finish != Finish::Phantom; }
    [[nodiscard]] bool has(Role role) const { return spec->clauses.summary().roles.contains(role); }
    [[nodiscard]] bool does(Operation operation) const {
        return std::ranges::count(spec->clauses, operation, &Clause::operation) > 0;
    }
    bool operator==(const Joker&) const = default;
};

using Jokers = FixedList<Joker, most_jokers>;

/// The slot of the rightmost one that has no finish yet.
inline std::optional<std::size_t> joker_to_finish(const Jokers& jokers) {
    for (std::size_t slot = jokers.size(); slot-- > 0;) {
        if (jokers[slot].finish == Finish::None) return slot;
    }
    return std::nullopt;
}

inline int slots_taken(const Jokers& jokers) {
    return static_cast<int>(std::ranges::count_if(jokers, &Joker::takes_a_slot));
}

}  // namespace jokerjack
