#include "character.hpp"

#include <array>

#include "jokerjack/scenes/scene_manager.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float seconds_of_a_blink = 0.14F;
constexpr std::array seconds_between_blinks{3.4F, 5.1F, 0.2F, 4.3F, 2.7F, 5.8F, 3.9F};
constexpr float seconds_of_a_look = 1.6F;
constexpr float seconds_of_a_line = 4.5F;
constexpr float bubble_rate = 7;

/// From the bubble's nearest edge, a short way towards the mouth.
void draw_bubble_tail(ui::Canvas& canvas, Rect bubble, Vec mouth) {
    const Rect core = bubble.inset(16);
    const bool is_below = mouth.y > bubble.bottom() && mouth.x > bubble.x;
    const Vec root = is_below ? Vec{std::clamp(mouth.x, core.x, core.right()), bubble.bottom() - 2}
                              : Vec{bubble.x + 2, std::clamp(mouth.y, core.y, core.bottom())};
    const Vec half_width = is_below ? Vec{8, 0} : Vec{0, 8};
    const Vec way = mouth - root;
    canvas.polygon(std::array{root - half_width, root + half_width, root + way * (20 / std::hypot(way.x, way.y))},
                   palette::ivory);
}

}  // namespace

Expression Character::expression() const {
    if (look_left_ > 0) return look_;
    return mood_ == Expression::Calm && until_blink_ < 0 ? Expression::Blink : mood_;
}

void Character::feel(Expression mood) {
    mood_ = mood;
    look_left_ = 0;
}

void Character::flash(Expression look) {
    look_ = look;
    look_left_ = seconds_of_a_look;
}

void Character::say(std::string_view cue, std::size_t turn) {
    const auto& patterns = context_.session.resources().catalog(context_.session.language()).patterns;
    const std::string first = text::key("line", id_, cue);
    const auto nth = [&](std::size_t index) { return index == 0 ? first : first + "-" + std::to_string(index + 1); };
    std::size_t choices = 0;
    while (patterns.contains(nth(choices))) ++choices;
    if (choices == 0) return;
    line_ = nth(turn % choices);
    line_age_ = bubble_ = 0;
}

bool Character::update(ui::Tick tick) {
    const Expression before = expression();
    look_left_ = std::max(0.F, look_left_ - tick.real_seconds);
    until_blink_ -= tick.real_seconds;
    if (until_blink_ < -seconds_of_a_blink || tick.still || context_.scenes.ambience.player_is_away())
        until_blink_ = seconds_between_blinks[blinks_++ % seconds_between_blinks.size()];

    if (!context_.session.settings().spoken_lines) hush();
    line_age_ = std::min(seconds_of_a_line, line_age_ + tick.real_seconds);
    const float bubble_before = bubble_;
    ui::approach(bubble_, !line_.empty() && line_age_ < seconds_of_a_line ? 1 : 0, bubble_rate,
                 {tick.real_seconds, tick.still || line_.empty()});
    return expression() != before || bubble_ != bubble_before;
}

void Character::draw_speech(Frame& frame, Rect room, Vec mouth) const {
    if (line_.empty() || bubble_ == 0) return;
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    ui::Canvas& canvas = frame.canvas;
    const RichText words = frame.words(line_).plain();
    const ui::TextStyle style = styles::body.in(palette::lacquer);
    const float height = std::clamp(canvas.measure(words, room.width - 16, style).y + 16, 40.F, room.height);
    const float top = std::clamp(mouth.y - height * 0.7F, room.y, room.bottom() - height);
    const Rect bubble{room.x, top + 8 * (1 - ui::ease_out(bubble_)), room.width, height};
    const float opacity = std::exchange(canvas.opacity, canvas.opacity * bubble_);
    canvas.fill(bubble.moved({2, 3}), palette::black.faded(0.35F), 9);
    canvas.fill(bubble, palette::ivory, 9);
    draw_bubble_tail(canvas, bubble, mouth);
    canvas.text(words, bubble.inset(8, 4), style);
    canvas.opacity = opacity;
}

}  // namespace jokerjack::scenes
