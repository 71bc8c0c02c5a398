// Basic strategy for a table, as JSON or as a page that fits 80 columns.

#include <algorithm>
#include <ostream>
#include <utility>

#include "commands.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/text/segments.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/text/width.hpp"
#include "odds_figures.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

constexpr std::size_t page_columns = 80;

Json chart_rows_json(const odds::StrategyChart& chart, const std::vector<odds::ChartRow>& rows, bool pairs = false) {
    return Json::list(rows, [&](const odds::ChartRow& row) {
        Json moves = Json::object();
        for (std::size_t i = 0; i < chart.columns.size(); ++i) {
            const odds::ChartCell cell = row.by_dealer[i];
            Json move{{"move", name_of(cell.action)}};
            if (cell.action != cell.otherwise)
                move.add("otherwise", name_of(cell.or_split ? Action::Split : cell.otherwise));
            if (cell.before_peek) move.add("before_peek", true);
            moves.add(game::card_heading(chart.columns[i]), std::move(move));
        }
        return Json{{pairs ? "card" : "total", pairs ? Json(game::card_heading(row.total)) : Json(row.total)},
                    {"against", std::move(moves)}};
    });
}

Json chart_json(const odds::StrategyChart& chart) {
    const auto long_hands = [&](const odds::LongHands& hands) {
        return Json{{"cards", hands.cards},
                    {"hard", chart_rows_json(chart, hands.hard)},
                    {"soft", chart_rows_json(chart, hands.soft)}};
    };
    return {{"dealer_shows", chart.columns_are_totals ? "total" : "card"},
            {"columns", Json::list(chart.columns, game::card_heading)},
            {"hard", chart_rows_json(chart, chart.hard)},
            {"soft", chart_rows_json(chart, chart.soft)},
            {"pairs", chart_rows_json(chart, chart.pairs, true)},
            {"long_hands", Json::list(chart.long_hands, long_hands)}};
}

/// As many to a line as fit. Each has the space that follows it, if the language has one.
void print_phrases(std::ostream& out, const std::vector<std::string>& phrases) {
    std::string line;
    for (const std::string& phrase : phrases) {
        if (!line.empty() && text::width_in_cells(text::trimmed(line + phrase)) > page_columns)
            out << text::trimmed(std::exchange(line, {})) << '\n';
        line += phrase;
    }
    out << text::trimmed(line) << '\n';
}

std::string as_phrase(const RichText& sentence, const game::Wording& words) {
    return words("cli.join.sentences", {{"first", prose({sentence}, words)}, {"second", ""}}).plain();
}

/// Cut wherever the language lets a line end.
std::vector<std::string> unbreakable_parts(const RichText& paragraph) {
    std::vector<std::string> parts(1);
    for (const text::Segment& segment : text::segments_of(paragraph)) {
        if (segment.may_start_line) parts.emplace_back();
        parts.back() += text::encode(segment.characters);
    }
    return parts;
}

void print_grid(std::ostream& out, const game::ChartSheet& sheet, const game::ChartGrid& grid) {
    const std::size_t width = sheet.columns.size() > 13 ? 3 : 5;
    const auto padding = [](const std::string& cell, std::size_t cells) {
        return std::string(cells - std::min(cells, text::width_in_cells(cell)), ' ');
    };
    const auto print_line = [&](const std::string& label, const std::vector<std::string>& cells) {
        out << label << padding(label, 9);
        for (const std::string& cell : cells) out << padding(cell, width) << cell;
        out << '\n';
    };
    out << '\n' << grid.title.plain() << '\n';
    print_line("", sheet.headings);
    for (const game::ChartLine& line : grid.lines) {
        std::vector<std::string> signs;
        signs.reserve(sheet.columns.size());
        for (const std::size_t column : sheet.columns) signs.push_back(game::sign_of(line.row->by_dealer[column]));
        print_line(line.label.plain(), signs);
    }
}

void print_chart(std::ostream& out, const storage::TableSpec& table, const odds::StrategyChart& chart,
                 const game::Wording& words) {
    out << words("strategy.page-title", {{"table", words.name(table)}}).plain() << '\n';
    std::vector<std::string> phrases;
    for (const game::RichText& rule : words.house_rules(table.rules)) phrases.push_back(as_phrase(rule, words));
    print_phrases(out, phrases);

    const game::ChartSheet sheet = game::lay_out(chart, words);
    for (const game::ChartGrid& grid : sheet.grids) print_grid(out, sheet, grid);
    for (const game::ChartGrid& grid : sheet.long_hands) print_grid(out, sheet, grid);
    out << '\n';
    phrases.clear();
    for (const auto& [sign, meaning] : sheet.legend)
        phrases.push_back(as_phrase(labelled(sign, meaning, words), words));
    print_phrases(out, phrases);
    print_phrases(out, unbreakable_parts(sheet.note));
}

}  // namespace

int show_chart(const Invocation& call) {
    const odds::StrategyChart chart = *odds::strategy_chart(classic_rules(call, "chart"));
    if (call.flags.json) {
        call.print(chart_json(chart));
    } else {
        print_chart(call.streams.out, call.table("casino"), chart, call.words());
    }
    return 0;
}

}  // namespace jokerjack::terminal
