// The charts come from running totals and the list reads one page of files, so neither slows down as
// the history grows.

#include "../parts/charts.hpp"
#include "../parts/item_art.hpp"
#include "dialog.hpp"
#include "habits_page.hpp"

namespace jokerjack::scenes {
namespace {

class StatisticsDialog final : public Dialog {
public:
    explicit StatisticsDialog(Context& context) : Dialog(context, "statistics", {1140, 690}), habits_(session()) {}

private:
    static constexpr int runs_per_page = 8;

    struct Listed {
        int number = 0;
        std::optional<storage::RunRecord> record;
        std::string fault;
    };

    [[nodiscard]] const storage::Statistics& totals() const { return session().statistics(); }

    void compose_content(Frame& frame, Rect area) override {
        tabs(frame, area.inset(220, 0).row(4, 36),
             {frame.words("statistics.overview"), frame.words("statistics.runs"), frame.words("statistics.habits")},
             tab_);
        const Rect body = area.last_row(area.height - 54);
        if (tab_ == 0) return compose_overview(frame, body);
        if (tab_ == 2) return habits_.compose(frame, body);
        read_page();
        if (listed_.empty())
            frame.canvas.text(frame.words("statistics.no-runs"), body, styles::lead.in(palette::faint));
        for (std::size_t i = 0; i < listed_.size(); ++i) compose_run(frame, listed_[i], body.row(57 * real(i), 50));
    }

    void compose_overview(Frame& frame, Rect area) const {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const auto chart = [&](std::string_view key, const storage::Series& series, float top, Colour colour,
                               const auto& label) {
            caption(canvas, words(key), area.row(top, 20), Align::Start);
            std::array<ChartLine, 1> line{{{{}, colour}}};
            for (const Decimal point : series.points) line[0].values.push_back(point.to_double());
            line_chart(frame, area.column(0, 620).row(top + 24, 194), line, label);
        };
        chart("statistics.win-rate", totals().win_rate, 0, palette::good, game::show_percent);
        chart("statistics.bankroll", totals().bankroll, 232, palette::money,
              [](double value) { return game::show_rounded(value, 0); });

        const Rect right = area.after(648);
        const std::array figures{std::pair{"statistics.played", totals().runs},
                                 std::pair{"statistics.won", totals().wins},
                                 std::pair{"statistics.furthest", totals().furthest_ante}};
        for (std::size_t i = 0; i < figures.size(); ++i) {
            const Rect box = right.row(0, 72).cell(i, figures.size(), 8);
            well(canvas, box);
            caption(canvas, words(figures[i].first), box.row(6, 18));
            canvas.text(show(Points{figures[i].second}), box.last_row(46), styles::title.bold());
        }
        caption(canvas, words("statistics.best-hands"), right.row(86, 20), Align::Start);
        if (totals().best_hands.empty())
            canvas.text(words("statistics.nothing"), right.row(110, 60), styles::body.in(palette::faint));
        Rect row = right.row(110, 63);
        for (const storage::BestHand& best : totals().best_hands) {
            draw_small_hand(frame, best.hand.cards, row.column(0, 150));
            figure_row(canvas, row.after(162).row(2, 30), words.name(best.hand.ranking), show(best.hand.score),
                       styles::lead);
            const Rect bar = row.after(162).row(38, 10);
            canvas.fill(bar.column(0, bar.width * real(best.hand.score.value) /
                                          std::max(1.F, real(totals().best_hands.front().hand.score.value))),
                        {palette::light_brass, palette::brass});
            row.y += 69;
        }
    }

    void read_page() {
        if (std::exchange(page_read_, page_) == page_) return;
        listed_.clear();
        for (int number = totals().last_number - page_ * runs_per_page;
             number > 0 && std::ssize(listed_) < runs_per_page; --number) {
            try {
                listed_.push_back({number, session().record(number)});
            } catch (const UserError& fault) {
                listed_.push_back({number, std::nullopt, fault.what()});
            }
        }
    }

    void compose_run(Frame& frame, const Listed& run, Rect row) {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        well(canvas, row);
        const ui::TextStyle style = styles::body.aligned(Align::Start);
        canvas.text(words("history.run", {{"number", run.number}}).in(Tone::Strong), row.column(14, 110), style);
        if (!run.record)
            return canvas.text(RichText(tail_of(run.fault, 100), Tone::Faint), row.inset(8, 0).after(120),
                               styles::note.aligned(Align::Start));

        const storage::RunRecord& record = *run.record;
        const storage::Ending ending = record.ending.value_or(storage::Ending::Abandoned);
        canvas.text(RichText(record.date, Tone::Faint), row.column(124, 110), style);
        canvas.text(words.of("ending", ending).in(ending == storage::Ending::Won ? Tone::Good : Tone::Plain),
                    row.column(238, 112), style);
        if (record.high_finale)
            mark_high_finale(frame, "high-finale-" + std::to_string(run.number), {row.x + 304, row.y + 3, 44, 44});
        draw_setup(frame, record.replay.setup, {row.x + 354, row.y + 4, 42, 42});
        const Rect story = row.column(404, 260).inset(0, 3);
        canvas.text(
            game::setup_name(record.replay.setup, session().content_of(record.replay), session().todays_words()),
            story.last_row(20), styles::note.in(palette::faint).aligned(Align::Start));
        if (!record.hands.empty()) {
            const storage::PlayedHand& last = record.hands.back();
            canvas.text(words("run.place", {{"ante", last.table.ante}, {"stage", words.of("stage", last.table.stage)}}),
                        story.row(0, 24), style);
            draw_small_posters(frame, last, row.column(672, 240).inset(0, 4));
        }
        button(frame, {.id = "run-" + std::to_string(run.number),
                       .box = row.inset(8, 7).last_column(140),
                       .label = words("history.open"),
                       .press = [this, &record] { context().scenes.open(run_record_dialog(context(), record)); }});
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row = Dialog::buttons(frame);
        if (tab_ == 1) add_pager(frame, row, page_, (totals().last_number + runs_per_page - 1) / runs_per_page);
        return row;
    }

    HabitsPage habits_;
    std::size_t tab_ = 0;
    int page_ = 0;
    int page_read_ = -1;
    std::vector<Listed> listed_;
};

}  // namespace

ScenePointer statistics_dialog(Context& context) {
    return std::make_unique<StatisticsDialog>(context);
}

}  // namespace jokerjack::scenes
