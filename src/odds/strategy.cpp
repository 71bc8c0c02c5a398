#include "jokerjack/odds/strategy.hpp"

#include <algorithm>

namespace jokerjack::odds {
namespace {

const ChartRow* row_for(const std::vector<ChartRow>& rows, int total) {
    const auto found = std::ranges::find(rows, total, &ChartRow::total);
    return found == rows.end() ? nullptr : &*found;
}

bool may_make(Action action, ChartCell cell, const Decision& decision) {
    const bool too_late = action == Action::Surrender && cell.before_peek && decision.peeked;
    return decision.legal.contains(action) && !too_late;
}

std::optional<ChartPlace> place_of_pair(const StrategyChart& chart, const Decision& decision, std::size_t column) {
    const Cards& hand = decision.hand;
    if (hand.size() != 2 || hard_value(hand[0].rank) != hard_value(hand[1].rank)) return std::nullopt;
    const ChartPlace place{row_for(chart.pairs, hard_value(hand[0].rank)), column, true};
    if (place.row == nullptr) return std::nullopt;

    const ChartCell cell = place.cell();
    const bool would_split = cell.action == Action::Split || (cell.or_split && !may_make(cell.action, cell, decision));
    const bool split_may_come = decision.legal.contains(Action::Split) || decision.legal.contains(Action::Decline);
    return would_split && !split_may_come ? std::nullopt : std::optional(place);
}

}  // namespace

Decision decision_in(const RoundView& round) {
    const Rank up = round.dealer[0]->rank;
    Decision decision{round.hand().cards, round.rules.hole_card ? hard_value(up) : round.dealer_total.value};
    for (const Move move : round.legal_moves(round.rules)) decision.legal.insert(move.action);
    decision.peeked =
        round.phase == RoundPhase::Playing && round.rules.peek && round.rules.insurance && up == Rank::Ace;
    return decision;
}

std::optional<ChartPlace> place_in(const StrategyChart& chart, const Decision& decision) {
    const auto heading = std::ranges::find(chart.columns, decision.dealer);
    const bool is_charlie = chart.cards_to_win > 0 && std::ssize(decision.hand) >= std::max(chart.cards_to_win, 3);
    if (heading == chart.columns.end() || is_charlie) return std::nullopt;
    const auto column = static_cast<std::size_t>(heading - chart.columns.begin());
    if (const std::optional<ChartPlace> pair = place_of_pair(chart, decision, column)) return pair;

    const Total total = total_of(decision.hand, {.soft_aces = !chart.soft.empty()});
    const ChartRow* row = nullptr;
    for (const LongHands& hands : chart.long_hands) {
        if (hands.cards == std::ssize(decision.hand)) row = row_for(total.soft ? hands.soft : hands.hard, total.value);
    }
    if (row == nullptr) row = row_for(total.soft ? chart.soft : chart.hard, total.value);
    return row == nullptr ? std::nullopt : std::optional(ChartPlace{row, column, false, total.soft});
}

Action chart_move(const StrategyChart& chart, const Decision& decision) {
    const std::optional<ChartPlace> place = place_in(chart, decision);
    const ChartCell cell = place ? place->cell() : ChartCell{Action::Stay, Action::Stay};
    const Action move = move_in(cell, [&](Action action) { return may_make(action, cell, decision); });
    return decision.legal.contains(Action::Decline) && move != Action::Surrender ? Action::Decline : move;
}

}  // namespace jokerjack::odds
