// The school's front door: the six steps, and the table and counting system that they are for.

#include "../parts/house_rules.hpp"
#include "figures.hpp"
#include "jokerjack/storage/count_file.hpp"

namespace jokerjack::scenes {
namespace school {
namespace {

/// The one beside that with this id, going round at the ends.
template <class Item>
const Item& beside(const std::vector<Item>& items, const std::string& id, int way) {
    const auto place = static_cast<std::size_t>(std::ranges::find(items, id, &Item::id) - items.begin());
    return items[(place + (way > 0 ? 1 : items.size() - 1)) % items.size()];
}

void draw_fan(Frame& frame, Vec centre, const std::vector<std::optional<Card>>& cards) {
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const float out = real(i) - real(cards.size() - 1) / 2;
        draw_shaded_card(frame, cards[i], card_box(centre + Vec{30 * out, 3 * out * out}, 74), {.degrees = 9 * out});
    }
}

void draw_step_picture(Frame& frame, SchoolStep step, Vec centre) {
    using enum Rank;
    using enum Suit;
    switch (step) {
        case SchoolStep::Strategy: return draw_fan(frame, centre, {Card{Ace, Spades}, Card{Seven, Hearts}});
        case SchoolStep::RunningCount:
            return draw_fan(frame, centre,
                            {Card{Two, Clubs}, Card{King, Hearts}, Card{Five, Spades}, Card{Eight, Diamonds}});
        case SchoolStep::TrueCount:
            for (const int fifths : {1, 2, 4})
                draw_tray(frame.canvas, {fifths, 5},
                          Rect::around(centre + Vec{62 * real(fifths / 2 - 1), 0}, {54, 82}));
            return;
        case SchoolStep::Deviations:
            return draw_fan(frame, centre, {Card{Queen, Spades}, Card{Six, Diamonds}, std::nullopt});
        case SchoolStep::Betting:
            for (const int stack : {0, 1, 2})
                draw_chip_stacks(frame.canvas, centre + Vec{62 * real(stack - 1), 16},
                                 Decimal::whole(std::array{1, 10, 400}[static_cast<std::size_t>(stack)]));
            return;
        case SchoolStep::Exam: return frame.canvas.picture("emblems/school", Rect::around(centre, {84, 84}));
    }
}

class CourseScene final : public SchoolScene {
public:
    CourseScene(Context& context, SharedSchool shared)
        : SchoolScene(context, std::move(shared), SchoolStep::Strategy),
          tables_(game::school_tables(session().resources(), session().casino_rules())),
          counts_(storage::count_systems(session().resources())) {
        prepare();
    }
    [[nodiscard]] std::string_view name() const override { return "school"; }

    void compose(Frame& frame) override {
        paint_room(frame);
        compose_choices(frame);
        const Rect slate = compose_slate(frame);
        if (school().is_prepared(step())) {
            frame.canvas.text(school().house_edge(frame.words), slate, styles::lead.aligned(Align::Start));
        } else {
            frame.canvas.text(line(frame, "house-wins"), slate.row(0, 96), styles::lead.aligned(Align::Start));
            compose_progress(frame, slate.last_row(34));
        }
        const Rect tiles = classroom.last_row(classroom.height - 176);
        for (const SchoolStep one_step : all<SchoolStep>()) {
            const std::size_t i = index_of(one_step);
            compose_tile(frame, one_step, tiles.row(real(i >= 3) * 268, 252).cell(i % 3, 3, 14));
        }
    }

private:
    void compose_choices(Frame& frame) {
        ui::Canvas& canvas = frame.canvas;
        panel(canvas, sidebar);
        const Rect inside = sidebar.inset(18);
        canvas.text(frame.words("school.name"), inside.inset(10, 0).row(6, 80), styles::title.in(palette::light_brass));
        canvas.picture("ornaments/divider", Rect::around({inside.centre().x, inside.y + 98}, {220, 13}));
        const auto chooser = [&](const std::string& id, float top, const std::string& value,
                                 std::function<void(int)> change) {
            caption(canvas, line(frame, id), inside.row(top, 22));
            stepper(frame, {id, inside.row(top + 24, 46).moved({-8, 0}), {}, head_of(value, 24), std::move(change)});
            canvas.aside(line(frame, id), inside.row(top + 24, 46).inset(50, 0));
        };
        chooser("count", 112, school().count().name, [this](int way) {
            school().choose_count(beside(counts_, school().count().id, way));
            prepare();
        });
        chooser("table", 194, frame.words.name(school().table()).plain(), [this](int way) {
            school().choose_table(beside(tables_, school().table().id, way));
            prepare();
        });
        const bool is_own = school().table().id == "casino";
        {
            const auto heard = canvas.hearing(ui::Heard::OnRequest);
            draw_house_rules(canvas, frame.words.house_rules(school().table().rules),
                             inside.row(276, is_own ? 262 : 320), palette::ivory);
            if (is_own) canvas.text(line(frame, "own-rules"), inside.row(540, 56), styles::note.in(palette::faint));
        }
        button(frame, {.id = "back",
                       .box = inside.inset(14, 0).last_row(44).moved({0, -4}),
                       .label = frame.words("menu.main-menu"),
                       .press = [this] { context().scenes.switch_to(menu_scene(context())); },
                       .action = InputAction::Back});
    }

