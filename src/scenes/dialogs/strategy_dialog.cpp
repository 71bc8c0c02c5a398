// The chart for the table's rules, with the hand in play marked, and as a page to print.

#include <algorithm>

#include "../parts/chart_grids.hpp"
#include "../parts/house_rules.hpp"
#include "dialog.hpp"
#include "jokerjack/game/background.hpp"

namespace jokerjack::scenes {
namespace {

/// Sharp on a sheet of A4 or Letter that is turned on its side.
constexpr Vec chart_page_pixels{2560, 1440};

class StrategyDialog final : public Dialog {
public:
    explicit StrategyDialog(Context& context)
        : Dialog(context, "strategy", {1200, 700}), round_(session().round_view()) {
        chart_.ask([rules = round_.rules](const std::stop_token& stop) { return odds::strategy_chart(rules, stop); });
    }
    [[nodiscard]] bool thinking() const override { return chart_.pending(); }

private:
    bool animate(ui::Tick /*tick*/) override { return watch_.changed(chart_.pending()); }

    void take(const odds::StrategyChart& chart, const game::Wording& words) {
        sheet_ = game::lay_out(chart, words);
        if (round_.in_play()) marked_ = odds::place_in(chart, odds::decision_in(round_));
        for (const game::ChartGrid& grid : sheet_->long_hands) {
            if (marked_ && std::ranges::count(grid.lines, marked_->row, &game::ChartLine::row) > 0) page_ = 1;
        }
    }

    [[nodiscard]] std::span<const game::ChartGrid> grids() const {
        return page_ == 0 ? sheet_->grids : sheet_->long_hands;
    }

    void compose_content(Frame& frame, Rect area) override {
        const odds::StrategyChart* chart = chart_.answer();
        if (chart == nullptr) return compose_no_answer(frame, area, chart_.failure(), "coach.failed");
        if (!sheet_) take(*chart, frame.words);
        draw_chart(frame.canvas, *sheet_, grids(), area.inset(0, -6), ChartMedium::Screen, marked_);
    }

    void draw_page(ui::Canvas& canvas, const game::Wording& words) const {
        const Rect page = ui::stage.inset(48, 24);
        canvas.fill(canvas.viewport().whole_window(), palette::white);
        canvas.text(words("strategy.page-title", {{"table", words.name(*session().saved_seat())}}).plain(),
                    page.row(0, 44), styles::title.in(palette::black));
        draw_house_rules(canvas, words.house_rules(round_.rules), page.row(50, 64), palette::black);
        draw_chart(canvas, *sheet_, grids(), page.last_row(page.height - 120), ChartMedium::Paper);
    }

    void save_page() {
        const game::Wording words = session().words();
        RichText news;
        try {
            // Glyphs of another size would crowd the window's out of their atlas.
            ui::Fonts fonts(session().resources().directory() / "fonts");
            ui::Canvas canvas(fonts);
            canvas.begin({chart_page_pixels}, 1);
            draw_page(canvas, words);
            const Path file = session().save_chart(platform::encode_png(context().host.photograph(canvas, fonts)));
            news = words("strategy.saved", {{"file", tail_of(utf8(file), 200)}});
        } catch (const UserError& fault) {
            news = words("run-end.not-saved", {{"detail", tail_of(fault.what(), 200)}});
        }
        context().scenes.open(message_dialog(context(), words("strategy.print"), news));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{{.id = "print",
                                 .label = frame.words("strategy.print"),
                                 .press = [this] { save_page(); },
                                 .action = InputAction::SavePicture,
                                 .waiting = !sheet_},
                                close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, sheet_ && !sheet_->long_hands.empty() ? 2 : 1);
        return row;
    }

    RoundView round_;
    game::Background<odds::StrategyChart> chart_;
    AnswerWatch watch_;
    std::optional<game::ChartSheet> sheet_;
    std::optional<odds::ChartPlace> marked_;
    int page_ = 0;
};

}  // namespace

ScenePointer strategy_dialog(Context& context) {
    return std::make_unique<StrategyDialog>(context);
}

}  // namespace jokerjack::scenes
