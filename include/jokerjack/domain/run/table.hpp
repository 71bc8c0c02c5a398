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
    /// `dealer` is null in the shop before the table, where no dealer has a say.
    Table(const Content& content, TableRecord record, const DealerSpec* dealer, Wanted wanted, Round round, Luck luck)
        : content_(&content),
          record_(record),
          dealer_(dealer),
          wanted_(wanted),
          round_(std::move(round)),
          luck_(luck) {}

    void deal(EventSink events);
    void play(Move move, Holdings& player, EventSink events);
    /// `change_rules` must follow.
    void use(const TrickSpec& trick, std::optional<std::size_t> card, Holdings& player, EventSink events);
    /// These two are as in Round.
    void follow(const DeckChanges& changes, EventSink events) { round_.follow(changes, events); }
    void replace(Card card, std::optional<Card> by) { round_.replace(card, by); }
    /// Lets the round act on new rules, tricks or cards, which may end it.
    void change_rules(const TableRules& rules, const Tricks& tricks, EventSink events);

    /// Once a round has ended. Returns its best hand.
    ScoredHand score_round(Holdings& player, EventSink events);
    /// Once the table is cleared. The jokers that mind that build now, but the pay waits to be collected.
    std::vector<PayItem> work_out_pay(Holdings& player, EventSink events);

    [[nodiscard]] const TableRecord& record() const { return record_; }
    [[nodiscard]] const TableProgress& progress() const { return progress_; }
    [[nodiscard]] const DealerSpec* dealer() const { return dealer_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] Wanted wanted() const { return wanted_; }
    /// The one in play or last played; null before the first deal.
    [[nodiscard]] const Hand* hand() const { return round_.hands().empty() ? nullptr : &round_.active_hand(); }
    /// The chances taken through it are the real ones.
    [[nodiscard]] ScoringContext context(const Holdings& player);
    Luck& luck() { return luck_; }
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
    const DealerSpec* dealer_ = nullptr;
    Wanted wanted_;
    TableProgress progress_;
    Round round_;
    Luck luck_;
};

}  // namespace jokerjack
