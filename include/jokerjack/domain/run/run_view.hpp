#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_view.hpp"
#include "jokerjack/domain/run/shop.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

enum class RunPhase : std::uint8_t { Table, CashOut, Shop, Won, Lost };
constexpr auto names(RunPhase /*tag*/) {
    return ids("table", "cash-out", "shop", "won", "lost");
}

enum class PayKind : std::uint8_t { Table, UnusedHands, Interest, Joker };
constexpr auto names(PayKind /*tag*/) {
    return ids("table", "unused-hands", "interest", "joker");
}

/// One line of a cleared table's pay.
struct PayItem {
    PayKind kind{};
    Dollars amount;
    const JokerSpec* joker = nullptr;

    bool operator==(const PayItem&) const = default;
};

Dollars total_pay(std::span<const PayItem> pay);

struct TableRecord {
    int ante = 1;
    Stage stage{};
    Points target;
    Points score;

    bool operator==(const TableRecord&) const = default;
};

struct ScoredHand {
    Cards cards;
    Ranking ranking{};
    Points score;

    bool operator==(const ScoredHand&) const = default;
};

/// The part of a run that is all in the open.
struct RunStatus {
    Seed seed;
    RunPhase phase{};
    TableRecord table;               ///< In the shop, the table to come.
    const BossSpec* boss = nullptr;  ///< This ante's.
    Dollars money;
    Jokers jokers;
    Lessons lessons;
    Shop shop;
    std::vector<PayItem> pay;
    std::vector<TableRecord> finished_tables;
    std::optional<ScoredHand> best_hand;
    bool endless = false;

    bool operator==(const RunStatus&) const = default;
};

struct RunView : RunStatus {
    std::shared_ptr<const Content> content;
    RoundView round;  ///< In the shop: full decks, and the rules as only the jokers bend them.
    int hands_left = 0;
    int discards_left = 0;
    bool sleeve_used = false;  ///< The sleeve is empty again, but has had its one card of this round.
};

/// How the hand in play would score if it ended now with this outcome, and the dealer not bust.
HandScore preview(const RunView& view, const Hand& hand, Outcome outcome, EventSink events = {});

}  // namespace jokerjack
