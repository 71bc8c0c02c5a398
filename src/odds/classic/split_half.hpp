#pragma once

#include <vector>

#include "hand_solver.hpp"

namespace jokerjack::odds::classic {

/// One half of a split, played by the strategy of unsplit hands and not split again.
///
/// The strategy is fixed, so the sets of cards that the half can come to are listed once, as in DealerPlan, and then
/// priced for any shoe.
class Half {
public:
    /// The half holds `first`. It chooses as it would at `table`, had it been dealt from `undealt`.
    Half(HandSolver& solver, const Table& table, const Shoe& undealt, Sum first);

    struct Worth {
        double any = 0;     ///< Over every second card.
        double paired = 0;  ///< The part of it in which the second card is like the first.
    };
    [[nodiscard]] Worth worth(const Table& table) const;

private:
    /// The cards drawn so far, as a smaller set and one card more.
    struct Set {
        Sum hand;
        std::uint32_t from = 0;
        int card = 0;
        bool doubled = false;  ///< It has had its last card.
        Action move = Action::Stay;
        Worth orders;  ///< In which the strategy would draw these cards.
    };

    HandSolver& solver_;
    std::vector<Set> sets_;  ///< Smallest first, after the empty set.
};

}  // namespace jokerjack::odds::classic
