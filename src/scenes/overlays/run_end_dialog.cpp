#include "../charts.hpp"
#include "dialog.hpp"
#include "jokerjack/game/player_input.hpp"

namespace jokerjack::scenes {
namespace {

class RunEndDialog final : public Dialog {
public:
    RunEndDialog(Context& context, Callback go_endless)
        : Dialog(context, "run-end", {1120, 660}), view_(session().run().view()), go_endless_(std::move(go_endless)) {}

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
                    summary.row(2, 36), {.size = 28, .face = Face::Display, .align = Align::Start});
        canvas.text(words("run.score-of", {{"score", show(table.score)}, {"target", show(table.target)}}),
                    summary.row(40, 28), {.size = 20, .align = Align::Start});
        canvas.text(words("run.seed", {{"seed", tail_of(view_.seed.text, 24)}}), summary.row(70, 22),
                    {.size = 15, .colour = palette::faint, .align = Align::Start});

        caption(canvas, words("run-end.build"), left.row(114, 20), Align::Start);
        const Rect shelf = left.row(140, 126);
        if (view_.jokers.empty())
            canvas.text(words("run-end.no-jokers"), shelf,
                        {.size = 18, .colour = palette::faint, .align = Align::Start});
        for (std::size_t i = 0; i < view_.jokers.size(); ++i) {
            const Joker& joker = view_.jokers[i];
            const Rect box = shelf.column(real(i) * 400 / std::max(4.F, real(view_.jokers.size() - 1)), 90);
            draw_poster(frame, joker.spec->id, joker.spec->rarity, box);
            explain(frame, "held-" + std::to_string(i), box, joker_tip(words, joker));
        }

        caption(canvas, words("run-end.best-hand"), left.row(288, 20), Align::Start);
        if (const auto& best = view_.best_hand) {
            draw_small_hand(frame, best->cards, left.row(316, 140).column(0, 290));
            const Rect figures = left.after(304);
            canvas.text(words.name(best->ranking), figures.row(340, 36),
                        {.size = 26, .face = Face::Display, .colour = palette::light_brass});
            canvas.text(show(best->score), figures.row(378, 50), {.size = 40, .face = Face::Bold});
        } else {
            canvas.text(words("run-end.no-hand"), left.row(316, 60),
                        {.size = 18, .colour = palette::faint, .align = Align::Start});
        }

        const Rect right = area.after(520);
        caption(canvas, words("run-end.chart"), right.row(0, 20), Align::Start);
        score_chart(frame, right.row(26, 410), view_.finished_tables);
        canvas.text(words("run-end.legend"), right.row(440, 24), {.size = 14, .colour = palette::faint});
    }

    void open_review() {
        const storage::SavedRun& saved = *session().save().run;
        const storage::Replay& replay = saved.record.replay;
        std::vector<Command> commands;
        try {
            for (const std::string& move : replay.moves) commands.push_back(game::parse_command(move));
        } catch (const UserError& unreadable) {
            return context().scenes.open(
                message_dialog(context(), session().words()("review.title"), unreadable.what()));
        }
        const Run start(saved.content->rules, replay.rules, replay.seed);
        context().scenes.open(review_dialog(
            context(), [start, commands](odds::Cancel cancel) { return odds::review(start, commands, cancel); }));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const game::Wording& words = frame.words;
        std::vector<Button> row{{.id = "main-menu",
                                 .label = words("menu.main-menu"),
                                 .press = [this] { context().scenes.switch_to(menu_scene(context())); },
                                 .key = Key::Escape,
                                 .is_default = session().playback() != nullptr}};
        if (session().playback() != nullptr) return row;

        if (frame.settings.coach != storage::CoachLevel::Off) {
            row.push_back({.id = "review",
                           .label = words("review.title"),
                           .press = [this] { open_review(); },
                           .key = letter_key('R')});
        }
        const auto start = [this] { go_to_table(context(), {.rules = session().save().run->record.replay.rules}); };
        if (view_.phase == RunPhase::Won) {
            row.push_back({.id = "endless",
                           .label = words("run-end.play-on"),
                           .press =
                               [this] {
                                   close();
                                   go_endless_();
                               },
                           .look = Look::Jade,
                           .key = letter_key('E'),
                           .tip = {{}, words("run-end.play-on-tip")}});
        } else {
            row.push_back({.id = "same-seed",
                           .label = words("run-end.same-seed"),
                           .press =
                               [this, start] {
                                   context().seed = view_.seed.text;
                                   start();
                               },
                           .key = letter_key('S')});
        }
        row.push_back({.id = "new-run", .label = words("menu.new-run"), .press = start, .is_default = true});
        return row;
    }

    RunView view_;
    Callback go_endless_;
};

}  // namespace

ScenePointer run_end_dialog(Context& context, Callback go_endless) {
    return std::make_unique<RunEndDialog>(context, std::move(go_endless));
}

}  // namespace jokerjack::scenes
