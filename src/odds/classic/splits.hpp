#pragma once

#include "hand_solver.hpp"
#include "jokerjack/domain/core/fixed_list.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack::odds::classic {

/// More bets than any round can use.
inline constexpr int ample_bets = 2 * most_split_hands;

/// The halves of a split that have yet to get their second card.
struct Waiting {
    FixedList<int, most_split_hands> cards;  ///< The next to be played comes first.
    int hands = 1;                           ///< All of the player's, played or not.
    int spare_bets = ample_bets;             ///< How many doubles and splits the player can still pay for.

    /// After the hand in play is split into these two.
    [[nodiscard]] Waiting split(int first, int second) const;
    [[nodiscard]] Waiting after_double() const { return {cards, hands, spare_bets - 1}; }
    [[nodiscard]] bool may_split(int first, int second, const TableRules& rules) const;
};

struct Worth {
    double value = 0;
    bool exact = true;
};

/// Whether hands that hold this many pips so far can be valued one by one. They cannot if playing one may change
/// what the dealer shows to the next, or empty the shoe.
bool hands_are_independent(const TableRules& rules, const Table& table, int hands, int pips_held);

/// The weighted worth of the waiting hands together. Each is played as it would be unsplit, had it been dealt
/// from `undealt`: the unseen cards and all of the player's.
Worth waiting_worth(HandSolver& solver, const Table& table, const Shoe& undealt, const Waiting& waiting);

}  // namespace jokerjack::odds::classic
