#pragma once

#include <vector>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/domain/run/holdings.hpp"
#include "jokerjack/domain/run/table_record.hpp"

namespace jokerjack {

/// One table of a run: rounds played for score against a target. The player brings their holdings to each call.
class Table {
public:
    Table() = default;
    /// `boss` is null unless this is its table.
    Table(const Content& content, TableRecord record, const BossSpec* boss, Round round)
        : content_(&content), record_(record), boss_(boss), round_(std::move(round)) {}

    void deal(EventSink events);
    void play(Move move, Holdings& player, EventSink events);
    /// `change_rules` must follow.
    void use(const TrickSpec& trick, std::optional<std::size_t> card, Holdings& player, EventSink events);
    void add_card(Card card, Holdings& player, EventSink events);
    /// Lets the round act on new rules, tricks or cards, which may end it.
    void change_rules(const TableRules& rules, const Tricks& tricks, EventSink events);

    /// Once a round has ended. Returns its best hand.
    ScoredHand score_round(Holdings& player, EventSink events);
    /// Once the table is cleared. The jokers that mind that build now, but the pay waits to be collected.
    std::vector<PayItem> work_out_pay(Holdings& player, EventSink events) const;

    [[nodiscard]] const TableRecord& record() const { return record_; }
    [[nodiscard]] const TableProgress& progress() const { return progress_; }
    [[nodiscard]] const BossSpec* boss() const { return boss_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] ScoringContext context(const Build& build) const;
    /// See Deck::stack.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order) {
        return round_.stack(side, order);
    }

    bool operator==(const Table&) const = default;

private:
    friend struct Snapshot;

    void announce_allowance(Allowance about_to_spend, EventSink events) const;

    const Content* content_ = nullptr;
    TableRecord record_;
    const BossSpec* boss_ = nullptr;
    TableProgress progress_;
    Round round_;
};

}  // namespace jokerjack
