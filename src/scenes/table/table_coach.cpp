// Advice, when it is asked for.

#include "../parts/layout.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {

void TableScene::ask_coach() {
    if (advice_.asked()) {
        advice_.forget();
        advice_shown_ = false;
    } else if (session().mode() == Mode::Run) {
        advised_view_ = session().run_view();
        advice_.ask([view = *advised_view_](const std::stop_token& stop) { return odds::advise(view, stop); });
    } else {
        advice_.ask([view = session().classic_view(), referee = referee_](const std::stop_token& stop) {
            return referee.advise(view, stop);
        });
    }
}

void TableScene::appoint(odds::Referee referee) {
    referee_ = std::move(referee);
    advice_.forget();
    advice_shown_ = false;
}

std::optional<std::size_t> TableScene::advised_card() const {
    if (const auto use = advised_to<UseTrick>())
        return aimed_trick().value_or(use->slot) == use->slot ? use->card : std::nullopt;
    const auto move = advised_to<Move>();
    return move && names_a_card(move->action) && !aimed_trick() ? std::optional(move->card) : std::nullopt;
}

void TableScene::compose_coach(Frame& frame) {
    if (!coach_on() || session().guiding()) return;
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
    if (!advised_view_) {
        const RichText judge = game::judged_by(advice.judge, words);
        const ui::TextStyle style = styles::note.bold().in(palette::lacquer).up_to(14);
        const Rect tab =
            Rect::around({box.centre().x, box.y + 2}, {canvas.measure(judge, box.width, style).x + 24, 20});
        canvas.fill(tab, palette::brass, 4);
        canvas.text(judge, tab, style);
    }
    const Rect inside = box.inset(14, 6);
    canvas.text(advised_view_ ? words.verdict(advice, *advised_view_) : words.verdict(advice, hand_in_play().cards),
                compose_follow_button(frame, inside.row(2, 52)), styles::lead);
    const std::string before = game::show_percent(advice.best().clears);
    const std::string after = game::show_percent(advice.clears);
    if (advice.first && before != after) {
        canvas.text(words("coach.first", {{"before", before}, {"after", after}}), inside.row(54, 24), styles::body);
    } else if (round_.phase == RoundPhase::Playing && !round_.hands[round_.active].total.bust) {
        canvas.text(words.chances(advice), inside.row(54, 24), styles::body);
    }
    canvas.text(words(text::key("legend", units_of(round_.rules))), inside.last_row(22),
                styles::note.in(palette::faint));
}

}  // namespace jokerjack::scenes
