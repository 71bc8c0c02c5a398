// Basic strategy: for each total, the move that is best on average over the two-card hands that make it.

#include <algorithm>
#include <map>

#include "deals.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::odds {
namespace classic {
namespace {

/// The values of the moves, added up over the hands of one cell.
class CellVotes {
public:
    void add(const std::vector<ActionWorth>& moves, double chance) {
        for (const auto& [action, worth] : moves) sums_[action] = sums_[action].value_or(0) + chance * worth.value;
    }

    [[nodiscard]] ChartCell cell() const {
        const Action otherwise = better(Action::Stay, Action::Hit);
        Action best = otherwise;
        for (const Action action : {Action::Double, Action::Split, Action::Surrender}) best = better(best, action);
        return {best, otherwise};
    }

private:
    [[nodiscard]] Action better(Action held, Action rival) const {
        return sums_[rival] && *sums_[rival] > *sums_[held] + rounding ? rival : held;
    }

    EnumMap<Action, std::optional<double>> sums_;
};

/// By row, then by column.
using SectionVotes = std::map<int, std::map<int, CellVotes>>;

std::vector<ChartRow> rows_of(const SectionVotes& votes, const std::vector<int>& columns) {
    std::vector<ChartRow> rows;
    for (const auto& [total, cells] : votes) {
        ChartRow& row = rows.emplace_back(ChartRow{total});
        for (const int column : columns) {
            // A small shoe cannot deal every cell. Such a cell repeats the nearest one, for hands of more cards.
            const auto nearest = cells.lower_bound(column);
            row.by_dealer.push_back((nearest == cells.end() ? *cells.rbegin() : *nearest).second.cell());
        }
    }
    return rows;
}

std::vector<DealerStart> chart_starts(const TableRules& rules) {
    std::vector<DealerStart> starts = dealer_starts(rules);
    if (rules.dealer_draws_on_hit && !rules.hole_card) {
        // The player can come to face a 21 that no two cards make.
        const Table table = Table{full_shoe(rules)}.dealer_takes(ten).dealer_takes(7).dealer_takes(4);
        starts.push_back({table, starts.front().chance});
    }
    for (DealerStart& start : starts) start.table = after_peek(start.table, rules);
    std::erase_if(starts, [](const DealerStart& start) { return start.table.holes.empty(); });
    return starts;
}

}  // namespace
}  // namespace classic

std::optional<StrategyChart> strategy_chart(const TableRules& rules, Cancel cancel) {
    StrategyChart chart{.columns_are_totals = !rules.hole_card};
    classic::SectionVotes hard;
    classic::SectionVotes soft;
    classic::SectionVotes pairs;
    for (const auto& [table, dealer_chance] : classic::chart_starts(rules)) {
        const int column = rules.hole_card ? table.dealer.hard : table.dealer.total(rules.soft_aces).value;
        if (std::ranges::count(chart.columns, column) == 0) chart.columns.push_back(column);
        classic::HandSolver solver(rules, {}, cancel);
        for (const auto& [position, chance] : classic::player_starts(table)) {
            const Total total = position.hand.total(rules.soft_aces);
            if (total.value == twenty_one || position.is_blackjack(rules)) continue;
            std::vector<classic::ActionWorth> moves = classic::weigh_moves(solver, position);
            if (cancel.requested()) return std::nullopt;

            const auto [first, second] = *position.first_two;
            if (first == second && rules.max_hands > 1) {
                pairs[first][column].add(moves, dealer_chance * chance);
                // A pair has its own row, and speaks for its total only where no other hand makes that.
                const bool only_hand =
                    first == classic::ace || first == classic::ten || (first == 2 && rules.soft_aces);
                if (!only_hand) continue;
                std::erase_if(moves, [](const classic::ActionWorth& move) { return move.action == Action::Split; });
            }
            (total.soft ? soft : hard)[total.value][column].add(moves, dealer_chance * chance);
        }
    }
    std::ranges::sort(chart.columns);
    chart.hard = classic::rows_of(hard, chart.columns);
    chart.soft = classic::rows_of(soft, chart.columns);
    chart.pairs = classic::rows_of(pairs, chart.columns);
    return chart;
}

}  // namespace jokerjack::odds
