#include "dialog.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::scenes {
namespace {

constexpr auto chart_letters = ids("H", "S", "D", "P", "U");
constexpr std::array chart_colours{palette::jade, palette::oxblood, Colour::hex(0x9A7412), palette::midnight,
                                   Colour::hex(0x57534B)};

class StrategyDialog final : public Dialog {
public:
    explicit StrategyDialog(Context& context) : Dialog(context, "strategy", {1200, 690}) {
        chart_.ask([rules = session().round_view().rules](const std::stop_token& stop) {
            return odds::strategy_chart(rules, stop);
        });
    }
    [[nodiscard]] bool thinking() const override { return chart_.pending(); }

private:
    bool animate(ui::Tick /*tick*/) override { return watch_.changed(chart_.pending()); }

    void compose_content(Frame& frame, Rect area) override {
        const odds::StrategyChart* chart = chart_.answer();
        if (chart == nullptr) return compose_no_answer(frame, area, chart_.failure(), "coach.failed");

        std::vector<std::pair<std::string_view, const std::vector<odds::ChartRow>*>> grids{{"hard", &chart->hard}};
        if (!chart->soft.empty()) grids.emplace_back("soft", &chart->soft);
        if (!chart->pairs.empty()) grids.emplace_back("pairs", &chart->pairs);
        const Rect room = area.inset(grids.size() == 1 ? 220 : 0, 0).row(0, area.height - 56);
        const float row_height = std::min(28.F, (room.height - 24) / real(chart->hard.size() + 1));
        used_ = {};
        for (std::size_t i = 0; i < grids.size(); ++i) {
            const Rect grid = room.cell(i, grids.size(), 22);
            caption(frame.canvas, frame.words(text::key("strategy", grids[i].first)), grid.row(0, 20));
            draw_grid(frame.canvas, *chart, *grids[i].second, grid.row(24, row_height), grids[i].first == "pairs");
        }
        RichText legend;
        for (std::size_t i = 0; i < chart_letters.size(); ++i) {
            const auto action = static_cast<Action>(i);
            if (used_.contains(action))
                legend +=
                    RichText(chart_letters[i]).in(Tone::Strong) + " " + frame.words.of("action", action) + "      ";
        }
        frame.canvas.text(legend, area.last_row(50).row(0, 24), styles::body);
        frame.canvas.text(frame.words(chart->columns_are_totals ? "strategy.by-total" : "strategy.by-card"),
                          area.last_row(24), styles::note.in(palette::faint));
    }

    void draw_grid(ui::Canvas& canvas, const odds::StrategyChart& chart, const std::vector<odds::ChartRow>& rows,
                   Rect row, bool pairs) {
        const auto card_name = [](int value) { return value == 1 ? "A" : std::to_string(value); };
        // Players know these charts with the ace in the last column.
        const std::size_t columns = chart.columns.size();
        const auto cell = [&](std::size_t column) {
            return row.after(46)
                .cell(chart.columns_are_totals ? column : (column + columns - 1) % columns, columns, 1)
                .inset(0, 0.5F);
        };
        const ui::TextStyle heading = styles::note.bold().in(palette::light_brass);
        const ui::TextStyle entry = (chart.columns.size() > 13 ? styles::fine : styles::note).bold();
        for (std::size_t i = 0; i < chart.columns.size(); ++i) {
            canvas.text(card_name(chart.columns[i]), cell(i), entry.in(palette::light_brass));
        }
        for (const odds::ChartRow& hand : rows) {
            row.y += row.height;
            canvas.text(pairs ? card_name(hand.total) + "," + card_name(hand.total) : std::to_string(hand.total),
                        row.column(0, 44), heading);
            for (std::size_t i = 0; i < hand.by_dealer.size(); ++i) {
                const odds::ChartCell& advice = hand.by_dealer[i];
                used_.insert(advice.action);
                canvas.fill(cell(i), chart_colours[index_of(advice.action)]);
                const bool stays_otherwise = advice.otherwise == Action::Stay &&
                                             (advice.action == Action::Double || advice.action == Action::Surrender);
                canvas.text(std::string(chart_letters[index_of(advice.action)]) + (stays_otherwise ? "s" : ""), cell(i),
                            entry);
            }
        }
    }

    game::Background<odds::StrategyChart> chart_;
    AnswerWatch watch_;
    SmallSet<Action> used_;
};

}  // namespace

ScenePointer strategy_dialog(Context& context) {
    return std::make_unique<StrategyDialog>(context);
}

}  // namespace jokerjack::scenes
