#include "../parts/charts.hpp"
#include "../parts/item_art.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class RunEndDialog final : public Dialog {
public:
    RunEndDialog(Context& context, Callback go_endless)
        : Dialog(context, "run-end", {1120, 700}),
          view_(session().run_view()),
          go_endless_(std::move(go_endless)),
          earned_(session().unlocks().earned(view_.setup, session().todays_words())),
          to_come_(session().unlocks().to_come(session().todays_words())) {}

private:
    [[nodiscard]] bool won() const { return view_.phase == RunPhase::Won || view_.endless; }
    [[nodiscard]] RichText title(const game::Wording& words) const override {
        return words(view_.endless ? "run-end.endless" : won() ? "run-end.won" : "run-end.lost");
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const TableRecord& table = view_.table;
        const Rect left = area.column(0, 490);
        canvas.picture(won() ? "emblems/won" : "emblems/lost", left.row(0, 96).column(0, 96));
        const Rect summary = left.after(112);
        canvas.text(words("run.place", {{"ante", table.ante}, {"stage", words.of("stage", table.stage)}}),
                    summary.row(2, 36), styles::heading.aligned(Align::Start));
        const bool beyond_limit = table.target.is_at_limit();
        canvas.text(beyond_limit ? words("end.beyond-limit") : words.score_of(table), summary.row(38, 38),
                    (beyond_limit ? styles::body : styles::lead).aligned(Align::Start));
        canvas.text(words("run.seed", {{"seed", tail_of(view_.seed.text, 24)}}), summary.row(78, 22),
                    styles::note.in(palette::faint).aligned(Align::Start));

        const Rect setup = left.row(108, 44);
        draw_setup(frame, view_.setup, setup.column(26, 44));
        canvas.text(game::setup_name(view_.setup, *view_.content, words), setup.after(112),
                    styles::lead.bold().aligned(Align::Start));
        explain(frame, "run-setup", setup, setup_tip(view_.setup, *view_.content, words));

        caption(canvas, words("run-end.build"), left.row(168, 20), Align::Start);
        const Rect shelf = left.row(194, 126);
        if (view_.jokers.empty())
            canvas.text(words("run-end.no-jokers"), shelf, styles::lead.in(palette::faint).aligned(Align::Start));
        for (std::size_t i = 0; i < view_.jokers.size(); ++i) {
            const Joker& joker = view_.jokers[i];
            const Rect box = item_box(ItemKind::Joker, shelf.cell(i, std::max<std::size_t>(5, view_.jokers.size()), 8));
            draw_joker(frame, joker, box);
            explain(frame, "held-" + std::to_string(i), box, joker_tip(words, joker, *view_.content));
        }

        caption(canvas, words("run-end.best-hand"), left.row(340, 20), Align::Start);
        if (const auto& best = view_.best_hand) {
            draw_small_hand(frame, best->cards, left.row(368, 140).column(0, 290));
            const Rect figures = left.after(304);
            canvas.text(words.name(best->ranking), figures.row(392, 36), styles::heading.in(palette::light_brass));
            canvas.text(show(best->score), figures.row(430, 50), styles::figure);
        } else {
            canvas.text(words("run-end.no-hand"), left.row(368, 60),
                        styles::lead.in(palette::faint).aligned(Align::Start));
        }

        const Rect right = area.after(520);
        caption(canvas, words("run-end.chart"), right.row(0, 20), Align::Start);
        const bool own_run = !session().watching();
        float progress_height = 0;
        if (own_run) progress_height = !session().run_counts() || (earned_.empty() && to_come_.empty()) ? 56 : 206;
        const Rect chart = right.row(26, right.height - 60 - progress_height);
        score_chart(frame, chart, view_.finished_tables);
        canvas.text(words("run-end.legend"), chart.row(chart.height + 2, 24), styles::note.in(palette::faint));
        if (own_run) compose_progress(frame, right.last_row(progress_height));
    }

    void compose_progress(Frame& frame, Rect box) const {
        ui::Canvas& canvas = frame.canvas;
        const game::Unlocks unlocks = session().unlocks();
        well(canvas, box);
        const Rect inside = box.inset(14, 10);
        if (!session().run_counts())
            return canvas.text(frame.words("unlock.not-counted"), box.inset(14, 4), styles::body.in(palette::faint));
        const Rect foot = inside.last_row(36);
        if (!earned_.empty() || !to_come_.empty()) compose_unlocks(frame, inside);
        const RichText cleared = frame.words("unlock.cleared", {{"tables", session().profile().tables_cleared}});
        if (to_come_.empty()) return figure_row(canvas, foot, frame.words("unlock.all"), cleared, styles::body);

        const int tables = unlocks.tables_until(to_come_.front().unlock_at);
        figure_row(canvas, foot.row(0, 24), frame.words("unlock.next", {{"tables", tables}}), cleared.in(Tone::Faint),
                   styles::body);
        const Rect bar = foot.last_row(9);
        canvas.fill(bar, palette::lacquer_sheen);
        canvas.fill(bar.column(0, bar.width * real(unlocks.share_of_next())), {palette::light_brass, palette::brass});
        canvas.outline(bar, palette::dull_brass);
    }

    /// What the run opened, and then as many of those to come as there is room for.
    void compose_unlocks(Frame& frame, Rect area) const {
        constexpr std::size_t places = 6;
        caption(frame.canvas,
                frame.words(earned_.empty() ? "unlock.to-come" : "unlock.earned", {{"count", std::ssize(earned_)}}),
                area.row(0, 20), Align::Start);
        const std::size_t shown = std::max(earned_.size(), std::min(places, earned_.size() + to_come_.size()));
        // Many are shown smaller, and overlap only when they would be too small to make out.
        const float width = std::clamp(area.width / real(shown) - 4, 46.F, 78.F);
        const float step = (area.width - width) / real(std::max(places, shown) - 1);
        for (std::size_t i = 0; i < shown; ++i) {
            const bool is_new = i < earned_.size();
            const game::Item& item = is_new ? earned_[i] : to_come_[i - earned_.size()];
            const Rect box = item_box(item.kind, area.row(28, 110).column(step * real(i), width));
            if (is_new) {
                draw_shadow(frame.canvas, box, {}, palette::money.faded(item.kind == ItemKind::Stake ? 0 : 0.7F));
                draw_item(frame, item, box);
                explain(frame, "unlocked-" + std::to_string(i), box, item_tip(frame.words, item));
            } else {
                const int tables = session().unlocks().tables_until(item.unlock_at);
                draw_locked_item(frame, item, box, tables);
                explain(frame, "to-come-" + std::to_string(i), box, locked_tip(frame.words, item, tables));
            }
        }
    }

    void open_review() {
        try {
            context().scenes.open(review_dialog(context(), session().review_of_run()));
        } catch (const UserError& unreadable) {
            context().scenes.open(message_dialog(context(), session().words()("review.title"), unreadable.what()));
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const game::Wording& words = frame.words;
        std::vector<Button> row{{.id = "main-menu",
                                 .label = words("menu.main-menu"),
                                 .press = [this] { context().scenes.switch_to(menu_scene(context())); },
                                 .action = InputAction::Back,
                                 .is_default = session().watching()}};
        if (session().watching()) return row;

        if (frame.settings.coach != storage::CoachLevel::Off) {
            row.push_back({.id = "review",
                           .label = words("review.title"),
                           .press = [this] { open_review(); },
                           .action = InputAction::Review});
        }
        const storage::Replay& replay = session().saved_record()->replay;
        const auto start = [this, &replay] { go_to_table(context(), {.rules = replay.rules}); };
        if (view_.phase == RunPhase::Won) {
            row.push_back({.id = "endless",
                           .label = words("run-end.play-on"),
                           .press =
                               [this] {
                                   close();
                                   go_endless_();
                               },
                           .look = Look::Jade,
                           .action = InputAction::PlayOn,
                           .tip = {{}, words("run-end.play-on-tip")}});
        } else {
            row.push_back(
                {.id = "same-seed",
                 .label = words("run-end.same-seed"),
                 .press = [this,
                           &replay] { go_to_run(context(), replay.rules, view_.seed, view_.setup, replay.rulebook); },
                 .action = InputAction::SameSeed,
                 .why_not = game::can_start(view_.setup, session().content_of(replay)) ? RichText()
                                                                                       : words("replay.other-setup")});
        }
        row.push_back({.id = "setup",
                       .label = words("setup.title"),
                       .press = [this] { context().scenes.open(setup_dialog(context())); },
                       .action = InputAction::Setup});
        row.push_back({.id = "new-run", .label = words("menu.new-run"), .press = start, .is_default = true});
        return row;
    }

    RunView view_;
    Callback go_endless_;
    std::vector<game::Item> earned_;
    std::vector<game::Item> to_come_;
};

}  // namespace

ScenePointer run_end_dialog(Context& context, Callback go_endless) {
    return std::make_unique<RunEndDialog>(context, std::move(go_endless));
}

}  // namespace jokerjack::scenes
