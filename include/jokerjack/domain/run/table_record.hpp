#pragma once

#include <span>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/run/content.hpp"

// What a table of a run asks, and what came of it.
namespace jokerjack {

/// What waits behind a door.
struct TableOffer {
    Door door{};
    const DealerSpec* dealer = nullptr;  ///< Null in a rulebook that has none but the bosses.
    Points target;
    const FavourSpec* favour = nullptr;  ///< A high table's.

    bool operator==(const TableOffer&) const = default;
};

struct TableRecord {
    int ante = 1;
    Stage stage{};
    Points target;
    Points score;
    Door door = Door::Usual;

    /// A target past the limit of scores cannot be met, which is what ends the longest endless run.
    [[nodiscard]] bool is_cleared() const { return score >= target && !target.is_at_limit(); }
    bool operator==(const TableRecord&) const = default;
};

struct ScoredHand {
    Cards cards;
    Ranking ranking{};
    Points score;

    bool operator==(const ScoredHand&) const = default;
};

enum class PayKind : std::uint8_t { Table, UnusedHands, Interest, Joker, UnusedDiscards, Rent };
constexpr auto names(PayKind /*tag*/) {
    return ids("table", "unused-hands", "interest", "joker", "unused-discards", "rent");
}

/// One line of a cleared table's pay.
struct PayItem {
    PayKind kind{};
    Dollars amount;
    const JokerSpec* joker = nullptr;

    bool operator==(const PayItem&) const = default;
};

inline Dollars total_pay(std::span<const PayItem> pay) {
    Dollars total;
    for (const PayItem& item : pay) total += item.amount;
    return total;
}

}  // namespace jokerjack
