// A finished run, hand by hand.

#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class RunRecordDialog final : public Dialog {
public:
    RunRecordDialog(Context& context, storage::RunRecord record)
        : Dialog(context, "history", {1200, 690}), record_(std::move(record)) {}

private:
    static constexpr int hands_per_page = 6;

    [[nodiscard]] RichText title(const game::Wording& words) const override {
        return words("history.run", {{"number", record_.number}}) + " · " +
               words.of("ending", record_.ending.value_or(storage::Ending::Abandoned));
    }

    void compose_content(Frame& frame, Rect area) override {
        const game::Wording& words = frame.words;
        const int hands = static_cast<int>(record_.hands.size());
        const int first = page_ * hands_per_page;
        const int last = std::min(hands, first + hands_per_page);
        frame.canvas.text(
            game::setup_name(record_.replay.setup, session().content_of(record_.replay), session().todays_words()) +
                "   ·   " + words("run.seed", {{"seed", tail_of(record_.replay.seed.text, 30)}}) + "   ·   " +
                words("history.hands", {{"first", std::min(first + 1, last)}, {"last", last}, {"hands", hands}}),
            area.row(0, 24), styles::body.in(palette::faint));
        if (record_.high_finale)
            mark_high_finale(frame, "high-finale", area.row(-62, 80).last_column(80).moved({-20, 0}));
        for (int i = first; i < last; ++i) {
            draw_hand(frame, record_.hands[static_cast<std::size_t>(i)], area.row(30 + 80 * real(i - first), 74));
        }
    }

    static void draw_hand(Frame& frame, const storage::PlayedHand& played, Rect row) {
        const game::Wording& words = frame.words;
        const ui::TextStyle style = styles::body.aligned(Align::Start);
        well(frame.canvas, row);
        const Rect inside = row.inset(12, 5.5F);
        frame.canvas.text(
            words("run.place", {{"ante", played.table.ante}, {"stage", words.of("stage", played.table.stage)}}) + "\n" +
                words.score_of(played.table).in(Tone::Faint),
            inside.column(0, 190), style);
        draw_small_hand(frame, played.hand.cards, inside.column(196, 150));
        frame.canvas.text(words("history.against"), inside.column(348, 34), styles::note.in(palette::faint));
        draw_small_hand(frame, played.dealer, inside.column(386, 130));
        frame.canvas.text(words.of("verdict", played.result.outcome)
                                  .in(played.result.outcome == Outcome::Win ? Tone::Good : Tone::Strong) +
                              "\n" + words.why(played.result),
                          inside.column(530, 220), style);
        draw_small_posters(frame, played, inside.column(756, 180).inset(0, 10.5F));
        frame.canvas.text(words.name(played.hand.ranking), inside.last_column(160).row(0, 26),
                          styles::body.in(palette::light_brass).aligned(Align::End));
        frame.canvas.text(show(played.hand.score), inside.last_column(160).last_row(36),
                          styles::heading.bold().aligned(Align::End));
    }

    void export_run() {
        const game::Wording words = session().words();
        RichText message;
        try {
            message = words("history.exported", {{"file", tail_of(utf8(session().export_replay(record_)), 200)}});
        } catch (const UserError& fault) {
            message = tail_of(fault.what(), 300);
        }
        context().scenes.open(message_dialog(context(), words("history.export"), message));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{{.id = "watch",
                                 .label = frame.words("history.watch"),
                                 .press = [this] { watch_replay(context(), record_.replay); },
                                 .action = InputAction::Watch},
                                {.id = "export",
                                 .label = frame.words("history.export"),
                                 .press = [this] { export_run(); },
                                 .action = InputAction::Export},
                                close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, (static_cast<int>(record_.hands.size()) + hands_per_page - 1) / hands_per_page);
        return row;
    }

    storage::RunRecord record_;
    int page_ = 0;
};

}  // namespace

ScenePointer run_record_dialog(Context& context, storage::RunRecord record) {
    return std::make_unique<RunRecordDialog>(context, std::move(record));
}

}  // namespace jokerjack::scenes