    void compose_tile(Frame& frame, SchoolStep shown, Rect place) {
        ui::Canvas& canvas = frame.canvas;
        const game::StepCard card = school().card(shown, frame.words);
        const bool is_open = card.closed.empty();
        const bool is_next = shown == school().next_step().value_or(SchoolStep::Strategy);
        const InputAction key = nth_choice(index_of(shown));
        const ui::ControlState state = frame.controls.add({.id = "step-" + std::string(name_of(shown)),
                                                           .box = place,
                                                           .press = [this, shown] { go_to_lesson(shown); },
                                                           .enabled = is_open,
                                                           .is_default = is_next,
                                                           .action = key});
        const bool lit = is_open && state.hovered;
        const Rect box = place.moved({0, lit ? -3.F : 0.F});
        canvas.fill(place.moved({2, 4}), palette::black.faded(0.35F), 12);
        canvas.fill(box, {lit ? Colour::hex(0x38302A) : palette::lacquer_sheen, palette::lacquer}, 12);
        canvas.outline(box, lit || is_next ? palette::light_brass : palette::dull_brass, is_next ? 3 : 1, 12);
        const Rect inside = box.inset(16, 12);

        canvas.opacity = is_open ? 1 : 0.35F;
        draw_step_picture(frame, shown, inside.row(0, 90).centre());
        canvas.opacity = 1;
        canvas.text(card.title, inside.row(92, 34),
                    styles::heading.in(is_open ? palette::light_brass : palette::faint));
        if (!is_open) return canvas.text(card.closed, inside.last_row(100), styles::body.in(palette::faint));

        canvas.text(card.summary, inside.row(126, 24), styles::body);
        canvas.text(line(frame, "mark", {{"mark", card.mark}}), inside.row(151, 38), styles::note.in(palette::faint));
        const Colour colour = card.record.passed ? palette::good : palette::brass;
        meter(canvas, inside.row(193, 8), real(card.record.best) / 100, colour);
        canvas.text(card.standing, inside.last_row(24), styles::body.bold());
        if (card.record.passed) canvas.picture("emblems/won", {box.x + 10, box.y + 10, 48, 48});
        key_cap(frame, box, key, state.takes_enter);
    }

    std::vector<game::TableSpec> tables_;
    std::vector<CountSystem> counts_;
};

}  // namespace

ScenePointer course_scene(Context& context, SharedSchool school) {
    return std::make_unique<CourseScene>(context, std::move(school));
}

}  // namespace school

ScenePointer school_scene(Context& context) {
    game::PublicSession& session = context.session;
    const storage::SchoolRecord& record = session.profile().school;
    context.host.choose_music("shop");
    return school::course_scene(
        context, std::make_shared<game::School>(
                     game::school_table(session.resources(), session.casino_rules(), record),
                     game::school_count(session.resources(), record), record,
                     [&session](const storage::SchoolRecord& changed) { session.keep_school(changed); }));
}

}  // namespace jokerjack::scenes
