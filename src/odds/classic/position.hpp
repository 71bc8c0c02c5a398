#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "splits.hpp"

namespace jokerjack::odds::classic {

/// A hand with a move to make.
struct Position {
    Table table;
    Shoe undealt;  ///< The unseen cards and all of the player's.
    Sum hand;
    std::optional<std::pair<int, int>> first_two;  ///< While the hand is just these.
    Waiting waiting;

    /// The player's first two cards are taken from the shoe of `table`.
    static Position dealt(const Table& table, int first, int second);
    [[nodiscard]] bool is_blackjack(const TableRules& rules) const;
};

struct ActionWorth {
    Action action{};
    Worth worth;
};

/// What the hand in play and those waiting are worth after each legal move, weighted. The best comes first.
std::vector<ActionWorth> weigh_moves(HandSolver& solver, const Position& position);

/// The table once the dealer has shown or peeked at whatever the rules allow, and has no blackjack there.
Table after_peek(const Table& table, const TableRules& rules);

/// The weighted worth of a hand just dealt, before the dealer peeks.
Worth deal_worth(HandSolver& solver, const Position& position);

}  // namespace jokerjack::odds::classic
