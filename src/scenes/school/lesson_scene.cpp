// A step before its drill: the page of explanation, and the figures to study.

#include "../parts/chart_grids.hpp"
#include "figures.hpp"
#include "ramp_editor.hpp"

namespace jokerjack::scenes::school {
namespace {

enum class Leaf : std::uint8_t { Page, Chart, Map, Tags, Trays, Indices, Ramp };
constexpr auto names(Leaf /*tag*/) {
    return ids("page", "chart", "map", "tags", "trays", "indices", "ramp");
}

std::vector<Leaf> leaves_of(SchoolStep step) {
    using enum Leaf;
    if (step == SchoolStep::Strategy) return {Page, Chart, Map};
    if (step == SchoolStep::Exam) return {Page, Chart, Tags, Indices, Ramp};
    return {Page, EnumMap<SchoolStep, Leaf>{{Map, Tags, Trays, Indices, Ramp}}[step]};
}

class LessonScene final : public SchoolScene {
public:
    LessonScene(Context& context, SharedSchool shared, SchoolStep taught)
        : SchoolScene(context, std::move(shared), taught), leaves_(leaves_of(taught)) {
        if (taught != SchoolStep::Exam && school().card(taught, session().words()).record.tries > 0)
            open_ = leaves_.size() - 1;
        prepare();
    }
    [[nodiscard]] std::string_view name() const override { return "lesson"; }

    void compose(Frame& frame) override {
        paint_room(frame);
        compose_sidebar(frame, "course", [this] { go_to_course(); });
        compose_standing(frame);
        const Rect sheet = classroom.row(58, 572);
        panel(frame.canvas, sheet);
        if (school().is_prepared(step())) {
            compose_leaf(frame, sheet.inset(28, 22));
        } else {
            const Rect middle = Rect::around(sheet.centre(), {600, 150});
            frame.canvas.text(frame.words.of("school.window.preparing",
                                             step() <= SchoolStep::Deviations ? step() : SchoolStep::Betting),
                              middle.row(0, 80), styles::lead);
            compose_progress(frame, middle.last_row(56));
        }
        compose_buttons(frame);
    }

private:
    void compose_standing(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const game::StepCard card = school().card(step(), frame.words);
        draw_teacher(frame, Rect::around(sidebar_room.row(4, 216).centre(), {180, 216}));
        const Rect box = sidebar_room.row(232, 150);
        well(canvas, box);
        const Rect inside = box.inset(12, 8);
        canvas.text(line(frame, "mark", {{"mark", card.mark}}), inside.row(0, 84), styles::body);
        meter(canvas, inside.row(92, 8), real(card.record.best) / 100,
              card.record.passed ? palette::good : palette::brass);
        canvas.text(card.standing, inside.last_row(28), styles::body.bold());
        if (step() == SchoolStep::RunningCount) compose_pace(frame, sidebar_room.row(394, 62));
    }

    void turn_to(std::size_t leaf) {
        open_ = leaf % leaves_.size();
        // The page tells of the ramp, which may have changed.
        page_.clear();
    }

    void compose_buttons(Frame& frame) {
        const bool ready = school().is_prepared(step());
        const Rect tabs = classroom.row(10, 40).column(0, std::min(classroom.width, 220 * real(leaves_.size())));
        for (std::size_t i = 0; i < leaves_.size(); ++i) {
            const Rect box = tabs.cell(i, leaves_.size(), 8);
            button(frame, {.id = "tab-" + std::string(name_of(leaves_[i])),
                           .box = box,
                           .label = frame.words.of("school.window.leaf", leaves_[i]),
                           .press = [this, i] { turn_to(i); },
                           .look = i == open_ ? Look::Jade : Look::Lacquer,
                           .action = nth_choice(i)});
            if (i == open_) frame.canvas.aside(frame.words("speech.chosen"), box);
        }
        frame.controls.add_shortcut(InputAction::NextPage, [this] { turn_to(open_ + 1); });
        frame.controls.add_shortcut(InputAction::PreviousPage, [this] { turn_to(open_ + leaves_.size() - 1); });

        // A drill asks about its figure, so that is the way on from the page.
        const bool reads_on = open_ == 0 && step() != SchoolStep::Exam;
        button(frame, {.id = reads_on ? "read-on" : "start",
                       .box = Rect::around(classroom.last_row(56).centre(), {380, 56}),
                       .label = reads_on ? frame.words.of("school.window.leaf", leaves_[1]) + " →"
                                         : line(frame, step() == SchoolStep::Exam ? "start-exam" : "start"),
                       .press = [this, reads_on] { reads_on ? turn_to(1) : go_to_drill(); },
                       .look = Look::Brass,
                       .is_default = true,
                       .detail = !reads_on && step() == SchoolStep::Betting && ramp_ && !ramp_->meets_its_goals()
                                     ? line(frame, "unsound")
                                     : RichText(),
                       .waiting = !ready});
    }

