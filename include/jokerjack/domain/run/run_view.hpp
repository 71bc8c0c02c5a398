#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_view.hpp"
#include "jokerjack/domain/run/holdings.hpp"
#include "jokerjack/domain/run/table_record.hpp"

namespace jokerjack {

enum class RunPhase : std::uint8_t { Table, CashOut, Shop, Won, Lost };
constexpr auto names(RunPhase /*tag*/) {
    return ids("table", "cash-out", "shop", "won", "lost");
}

/// What the player chose before the run, and what they had unlocked by then.
struct RunSetup {
    static constexpr int everything_unlocked = 1'000'000'000;

    std::string deck;  ///< Empty for the content's first.
    int stake = 1;
    int experience = everything_unlocked;  ///< Tables cleared in earlier runs.

    // For trying things out. Ids that the content lacks are passed over.
    std::vector<std::string> jokers;
    std::vector<std::string> tricks;
    std::string opponent;  ///< A boss or a dealer, at whose table the run starts.

    std::vector<std::string> opened;  ///< The jokers that feats have opened, whatever the experience.

    std::string challenge;  ///< If there is one, it decides all of the above.

    /// Such a run counts for nothing.
    [[nodiscard]] bool is_practice() const { return !jokers.empty() || !tricks.empty() || !opponent.empty(); }
    bool operator==(const RunSetup&) const = default;
};

/// The part of a run that is all in the open: the player's holdings, the shop, and how far they have come.
struct RunStatus : Holdings {
    Seed seed;
    RunSetup setup;
    RunPhase phase{};
    const DealerSpec* boss = nullptr;  ///< This ante's.
    Shop shop;
    std::vector<PayItem> pay;
    std::vector<TableRecord> finished_tables;
    std::optional<ScoredHand> best_hand;
    bool endless = false;
    int usual_doors = 0;  ///< Taken where that raises the targets.

    [[nodiscard]] bool is_over() const { return phase == RunPhase::Won || phase == RunPhase::Lost; }
    bool operator==(const RunStatus&) const = default;
};

/// All that a player may know of a run.
struct RunView : RunStatus {
    std::shared_ptr<const Content> content;
    TableRecord table;  ///< In the shop, the usual table to come.
    TableProgress progress;
    Wanted wanted;
    RoundView round;  ///< In the shop: full decks, and the rules as only the jokers bend them.
    int hands_left = 0;
    int discards_left = 0;
    TableRules house_rules;  ///< With the deck, the stake and the perks, but no joker or boss.
    std::vector<Command> legal;
    const DealerSpec* dealer = nullptr;                  ///< Null in the shop, and see TableOffer.
    const FavourSpec* favour = nullptr;                  ///< At a high table, until its pay is collected.
    FixedList<TableOffer, names_of<Door>.size()> doors;  ///< In the shop, the usual one first.

    [[nodiscard]] bool allows(const Command& command) const { return std::ranges::find(legal, command) != legal.end(); }
    /// Null at the other tables and in the shop.
    [[nodiscard]] const DealerSpec* boss_at_table() const {
        return phase != RunPhase::Shop && table.stage == Stage::Boss ? boss : nullptr;
    }
    /// Whether the run has been won, and through the high door. It stays so if the run is played on.
    [[nodiscard]] bool won_at_high_finale() const {
        return std::ranges::any_of(finished_tables, [this](const TableRecord& played) {
            return played.ante == content->antes() && played.stage == Stage::Boss && played.door == Door::High &&
                   played.is_cleared();
        });
    }
    [[nodiscard]] Dollars price_of(const Ware& ware) const { return asking_price(ware, *content, round.rules); }
    /// It refers to this view, which must outlive it.
    [[nodiscard]] ScoringContext scoring_context() const {
        ScoringContext context({static_cast<const Build&>(*this), progress}, round.rules, *content, dealer,
                               {hands_left, discards_left});
        context.deck = count_deck(deck, cards_at_start);
        context.wanted = wanted;
        context.up_card = round.up_card;
        return context;
    }
};

}  // namespace jokerjack
