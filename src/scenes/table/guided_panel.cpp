#include "guided_panel.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "../guided_navigation.hpp"
#include "../parts/hints.hpp"
#include "../parts/layout.hpp"
#include "../parts/run_sidebar.hpp"

namespace jokerjack::scenes {
namespace {

/// The guided table has two joker slots and none for tricks, which leaves the rest of the rack free.
constexpr Rect guided_words_box{522, 14, 618, 142};
constexpr Rect guided_points_box{30, 28, 236, 168};
constexpr ui::TextStyle guided_words_style = ui::TextStyle{styles::subhead.size}.aligned(Align::Start).at_top();
constexpr Rect guided_skip_box = layout::advice_button;
/// The pointer bobs for this long and then rests, so that a player who is away costs nothing.
constexpr float seconds_of_beckoning = 4;

const ui::Control* last_control(const Frame& frame, const std::function<bool(const ui::Control&)>& matches) {
    const std::vector<ui::Control>& controls = frame.controls.all();
    const auto found = std::find_if(controls.rbegin(), controls.rend(), matches);
    return found == controls.rend() ? nullptr : &*found;
}

}  // namespace

void GuidedPanel::catch_up() {
    refused_.reset();
    age_ = 0;
}

void GuidedPanel::object_to(const Command& command) {
    refused_ = command;
    age_ = 0;
}

void GuidedPanel::adapt(Button& spec, const Command& command) const {
    spec.is_default = spec.advised;
    if (!scene_.busy() && scene_.context().session.check_rules(command).allowed()) spec.why_not = {};
}

bool GuidedPanel::update(ui::Tick tick) {
    const bool was_beckoning = age_ < seconds_of_beckoning;
    age_ = tick.still ? seconds_of_beckoning : std::min(seconds_of_beckoning, age_ + tick.real_seconds);
    return was_beckoning;
}

bool GuidedPanel::asks_to_skip(const ui::Input& input, const ui::InputMap& map, const ui::Viewport& viewport) {
    const auto* click = std::get_if<ui::PointerDown>(&input);
    return click != nullptr ? guided_skip_box.contains(viewport.to_stage(click->pixel))
                            : map.means(input, InputAction::Back);
}

void GuidedPanel::compose(Frame& frame) {
    if (!scene_.busy() || step_.words.empty()) step_ = frame.context.session.guided_step();
    compose_points(frame);
    compose_words(frame);
    if (!scene_.busy()) {
        compose_spotlight(frame);
        compose_pointer(frame);
    }
    if (!step_.wanted) return;
    button(frame, {.id = "skip-guided",
                   .box = guided_skip_box,
                   .label = frame.words("guided.skip"),
                   .press = [&context = frame.context] { leave_guided_table(context); },
                   .action = InputAction::Back});
}

void GuidedPanel::compose_way_on(Frame& frame, Button forward) const {
    const game::PublicSession& session = frame.context.session;
    forward.id = "finish-guided";
    forward.label = frame.words(session.run_in_progress()          ? "guided.resume-run"
                                : session.saved_table() == nullptr ? "guided.start-run"
                                                                   : "menu.main-menu");
    forward.action = InputAction::Back;
    forward.press = [&context = scene_.context()] {
        for (const Hint taught : {Hint::Ranking, Hint::Rescue, Hint::Order}) mark_seen(context.session, taught);
        leave_guided_table(context);
    };
    button(frame, forward);
}

void GuidedPanel::compose_points(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    canvas.text(frame.words("guided.title"), guided_points_box.row(0, 32), styles::heading);
    canvas.text(frame.words("guided.for-nothing"), guided_points_box.row(32, 18), styles::note.in(palette::faint));
    Rect row = guided_points_box.row(54, 23);
    for (const game::GuidedPoint point : all<game::GuidedPoint>()) {
        const bool done = point < step_.point || !step_.wanted;
        const bool now = point == step_.point && !done;
        const Vec mark{row.x + 12, row.centre().y};
        if (now) canvas.fill(row, palette::midnight, 5);
        if (done) {
            canvas.line(mark + Vec{-5, 0}, mark + Vec{-1, 4}, palette::good, 2);
            canvas.line(mark + Vec{-1, 4}, mark + Vec{6, -5}, palette::good, 2);
        } else {
            canvas.ring(mark, 4, now ? palette::light_brass : palette::dull_brass, 2);
        }
        canvas.text(frame.words.of("guided.point", point), row.after(26),
                    styles::note.bold().in(now ? palette::ivory : palette::faint).aligned(Align::Start));
        row.y += row.height;
    }
}

void GuidedPanel::compose_words(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const Colour ground = palette::midnight.towards(palette::black, 0.35F);
    canvas.fill(guided_words_box.moved({3, 5}), palette::black.faded(0.4F), 10);
    canvas.fill(guided_words_box, {ground, ground.towards(palette::black, 0.5F)}, 10);
    canvas.outline(guided_words_box, palette::light_brass, 2, 10);
    const Rect inside = guided_words_box.inset(18, 8);
    canvas.text(step_.wanted ? frame.words.of("guided.point", step_.point) : frame.words("guided.done"),
                inside.row(0, 34), styles::heading.in(palette::light_brass).aligned(Align::Start));
    // What has been done fades while it is played out, so that the next words are seen to be new.
    canvas.opacity = scene_.busy() ? 0.35F : 1;
    canvas.text(step_.words, inside.last_row(inside.height - 36), guided_words_style);
    canvas.opacity = 1;

    if (!refused_ || scene_.busy()) return;
    const Rect box = Rect::around(layout::middle.centre() - Vec{0, 6}, {layout::middle.width, 70});
    plaque(canvas, box, palette::warning);
    canvas.text(frame.context.session.why_not_guided(*refused_), box.inset(14, 4), styles::lead);
}

void GuidedPanel::compose_spotlight(Frame& frame) const {
    const auto light = [&](Rect box) {
        frame.canvas.outline(box.inset(-6), palette::money.faded(0.3F), 3, 10);
        frame.canvas.outline(box.inset(-3), palette::money, 2, 8);
    };
    switch (step_.spotlight) {
        case game::Spotlight::Nothing: break;
        case game::Spotlight::Target: light(RunSidebar::score_area); break;
        case game::Spotlight::Preview: light(RunSidebar::free_area); break;
        case game::Spotlight::Discards: light(RunSidebar::discards_area); break;
    }
}

void GuidedPanel::compose_pointer(Frame& frame) const {
    const ui::Control* target = last_control(frame, [](const ui::Control& control) { return control.is_default; });
    if (target == nullptr) return;
    const Rect box = target->box;
    const bool from_below = box.centre().y < layout::middle.y;
    const float away = from_below ? 1 : -1;
    const float bob = 7 * std::abs(std::sin(age_ * 1.5F * std::numbers::pi_v<float>));
    // Under a joker it clears the tag of what that adds, and over a button the key's badge.
    const Vec tip = from_below ? Vec{box.centre().x, box.bottom() + (target->drag ? 32.F : 9.F) + bob}
                               : Vec{box.x + std::min(box.width / 2, 44.F), box.y - 9 - bob};
    const auto wedge = [&](Vec point, float size, Colour colour) {
        frame.canvas.polygon(
            std::array{point, point + Vec{-0.8F * size, away * size}, point + Vec{0.8F * size, away * size}}, colour);
    };
    wedge(tip - Vec{0, 3 * away}, 27, palette::lacquer);
    wedge(tip, 22, palette::good);

    if (!target->drag) return;
    const RichText how = frame.words("guided.drag");
    const Vec size = frame.canvas.measure(how, 1e4F, styles::body) + Vec{20, 8};
    const Rect tag{box.x, box.bottom() + 68, size.x, size.y};
    plaque(frame.canvas, tag, palette::good);
    frame.canvas.text(how, tag, styles::body);
}

}  // namespace jokerjack::scenes
