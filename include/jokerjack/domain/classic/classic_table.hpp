#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/classic/classic_view.hpp"
#include "jokerjack/domain/round/round.hpp"

namespace jokerjack {

/// A plain blackjack table: rounds played for a bet, or for a point where there are no bets.
class ClassicTable {
public:
    ClassicTable(const TableRules& rules, const Seed& seed, Decimal bankroll = starting_bankroll, Tally tally = {});

    [[nodiscard]] Verdict check(const Command& command) const;
    Verdict apply(const Command& command, EventSink events = {});
    /// Of the many bets allowed, only the last one (or the least) is listed.
    [[nodiscard]] std::vector<Command> legal_commands() const;
    [[nodiscard]] ClassicView view() const;

    /// See Deck::stack.
    std::optional<CardPattern> stack(std::span<const CardPattern> order) { return round_.stack(Side::Player, order); }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] Decimal bankroll() const { return bankroll_; }
    /// See Round::is_sound.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const ClassicTable&) const = default;

private:
    friend struct Snapshot;

    [[nodiscard]] Verdict check_move(Move move) const;
    [[nodiscard]] Verdict check_bet(Decimal amount) const;
    [[nodiscard]] Decimal cost_of(Action action) const;
    [[nodiscard]] RoundPaid payment() const;
    void add_stake(Decimal amount, EventSink events);
    void pay(EventSink events);

    Round round_;
    Decimal bankroll_;
    Decimal bet_;
    Decimal staked_;
    Tally tally_;
};

}  // namespace jokerjack
