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
    bool peek_waits = false;  ///< The dealer will peek once the move is chosen, unless it is to surrender.

    /// The player's first two cards are taken from the shoe of `table`.
    static Position dealt(const Table& table, int first, int second);
    [[nodiscard]] bool is_blackjack(const TableRules& rules) const;
};

struct ActionWorth {
    Action action{};
    Worth worth;
};

/// Keeps the best first. A move goes before another only if it is truly better.
void add_in_order(std::vector<ActionWorth>& moves, const ActionWorth& added);

/// What the hand in play and those waiting are worth after each legal move, weighted. The best comes first.
std::vector<ActionWorth> weigh_moves(HandSolver& solver, const Position& position);

/// The table once the dealer has shown or peeked at whatever the rules allow, and has no blackjack there.
Table after_peek(const Table& table, const TableRules& rules);

/// An ace that counts 1 leaves a dealer's blackjack at 11, so a card drawn on the player's hit makes it none.
inline bool hit_may_undo_blackjack(const TableRules& rules) {
    return rules.naturals && rules.hole_card && rules.dealer_draws_on_hit && !rules.soft_aces;
}

/// The deals in which the hands are played for what is staked on them. In the others a dealer's blackjack, not yet
/// known, takes the first bet and no more.
Table played_out(const HandSolver& solver, const Position& position);

/// The weighted worth of a hand just dealt, if the dealer is let peek.
Worth peeked_worth(HandSolver& solver, const Position& position);
/// The same, with the choice of surrendering first where the rules give one.
Worth deal_worth(HandSolver& solver, const Position& position);
Worth early_surrender_worth(const Table& table);

}  // namespace jokerjack::odds::classic
