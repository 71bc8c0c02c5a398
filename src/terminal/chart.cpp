// Basic strategy for a table, as JSON or as a page that fits 80 columns.

#include <iomanip>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/text/unicode.hpp"
#include "odds_figures.hpp"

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

/// As many to a line as fit.
void print_phrases(std::ostream& out, const std::vector<std::string>& phrases) {
    std::size_t filled = 0;
    for (const std::string& phrase : phrases) {
        const std::size_t width = text::decode(phrase).size();
        if (filled > 0 && filled + width > page_columns) {
            out << '\n';
            filled = 0;
        }
        out << (filled > 0 ? " " : "") << phrase;
        filled += width + 1;
    }
    out << '\n';
}

void print_grid(std::ostream& out, const game::ChartSheet& sheet, const game::ChartGrid& grid) {
    const int width = sheet.columns.size() > 13 ? 3 : 5;
    const auto print_line = [&](const std::string& label, const std::vector<std::string>& cells) {
        out << std::left << std::setw(9) << label << std::right;
        for (const std::string& cell : cells) out << std::setw(width) << cell;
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
    for (const game::RichText& rule : words.house_rules(table.rules)) phrases.push_back(text::sentence(rule.plain()));
    print_phrases(out, phrases);

    const game::ChartSheet sheet = game::lay_out(chart, words);
    for (const game::ChartGrid& grid : sheet.grids) print_grid(out, sheet, grid);
    for (const game::ChartGrid& grid : sheet.long_hands) print_grid(out, sheet, grid);
    out << '\n';
    phrases.clear();
    for (const auto& [sign, meaning] : sheet.legend) phrases.push_back(sign + ": " + text::sentence(meaning.plain()));
    print_phrases(out, phrases);
    print_phrases(out, text::split(sheet.note.plain(), U" "));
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