    void compose_leaf(Frame& frame, Rect area) {
        switch (leaves_[open_]) {
            case Leaf::Page: return draw_page(frame, area.inset(22, 6));
            case Leaf::Chart: {
                const game::ChartSheet sheet = game::lay_out(school().chart(), frame.words);
                return draw_chart(frame.canvas, sheet, sheet.grids, area, ChartMedium::Screen);
            }
            case Leaf::Map:
                if (!map_) map_ = school().weakness_map();
                return draw_weakness_map(frame, *map_, area);
            case Leaf::Tags:
                frame.canvas.text(line(frame, "tags", {{"system", school().count().name}}),
                                  area.inset(20, 0).row(0, 44), styles::lead);
                return draw_tag_rows(frame, school().tags(), area.last_row(area.height - 54));
            case Leaf::Trays:
                frame.canvas.text(line(frame, "trays"), area.inset(20, 0).row(0, 50), styles::lead);
                return draw_sample_trays(frame, school().table().rules.decks, area.last_row(area.height - 50));
            case Leaf::Indices:
                frame.canvas.text(line(frame, school().count().is_balanced() ? "by-true-count" : "by-running-count"),
                                  area.inset(20, 0).row(0, 30), styles::lead);
                return draw_deviations(frame, school().deviations(frame.words), area.last_row(area.height - 40));
            case Leaf::Ramp:
                if (!ramp_) ramp_.emplace(school(), context());
                return ramp_->compose(frame, area);
        }
    }

    /// All paragraphs are of one size: the largest at which the page fits.
    void draw_page(Frame& frame, Rect area) {
        if (page_.empty()) page_ = school().page(step(), frame.words);
        ui::Canvas& canvas = frame.canvas;
        const Rect column = area.after(26);
        const auto spare_room = [&](const ui::TextStyle& style) {
            float spare = column.height;
            for (const RichText& paragraph : page_) spare -= canvas.measure(paragraph, column.width, style).y;
            return spare / real(page_.size());
        };
        constexpr std::array sizes{styles::lead,           styles::lead.up_to(22),
                                   styles::lead.up_to(19), styles::body.up_to(17.5F),
                                   styles::body.up_to(16), styles::note.up_to(14)};
        const ui::TextStyle style = *std::find_if(sizes.begin(), sizes.end() - 1,
                                                  [&](const ui::TextStyle& size) { return spare_room(size) >= 10; });
        const float gap = std::clamp(spare_room(style), 0.F, 34.F);
        float top = (spare_room(style) - gap) * real(page_.size()) / 2 + gap / 2;
        for (const RichText& paragraph : page_) {
            const Rect box = column.row(top, canvas.measure(paragraph, column.width, style).y);
            const Vec at{area.x + 5, box.y + canvas.measure("A", 100, style).y / 2};
            canvas.polygon(std::array{at + Vec{-5, 0}, at + Vec{0, -7}, at + Vec{5, 0}, at + Vec{0, 7}},
                           palette::brass);
            canvas.text(paragraph, box, style.aligned(Align::Start).at_top());
            top += box.height + gap;
        }
    }

    std::vector<Leaf> leaves_;
    std::size_t open_ = 0;
    // These take a while to make, so each is kept once it has been shown.
    std::vector<RichText> page_;
    std::optional<game::WeaknessMap> map_;
    std::optional<RampEditor> ramp_;
};

}  // namespace

ScenePointer lesson_scene(Context& context, SharedSchool school, SchoolStep step) {
    return std::make_unique<LessonScene>(context, std::move(school), step);
}

}  // namespace jokerjack::scenes::school
