// A hundred times the target: the bar runs out of the sidebar and off the screen, and the house is buried in chips.

#include <cmath>
#include <numbers>

#include "../parts/layout.hpp"
#include "../parts/light.hpp"
#include "../parts/run_sidebar.hpp"
#include "celebration.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float bar_speed = 1500;
constexpr float seconds_of_rolling = 1.1F;
constexpr float flag_goes_up = 1.9F;
constexpr int quips = 6;
constexpr Vec heap_size{320, 170};
constexpr Vec limb_size{120, 150};
constexpr float left_heap = 420;
constexpr float right_heap = 1040;

/// A picture that swings about the middle of its lower edge.
void draw_limb(ui::Canvas& canvas, std::string_view picture, Vec root, float degrees) {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    canvas.picture(picture, Rect::around(root + Vec{std::sin(angle), -std::cos(angle)} * (limb_size.y / 2), limb_size),
                   {.degrees = degrees});
}

}  // namespace

bool Celebration::has_rammed_the_cards() const {
    return has_reached(Acclaim::Absurd) && RunSidebar::score_bar.right() + bar_speed * age_ > layout::dealer_cards.x;
}

void Celebration::draw_runaway_bar(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const Rect home = RunSidebar::score_bar;
    const float tip = std::min(home.right() + bar_speed * age_, canvas.viewport().whole_window().right() + 40);
    const float y = home.centre().y;
    canvas.picture("ornaments/breach", Rect::around({layout::sidebar.right() + 4, y}, {64, 72}));
    canvas.fill(home.column(home.width, tip - home.right()).inset(0, -2), palette::lacquer);
    canvas.fill(home.column(home.width, tip - home.right()), palette::good);
    canvas.polygon(std::array{Vec{tip, y - 18}, Vec{tip + 34, y}, Vec{tip, y + 18}}, palette::good);
}

void Celebration::draw_buried_house(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const float floor = canvas.viewport().whole_window().bottom();
    const float top = floor - heap_size.y * eased(0.5F, 2.2F);
    const float sunk = limb_size.y * (1 - eased(flag_goes_up, 0.5F));
    if (age_ > flag_goes_up) {
        draw_limb(canvas, "ornaments/legs", {left_heap, top + 46 + sunk}, -8 + 7 * ambience_of(frame).wave(0.45F));
        draw_limb(canvas, "ornaments/white-flag", {right_heap + 10, top + 34 + sunk},
                  4 + 13 * ambience_of(frame).wave(1.1F));
    }
    for (const float x : {left_heap, right_heap})
        canvas.picture("ornaments/heap", {x - heap_size.x / 2, top, heap_size.x, heap_size.y});
}

void Celebration::draw_giant_score(ui::Canvas& canvas) const {
    constexpr Rect box{462, 172, 560, 110};
    ui::TextStyle style{104, ui::Face::Bold};
    // It keeps one size while it gains its digits.
    style.size *= std::min(1.F, (box.width - 30) / canvas.measure(show(feat_->score), 1e4F, style).x);
    const float rolled = 1 + (age_ - giant_score_lands) / seconds_of_rolling;
    if (rolled < 0) return;
    const Points shown =
        rolled < 1 ? Points{static_cast<Wide>(std::pow(feat_->score.to_double(), rolled))} : feat_->score;
    const float bounce = rolled < 1 ? 0 : 1 - eased(giant_score_lands, 0.35F);
    style = style.zoomed(1 + 0.25F * bounce);
    canvas.text(show(shown), box.moved({4, 5}), style.in(palette::lacquer));
    canvas.text(show(shown), box, style.in(Colour::hex(0xFFE68A).towards(palette::white, bounce)));
}

void Celebration::draw_quip(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    constexpr Rect bubble{1040, 356, 222, 62};
    canvas.opacity = eased(flag_goes_up + 0.3F, 0.3F);
    canvas.polygon(std::array{Vec{1076, bubble.bottom() - 1}, Vec{1102, bubble.bottom() - 1}, Vec{1066, 442}},
                   palette::ivory);
    canvas.fill(bubble, palette::ivory, 10);
    // Scores are mostly round numbers, and a prime spreads them over all the lines.
    const auto quip = static_cast<int>(feat_->score.value % 1009 % quips) + 1;
    canvas.text(frame.words("show.quip-" + std::to_string(quip)), bubble.inset(10, 4),
                styles::lead.bold().in(palette::lacquer));
    canvas.opacity = 1;
}

}  // namespace jokerjack::scenes
