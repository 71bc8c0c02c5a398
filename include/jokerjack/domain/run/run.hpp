#pragma once

#include <memory>
#include <vector>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack {

inline constexpr std::size_t smallest_deck = 16;

/// A Joker Run, from its first table to its end. It is a value: copy it to try something out.
class Run {
public:
    /// Starts at the first table, waiting for a Deal.
    Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers = {});

    [[nodiscard]] Verdict check(const Command& command) const;
    Verdict apply(const Command& command, EventSink events = {});
    [[nodiscard]] std::vector<Command> legal_commands() const;
    [[nodiscard]] RunView view() const;

    [[nodiscard]] const RunStatus& status() const { return status_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] int hands_left() const { return std::max(0, round_.rules().hands - hands_spent_); }
    /// See Deck::stack. It lasts until the table ends.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order) {
        return round_.stack(side, order);
    }

    /// See Round::is_sound.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const Run&) const = default;

private:
    friend struct Snapshot;

    // run_checks.cpp
    [[nodiscard]] Verdict check_phase(RunPhase needed) const;
    [[nodiscard]] Verdict check_move(Move move) const;
    [[nodiscard]] Verdict check_deal() const;
    [[nodiscard]] Verdict check_purchase(bool on_offer, Dollars price) const;
    [[nodiscard]] Verdict check_buy(Buy buy) const;
    [[nodiscard]] Verdict check_slot(std::size_t slot) const;
    [[nodiscard]] Verdict check_hand_remains(const Jokers& jokers) const;
    [[nodiscard]] Verdict check_sell(Sell sell) const;
    [[nodiscard]] Verdict check_reorder(Reorder reorder) const;

    // run_table.cpp
    [[nodiscard]] TableRules rules_with(const Jokers& jokers) const;
    void choose_boss();
    void set_table();
    void deal(EventSink events);
    void play(Move move, EventSink events);
    void announce_allowance(EventSink events) const;
    void score_round(EventSink events);
    void clear_table(EventSink events);

    // run.cpp
    void add_money(Dollars amount, EventSink events);
    void collect(EventSink events);
    void restock(EventSink events);
    void buy(Buy buy, EventSink events);
    void learn(EventSink events);
    void reroll(EventSink events);
    void sell(Sell sell, EventSink events);
    void reorder(Reorder reorder, EventSink events);
    void after_jokers_changed(EventSink events);

    std::shared_ptr<const Content> content_;
    TableRules base_rules_;
    RunStatus status_;
    std::vector<Card> player_cards_;
    Round round_;
    int hands_spent_ = 0;
    std::vector<const BossSpec*> bosses_met_;
    Random shop_random_;
    Random boss_random_;
};

}  // namespace jokerjack
