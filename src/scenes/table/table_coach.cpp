// Advice, when it is asked for.

#include <cmath>

#include "../parts/layout.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {

void TableScene::ask_coach() {
    if (advice_.asked()) {
        advice_.forget();
        advice_shown_ = false;
    } else if (session().mode() == Mode::Run) {
        advice_.ask([view = session().run_view()](const std::stop_token& stop) { return odds::advise(view, stop); });
    } else {
        advice_.ask(
            [view = session().classic_view()](const std::stop_token& stop) { return odds::advise(view, stop); });
    }
}

void TableScene::compose_coach(Frame& frame) {
    if (!coach_on()) return;
    button(frame, {.id = "advice",
                   .box = layout::advice_button,
                   .label = frame.words(advice_.asked() ? "coach.hide" : "coach.ask"),
                   .press = [this] { ask_coach(); },
                   .action = InputAction::Advice,
                   .waiting = busy()});
}

void TableScene::compose_advice(Frame& frame, const odds::Advice& advice) {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const Rect box = layout::middle;
    plaque(canvas, box, palette::brass);
    const Rect inside = box.inset(14, 6);
    canvas.text(words.verdict(advice, round_.hands[round_.active].cards), inside.row(0, 50), styles::lead);
    if (round_.phase == RoundPhase::Playing && !round_.hands[round_.active].total.bust) {
        canvas.text(words.chances(advice), inside.row(50, 26), styles::body);
    }
    canvas.text(words(text::key("legend", units_of(round_.rules))), inside.last_row(22),
                styles::note.in(palette::faint));
}

}  // namespace jokerjack::scenes
