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

enum class PayKind : std::uint8_t { Table, UnusedHands, Interest, Joker, UnusedDiscards };
constexpr auto names(PayKind /*tag*/) {
    return ids("table", "unused-hands", "interest", "joker", "unused-discards");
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

/// What the player chose before the run, and what they had unlocked by then.
struct RunSetup {
    static constexpr int everything_unlocked = 1'000'000'000;

    std::string deck;  ///< Empty for the content's first.
    int stake = 1;
    int experience = everything_unlocked;  ///< Tables cleared in earlier runs.

    bool operator==(const RunSetup&) const = default;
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
    RunSetup setup;
    Tricks tricks;
    std::vector<const PerkSpec*> perks;
    TableProgress progress;

    [[nodiscard]] bool is_over() const { return phase == RunPhase::Won || phase == RunPhase::Lost; }
    /// Null at the other tables and in the shop.
    [[nodiscard]] const BossSpec* boss_at_table() const {
        return phase != RunPhase::Shop && table.stage == Stage::Boss ? boss : nullptr;
    }

    bool operator==(const RunStatus&) const = default;
};

struct RunView : RunStatus {
    std::shared_ptr<const Content> content;
    RoundView round;  ///< In the shop: full decks, and the rules as only the jokers bend them.
    int hands_left = 0;
    int discards_left = 0;
    bool sleeve_used = false;  ///< The sleeve is empty again, but has had its one card of this round.
    TableRules house_rules;    ///< With the deck, the stake and the perks, but no joker or boss.
    std::vector<Card> deck;    ///< Every card that the player owns, wherever it lies.
};

/// It refers to the content and the rules, which must outlive it.
ScoringContext scoring_context(const RunStatus& status, const Content& content, const TableRules& rules,
                               Allowance left);
ScoringContext scoring_context(const RunView& view);

/// How the hand in play would score if it ended now with this outcome, and the dealer not bust.
HandScore preview(const RunView& view, const Hand& hand, Outcome outcome, EventSink events = {});

}  // namespace jokerjack
