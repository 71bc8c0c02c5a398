#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "jokerjack/domain/round/round_view.hpp"
#include "jokerjack/odds/classic.hpp"

// Reading a strategy chart for a hand in play. Whatever judges a move by the chart asks here.
namespace jokerjack::odds {

/// As much of a position as a chart looks at.
struct Decision {
    Cards hand;
    int dealer = 0;          ///< As the chart's columns have it.
    SmallSet<Action> legal;  ///< With Decline among them while insurance is on offer.
    bool peeked = false;     ///< The dealer is known to have no blackjack. It matters only with early surrender.
};

/// A round must be in play. The legal moves are those of the rules, whatever the bankroll.
Decision decision_in(const RoundView& round);

struct ChartPlace {
    const ChartRow* row = nullptr;  ///< One of the chart's own.
    std::size_t column = 0;
    bool is_pair = false;
    bool is_soft = false;

    [[nodiscard]] ChartCell cell() const { return row->by_dealer[column]; }
};

/// The cell that decides the hand: a pair's own, unless that asks for a split which is not allowed. Empty for a total
/// that has no row, such as 21, and for a charlie.
std::optional<ChartPlace> place_in(const StrategyChart& chart, const Decision& decision);

/// The first move of a cell that `is_legal`.
template <class IsLegal>
Action move_in(ChartCell cell, IsLegal is_legal) {
    if (is_legal(cell.action)) return cell.action;
    if (cell.or_split && is_legal(Action::Split)) return Action::Split;
    return is_legal(cell.otherwise) ? cell.otherwise : Action::Stay;
}

/// Basic strategy's move, which is always a legal one. It never insures.
Action chart_move(const StrategyChart& chart, const Decision& decision);

}  // namespace jokerjack::odds
