#include "jokerjack/game/trainer_words.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace jokerjack::game {
namespace {

/// What a sign shows of a cell, in the order of the legend.
auto shown_of(odds::ChartCell cell) {
    const bool falls_back = cell.action == Action::Double || cell.action == Action::Surrender;
    const Action otherwise = cell.or_split ? Action::Split : falls_back ? cell.otherwise : Action::Hit;
    return std::tuple(cell.action, otherwise, cell.before_peek);
}

RichText meaning_of(odds::ChartCell cell, const Wording& words) {
    const auto [action, otherwise, before_peek] = shown_of(cell);
    if (action != Action::Double && action != Action::Surrender) return words.of("action", action);
    return words(before_peek ? "strategy.before-peek" : "strategy.or-else",
                 {{"move", words.of("action", action)}, {"otherwise", words.of("action", otherwise)}});
}

template <class Label>
void add_chart_lines(ChartGrid& grid, const std::vector<odds::ChartRow>& rows, Label label) {
    for (const odds::ChartRow& row : rows) grid.lines.push_back({label(row.total), &row});
}

std::vector<std::pair<std::string, RichText>> legend_of(const ChartSheet& sheet, const Wording& words) {
    std::map<decltype(shown_of({})), odds::ChartCell> used;
    for (const std::vector<ChartGrid>* grids : {&sheet.grids, &sheet.long_hands}) {
        for (const ChartGrid& grid : *grids) {
            for (const ChartLine& line : grid.lines) {
                for (const odds::ChartCell cell : line.row->by_dealer) used[shown_of(cell)] = cell;
            }
        }
    }
    std::vector<std::pair<std::string, RichText>> legend;
    legend.reserve(used.size());
    for (const auto& [shown, cell] : used) legend.emplace_back(sign_of(cell), meaning_of(cell, words));
    return legend;
}

}  // namespace

ChartSheet lay_out(const odds::StrategyChart& chart, const Wording& words) {
    ChartSheet sheet{.columns = std::vector<std::size_t>(chart.columns.size())};
    std::iota(sheet.columns.begin(), sheet.columns.end(), std::size_t{0});
    if (!chart.columns_are_totals) std::ranges::rotate(sheet.columns, sheet.columns.begin() + 1);
    for (const std::size_t column : sheet.columns) sheet.headings.push_back(card_heading(chart.columns[column]));

    const auto total = [](int value) { return RichText(std::to_string(value)); };
    const auto pair = [](int value) { return RichText(card_heading(value) + "," + card_heading(value)); };
    const auto soft = [&words](int value) { return words("strategy.soft-total", {{"total", value}}); };
    const auto add = [&](std::string_view title, const std::vector<odds::ChartRow>& rows, auto label) {
        if (!rows.empty()) add_chart_lines(sheet.grids.emplace_back(ChartGrid{words(title)}), rows, label);
    };
    add("strategy.hard", chart.hard, total);
    add("strategy.soft", chart.soft, total);
    add("strategy.pairs", chart.pairs, pair);
    for (const odds::LongHands& hands : chart.long_hands) {
        ChartGrid& grid = sheet.long_hands.emplace_back(ChartGrid{words("strategy.long", {{"cards", hands.cards}})});
        add_chart_lines(grid, hands.hard, total);
        add_chart_lines(grid, hands.soft, soft);
    }

    sheet.legend = legend_of(sheet, words);
    sheet.note = words(chart.columns_are_totals ? "strategy.by-total" : "strategy.by-card");
    if (chart.cards_to_win > 0) sheet.note += " " + words("strategy.charlie", {{"cards", chart.cards_to_win}});
    return sheet;
}

std::string sign_of(odds::ChartCell cell) {
    const auto [action, otherwise, before_peek] = shown_of(cell);
    std::string sign(ids("H", "S", "D", "P", "U")[index_of(action)]);
    return sign.append(ids("", "s", "", "p")[index_of(otherwise)]).append(before_peek ? "*" : "");
}

std::string card_heading(int value) {
    return value == 1 ? "A" : std::to_string(value);
}

RichText judged_by(Judge judge, const Wording& words) {
    return words.of("judged-by", judge);
}

RichText describe(const odds::Mistake& mistake, const BetRules& rules, const Wording& words) {
    return words(mistake.cost == 0 ? "coach.flag-no-cost"
                 : rules.bets      ? "coach.flag"
                                   : "coach.flag-no-bets",
                 {{"played", words.of("action", mistake.played.action)},
                  {"better", words.of("action", mistake.better.action)},
                  {"cost", show_share(mistake.cost, 1)}});
}

std::size_t place_of_count(std::span<const CountSystem> systems, std::string_view id) {
    const auto found = std::ranges::find(systems, id, &CountSystem::id);
    return found == systems.end() ? 0 : static_cast<std::size_t>(found - systems.begin());
}

std::string show_running_count(ShoeCount count) {
    return show_signed(Decimal::whole(count.running));
}

std::string show_true_count(ShoeCount count) {
    const int tenths = true_count(10 * count.running, count.cards_unseen);
    return (tenths > 0 ? "+" : "") + show_rounded(tenths / 10.0, 1);
}

std::string show_player_edge(odds::ShoeValue edge) {
    return std::string(edge.exact ? "" : "≈")
        .append(edge.value >= 0.00005 ? "+" : "")
        .append(show_share(edge.value, 2));
}

}  // namespace jokerjack::game
