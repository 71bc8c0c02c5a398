#include "move_memory.hpp"

namespace jokerjack::odds {

MoveMemory::MoveMemory(const TableRules& rules, const Indices& indices)
    : indices_(indices),
      lengths_(std::max(3, rules.cards_to_win + 1)),
      cells_(static_cast<std::size_t>(indices.highest - indices.lowest + 1) * static_cast<std::size_t>(lengths_) *
             kinds_of_hand * totals * totals) {}

JOKERJACK_RARE MoveMemory::Wishes MoveMemory::wishes_of(const Round& round, int count) const {
    // All that a Decision is made from; a whole view would sort the shoe.
    const Total shown = round.rules().hole_card ? Total{} : round.dealer_total();
    Decision decision = decision_in({round.state(), round.rules(), {round.dealer_cards()[0]}, shown});
    // Other hands of this cell may be allowed what this one is not.
    if (round.phase() == RoundPhase::Playing)
        decision.legal = {Action::Surrender, Action::Split, Action::Double, Action::Stay, Action::Hit};

    Wishes wishes = 0;
    for (unsigned shift = 0;; shift += bits_per_wish) {
        const Action wish = counted_move(indices_, decision, count);
        wishes |= static_cast<Wishes>(index_of(wish) + 1) << shift;
        if (wish == Action::Stay || round.phase() == RoundPhase::Insurance) return wishes;
        decision.legal.erase(wish);
    }
}

}  // namespace jokerjack::odds
