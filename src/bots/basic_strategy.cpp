#include "jokerjack/bots/basic_strategy.hpp"

namespace jokerjack::bots {

BasicStrategy::BasicStrategy(const odds::StrategyChart& chart)
    : totals_{section_of(chart.hard, chart.columns), section_of(chart.soft, chart.columns)},
      pairs_(section_of(chart.pairs, chart.columns)),
      has_pairs_(!chart.pairs.empty()),
      columns_are_totals_(chart.columns_are_totals) {}

BasicStrategy::Section BasicStrategy::section_of(const std::vector<odds::ChartRow>& rows,
                                                 const std::vector<int>& columns) {
    Section section;
    for (auto& row : section) row.fill({Action::Stay, Action::Stay});  // A chart has no row for 21.
    for (const odds::ChartRow& row : rows) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            section[static_cast<std::size_t>(row.total)][static_cast<std::size_t>(columns[i])] = row.by_dealer[i];
        }
    }
    return section;
}

Move BasicStrategy::choose(const Round& round) const {
    if (round.phase() == RoundPhase::Insurance) return {Action::Decline};
    const Hand& hand = round.active_hand();
    const Cards& dealer = round.dealer_cards();
    const int column =
        columns_are_totals_ ? total_of(dealer, round.rules().dealer_counting()).value : hard_value(dealer[0].rank);
    const auto cell_in = [column](const Section& section, int row) {
        return section[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    };
    const auto is_legal = [&round](Action action) { return round.check({action}).allowed(); };

    const int first = hard_value(hand.cards[0].rank);
    if (has_pairs_ && first == hard_value(hand.cards.back().rank) && hand.cards.size() == 2) {
        if (const Action action = cell_in(pairs_, first).action; is_legal(action)) return {action};
    }
    const odds::ChartCell cell = cell_in(totals_[std::size_t{hand.total.soft}], hand.total.value);
    if (cell.action != cell.otherwise && hand.untouched && is_legal(cell.action)) return {cell.action};
    // A hit is refused only when splits have put every card on the felt.
    return {round.hands().size() == 1 || is_legal(cell.otherwise) ? cell.otherwise : Action::Stay};
}

}  // namespace jokerjack::bots
