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

enum class Trigger : std::uint8_t { Hand, Card, Discard, TableCleared, BossCleared, Reroll, Lesson, Trick };
constexpr auto names(Trigger /*tag*/) {
    return ids("hand", "card", "discard", "table-cleared", "boss-cleared", "reroll", "lesson", "trick");
}
constexpr bool is_in_scoring(Trigger trigger) {
    return trigger <= Trigger::Card;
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
constexpr auto names(Operation /*tag*/) {
    return ids("add-chips", "add-mult", "times-mult", "add-money", "grow", "reset", "retrigger", "copy-next",
               "copy-first", "level-up", "refund-hand", "refund-discard");
}
constexpr bool takes_an_amount(Operation operation) {
    return operation <= Operation::Grow;
}

/// A table refunds no more than this, so that it must come to an end.
inline constexpr Allowance most_refunds{.hands = 2, .discards = 3};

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
    EarlierHand
};
constexpr auto names(Per /*tag*/) {
    return ids("once", "growth", "card-rank", "dollar", "joker", "card", "discard-left", "point-under", "point-over",
               "earlier-hand");
}

struct Range {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] constexpr bool contains(int value) const { return value >= least && value <= most; }
    bool operator==(const Range&) const = default;
};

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
constexpr auto names(Fact /*tag*/) {
    return ids("doubled", "split", "dealer_bust", "last_hand", "first_hand", "soft", "close", "repeats");
}

/// Holds when every part that is given holds.
struct Condition {
    std::optional<Suit> suit;
    SmallSet<Rank> ranks;
    std::optional<Ranking> contains;
    SmallSet<Outcome> outcomes;
    Range total;
    Range cards;
    SmallSet<Fact> required;
    SmallSet<Fact> forbidden;
    std::optional<bool> enhanced;
    Range suits;
    Range money;

    [[nodiscard]] bool minds(Fact fact) const { return required.contains(fact) || forbidden.contains(fact); }
    bool operator==(const Condition&) const = default;
};

struct Clause {
    Trigger trigger{};
    Condition condition;
    Operation operation{};
    Decimal amount;
    Per per = Per::Once;

    Decimal base;  ///< What an amount that scales starts from.

    /// The amount for `count` units of `per`. Only money can be taken away.
    [[nodiscard]] Decimal value(std::int64_t count) const {
        if (per == Per::Once) return amount;
        const Decimal scaled = base + Decimal::from_millionths(saturating_multiply(amount.millionths(), count));
        return operation == Operation::AddMoney ? scaled : std::max(scaled, Decimal{});
    }
};

struct JokerSpec {
    std::string id;
    Rarity rarity{};
    Dollars price;
    std::vector<Clause> clauses;
    RuleChanges rule_changes;
    int unlock_at = 0;  ///< The tables that a player must have cleared, over all runs.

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
