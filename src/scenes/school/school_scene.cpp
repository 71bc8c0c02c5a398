#include "school_scene.hpp"

namespace jokerjack::scenes::school {

SchoolScene::SchoolScene(Context& context, SharedSchool school, SchoolStep step)
    : Scene(context),
      school_(std::move(school)),
      step_(step),
      teacher_(context, step == SchoolStep::Exam ? "examiner" : "nadia") {}

void SchoolScene::prepare() {
    work_.forget();
    if (!school_->is_prepared(step_)) work_.ask_with_progress(school_->preparation(step_));
}

bool SchoolScene::update(ui::Tick tick) {
    bool changed = watch_.changed(work_.pending(), work_.percent_done());
    if (const game::Prepared* done = work_.answer()) {
        school_->take(*done);
        work_.forget();
        changed = true;
    }
    changed |= teacher_.update(tick);
    return animate(tick) || changed;
}

void SchoolScene::compose_progress(Frame& frame, Rect box) const {
    if (const std::string* cause = work_.failure()) return report_failure(frame, box, "school.window.failed", *cause);
    const float share = real(work_.percent_done()) / 100;
    const auto heard = frame.canvas.hearing(ui::Heard::OnRequest);
    frame.canvas.text(game::show_share(share), box.last_row(24).last_column(60), styles::body.in(palette::faint));
    meter(frame.canvas, box.last_row(24).column(0, box.width - 64).inset(0, 7), share);
}

void SchoolScene::go_to_course() const {
    context().scenes.switch_to(course_scene(context(), school_));
}

void SchoolScene::go_to_lesson(SchoolStep step) const {
    context().scenes.switch_to(lesson_scene(context(), school_, step));
}

void SchoolScene::go_to_drill() const {
    context().play("shuffle");
    context().scenes.switch_to(drill_scene(context(), school_, step_));
}

void SchoolScene::go_to_report() const {
    context().scenes.switch_to(report_scene(context(), school_, step_));
}

void SchoolScene::paint_room(Frame& frame) {
    frame.canvas.backdrop("school", [&] { paint_felt(frame.canvas, green_felt, {classroom.centre().x, 340}); });
}

void SchoolScene::compose_sidebar(Frame& frame, std::string_view back_key, Callback back) const {
    ui::Canvas& canvas = frame.canvas;
    panel(canvas, sidebar);
    const Rect inside = sidebar.inset(18);
    const int number = static_cast<int>(index_of(step_)) + 1;
    caption(canvas, line(frame, "step", {{"number", number}}), inside.inset(16, 0).row(4, 20));
    canvas.text(school_->card(step_, frame.words).title, inside.row(26, 66), styles::heading.in(palette::light_brass));
    {
        const auto heard = canvas.hearing(ui::Heard::OnRequest);
        const RichText table = head_of(frame.words.name(school_->table()).plain(), 24);
        canvas.text(step_ == SchoolStep::Strategy ? table : table + " · " + head_of(school_->count().name, 16),
                    inside.row(90, 34), styles::note.in(palette::faint));
    }
    button(frame, {.id = "back",
                   .box = inside.inset(14, 0).last_row(44).moved({0, -4}),
                   .label = line(frame, back_key),
                   .press = std::move(back),
                   .action = InputAction::Back});
}

void SchoolScene::draw_teacher(Frame& frame, Rect box) const {
    draw_portrait(frame.canvas, teacher_.id(), box, teacher_.expression());
}

Rect SchoolScene::compose_slate(Frame& frame, Colour edge) const {
    const Rect slate{classroom.x + 142, 14, classroom.width - 142, 156};
    draw_teacher(frame, {classroom.x + 2, slate.y, 130, 156});
    draw_slate(frame.canvas, slate, edge);
    return slate.inset(22, 13);
}

void SchoolScene::compose_pace(Frame& frame, Rect box) const {
    constexpr int notch = 10;
    caption(frame.canvas, line(frame, "pace"), box.row(0, 22));
    const int pace = school_->record().pace;
    stepper(frame, {"pace", box.last_row(38).moved({-8, 0}), {}, std::to_string(pace), [this, pace](int way) {
                        school_->set_pace(pace + notch * way);
                    }});
    frame.canvas.aside(line(frame, "pace"), box.last_row(38).inset(50, 0));
}

RichText line(const Frame& frame, std::string_view id, const text::Arguments& arguments) {
    return frame.words(text::key("school.window", id), arguments);
}

void draw_slate(ui::Canvas& canvas, Rect box, Colour edge) {
    canvas.fill(box.moved({2, 4}), palette::black.faded(0.35F), 8);
    canvas.fill(box, {Colour::hex(0x4A2F1B), Colour::hex(0x2B1A0F)}, 8);
    canvas.fill(box.inset(7), {Colour::hex(0x19211F), Colour::hex(0x0D1210)}, 3);
    canvas.outline(box.inset(7), edge, edge == palette::brass ? 1 : 2, 3);
    canvas.outline(box, palette::dull_brass, 1, 8);
}

void draw_marking(ui::Canvas& canvas, Rect bar, const game::Marking& marking) {
    const Colour colour = marking.reached() ? palette::good : palette::warning;
    meter(canvas, bar, real(marking.percent()) / 100, {colour, colour.towards(palette::black, 0.3F)});
    canvas.fill(bar.inset(0, -4).column(bar.width * real(marking.needed) / 100 - 1, 2), palette::ivory);
}

RichText tally_of(const Frame& frame, const game::Marking& marking) {
    return line(
        frame, "tally",
        {{"right", marking.right}, {"asked", marking.asked}, {"needed", game::show_share(marking.needed / 100.)}});
}

void draw_shaded_card(Frame& frame, std::optional<Card> card, Rect box, const ui::Pose& pose) {
    draw_shadow(frame.canvas, box.moved({2, 4}), pose);
    draw_card(frame, card, Side::Dealer, box, pose);
}

Rect card_box(Vec centre, float height) {
    return Rect::around(centre, card_size * (height / card_size.y));
}

}  // namespace jokerjack::scenes::school
