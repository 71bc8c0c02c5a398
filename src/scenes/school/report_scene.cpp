// How a drill or the exam has gone, each skill apart.

#include "../parts/effects.hpp"
#include "school_scene.hpp"

namespace jokerjack::scenes::school {
namespace {

constexpr Rect marks_row{classroom.x, 200, classroom.width, 250};

class ReportScene final : public SchoolScene {
public:
    ReportScene(Context& context, SharedSchool shared, SchoolStep drilled)
        : SchoolScene(context, std::move(shared), drilled),
          marks_(school().drill()->marks()),
          lines_(school().drill()->report(session().words())),
          passed_(school().drill()->passed()) {
        context.play(passed_ ? "cleared" : "push");
        if (!passed_) return;
        teacher().feel(Expression::Pleased);
        for (const int i : {0, 1, 2}) effects_.sparks(marks_row.cell(i, 3).centre(), 30, palette::money, 620);
    }
    [[nodiscard]] std::string_view name() const override { return "school-report"; }

    void compose(Frame& frame) override {
        ui::Canvas& canvas = frame.canvas;
        paint_room(frame);
        compose_sidebar(frame, "course", [this] { go_to_course(); });
        const game::StepCard card = school().card(step(), frame.words);
        const Rect slate = compose_slate(frame, passed_ ? palette::good : palette::brass);
        canvas.text(lines_.front(), slate.row(8, 66), styles::figure.display());
        canvas.text(line(frame, "mark", {{"mark", card.mark}}), slate.last_row(54), styles::lead);
        canvas.picture(passed_ ? "emblems/won" : "emblems/school",
                       Rect::around(sidebar_room.row(60, 180).centre(), {180, 180}));
        canvas.text(card.standing, sidebar_room.row(256, 56), styles::lead.bold());

        const Rect row =
            Rect::around(marks_row.centre(), {std::min(marks_row.width, 320 * real(marks_.size())), marks_row.height});
        for (std::size_t i = 0; i < marks_.size(); ++i) draw_mark(frame, marks_[i], row.cell(i, marks_.size(), 16));

        RichText more;
        for (const RichText& remark : std::span(lines_).subspan(1 + marks_.size()))
            more += (more.empty() ? "" : "\n") + remark;
        if (!more.empty()) {
            const Rect box = Rect::around({classroom.centre().x, 545},
                                          {760, std::min(150.F, canvas.measure(more, 720, styles::lead).y + 28)});
            plaque(canvas, box);
            canvas.text(more, box.inset(20, 8), styles::lead);
        }
        compose_buttons(frame);
        effects_.draw(frame);
    }

private:
    bool animate(ui::Tick tick) override { return effects_.update(tick); }

    static void draw_mark(Frame& frame, const game::Marking& marking, Rect box) {
        ui::Canvas& canvas = frame.canvas;
        canvas.aside(game::describe(marking, frame.words));
        const auto heard = canvas.hearing(ui::Heard::Never);
        panel(canvas, box);
        const Rect inside = box.inset(30, 22);
        canvas.text(frame.words.of("school.skill", marking.skill), inside.row(4, 40),
                    styles::heading.in(palette::light_brass));
        canvas.text(game::show_share(marking.percent() / 100.), inside.row(56, 60),
                    styles::figure.in(marking.reached() ? palette::good : palette::warning));
        draw_marking(canvas, inside.row(132, 14), marking);
        canvas.text(tally_of(frame, marking), inside.row(158, 40), styles::body);
    }

    void compose_buttons(Frame& frame) {
        const std::optional<SchoolStep> next = school().next_step();
        std::vector<Button> row{
            {.id = "study", .label = line(frame, "study"), .press = [this] { go_to_lesson(step()); }},
            {.id = "again", .label = line(frame, "again"), .press = [this] { go_to_drill(); }}};
        if (passed_) {
            row.push_back({.id = "go-on",
                           .label = next ? school().card(*next, frame.words).title + " →" : line(frame, "course"),
                           .press = [this, next] { next ? go_to_lesson(*next) : go_to_course(); }});
        }
        row.back().is_default = true;
        row.back().look = Look::Brass;
        const Rect foot = Rect::around({classroom.centre().x, 676}, {300 * real(row.size()), 56});
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i].box = foot.cell(i, row.size(), 14);
            if (!row[i].is_default) row[i].action = nth_choice(i);
            button(frame, row[i]);
        }
    }

    std::vector<game::Marking> marks_;
    std::vector<RichText> lines_;
    bool passed_;
    Effects effects_;
};

}  // namespace

ScenePointer report_scene(Context& context, SharedSchool school, SchoolStep step) {
    return std::make_unique<ReportScene>(context, std::move(school), step);
}

}  // namespace jokerjack::scenes::school
