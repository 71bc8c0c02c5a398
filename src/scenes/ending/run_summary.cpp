#include "run_summary.hpp"

#include "../parts/charts.hpp"
#include "../parts/item_art.hpp"

namespace jokerjack::scenes {

Rect place_in_line_up(Rect row, std::size_t slot, std::size_t count) {
    constexpr float gap_share = 0.14F;
    const float width =
        std::min(row.height * poster_size.x / poster_size.y, row.width / (real(count) * (1 + gap_share) - gap_share));
    const float height = width * poster_size.y / poster_size.x;
    const float from_middle = (real(slot) - (real(count) - 1) / 2) * width * (1 + gap_share);
    return Rect::around({row.centre().x + from_middle, row.bottom() - height / 2}, {width, height});
}

void compose_held(Frame& frame, const RunView& view, std::size_t slot, Rect box, const ui::Pose& pose) {
    const Joker& joker = view.jokers[slot];
    draw_shadow(frame.canvas, box.moved({2, 4}), pose);
    draw_joker(frame, joker, box, pose);
    explain(frame, "held-" + std::to_string(slot), box, joker_tip(frame.words, joker, *view.content));
}

void compose_best_hand(Frame& frame, const RunView& view, Rect box, float counted) {
    ui::Canvas& canvas = frame.canvas;
    plaque(canvas, box);
    const Rect inside = box.inset(14, 10);
    caption(canvas, frame.words("run-end.best-hand"), inside.row(0, 20), Align::Start);
    const Rect body = inside.last_row(inside.height - 24);
    const std::optional<ScoredHand>& best = view.best_hand;
    if (!best) return canvas.text(frame.words("run-end.no-hand"), body, styles::lead.in(palette::faint));

    const Rect figures = body.last_column(160);
    draw_small_hand(
        frame, best->cards,
        Rect::around(body.centre(), {body.width, std::min(body.height, 112.F)}).column(0, body.width - 168));
    const Points score = counted < 1 ? Points{static_cast<Wide>(as_double(best->score.value) * counted)} : best->score;
    const float middle = figures.height / 2;
    canvas.text(frame.words.name(best->ranking), figures.row(middle - 36, 30),
                styles::heading.in(palette::light_brass));
    canvas.text(show(score), figures.row(middle - 6, 44), styles::figure);
}

void compose_setup(Frame& frame, const RunView& view, Rect box) {
    plaque(frame.canvas, box);
    const Rect inside = box.inset(12, 5);
    draw_setup(frame, view.setup, inside.column(0, inside.height));
    const Rect lines = inside.after(inside.height + 10);
    frame.canvas.text(game::setup_name(view.setup, *view.content, frame.words), lines.row(0, lines.height / 2),
                      styles::body.bold().aligned(Align::Start));
    const RichText seed = frame.words("run.seed", {{"seed", tail_of(view.seed.text, 24)}});
    frame.canvas.text(seed, lines.last_row(lines.height / 2),
                      styles::body.in(palette::light_brass).aligned(Align::Start));
    explain(frame, "run-setup", box, setup_tip(view.setup, *view.content, frame.words));
}

void compose_chart(Frame& frame, const RunView& view, Rect box) {
    explain(frame, "about-chart", box, {frame.words("run-end.chart"), frame.words("run-end.legend")});
    plaque(frame.canvas, box);
    const bool has_room_for_title = box.height > 150;
    if (has_room_for_title)
        caption(frame.canvas, frame.words("run-end.chart"), box.inset(14, 10).row(0, 20), Align::Start);
    score_chart(frame, box.inset(3).last_row(box.height - (has_room_for_title ? 38.F : 6.F)), view.finished_tables);
}

std::string_view emblem_of_win(const RunView& view) {
    return view.won_at_high_finale() ? "emblems/high-finale" : "emblems/won";
}

RichText place_of(const TableRecord& table, const game::Wording& words) {
    return words("run.place", {{"ante", table.ante}, {"stage", words.of("stage", table.stage)}});
}

}  // namespace jokerjack::scenes
