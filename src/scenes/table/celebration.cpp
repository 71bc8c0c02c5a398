#include "celebration.hpp"

#include <cmath>
#include <numbers>

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "../parts/light.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float seconds_to_come_to_rest = 3.6F;
constexpr float one_turn = 2 * std::numbers::pi_v<float>;

/// A number from 0 to 1 that looks random, and is always the same for this one of many and this trait of it.
float scatter(int which, int trait) {
    return std::abs(std::fmod(std::sin(real(which) * 12.99F + real(trait) * 78.23F) * 437.58F, 1.F));
}

Vec heading_of(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

}  // namespace

void Celebration::begin(Acclaim acclaim, const Feat& feat) {
    acclaim_ = acclaim;
    feat_ = feat;
    age_ = 0;
}

bool Celebration::update(ui::Tick tick) {
    const float sunburst = acclaim_ < Acclaim::Grand ? 0 : feat_ ? 1 : acclaim_ == Acclaim::Grand ? 0.4F : 0.7F;
    const bool moving = sunburst_ != sunburst || (feat_ && age_ < seconds_to_come_to_rest);
    ui::approach(sunburst_, sunburst, 3, tick);
    if (feat_) ui::approach(age_, seconds_to_come_to_rest, 1, tick);
    return moving;
}

void Celebration::draw_sunburst(Frame& frame) const {
    constexpr int rays = 14;
    const Rect window = frame.canvas.viewport().whole_window();
    const Rect felt = window.after(layout::sidebar.right() - window.x);
    const Vec centre = layout::middle.centre();
    const float reach = sunburst_ * sunburst_ * (felt.width + felt.height) / 2 + 200;
    // Gold would turn to mud on the purple felt.
    const Colour light =
        has_reached(Acclaim::Absurd) ? Colour::hex(0xFF4FA8).faded(0.36F) : Colour::hex(0xFFF09A).faded(0.23F);
    const float spin = ambience_of(frame).cycle(2.6F);
    for (int ray = 0; ray < rays; ++ray) {
        const Vec first = heading_of(one_turn * (real(ray) + spin) / rays);
        const Vec second = heading_of(one_turn * (real(ray) + spin + 0.36F) / rays);
        // The plaque hides the middle.
        frame.canvas.polygon(
            clipped({centre + first * 56, centre + first * reach, centre + second * reach, centre + second * 56}, felt),
            light.faded(sunburst_));
    }
}

void Celebration::draw_lamps(Frame& frame) const {
    constexpr int along = 24;
    constexpr int down = 5;
    const Rect box = layout::middle;
    const int chased = ambience_of(frame).strength() > 0 ? static_cast<int>(3 * ambience_of(frame).cycle(0.42F)) : -1;
    for (int lamp = 0; lamp < 2 * (along + down); ++lamp) {
        // The second half of the way round mirrors the first through the centre.
        const int step = lamp % (along + down);
        const Vec corner{box.width * std::min(1.F, real(step) / along),
                         box.height * std::max(0.F, real(step - along) / down)};
        const Vec at = box.centre() + (corner - box.size() * 0.5F) * (step == lamp ? 1.F : -1.F);
        frame.canvas.picture("ornaments/lamp", Rect::around(at, {20, 20}),
                             {.tint = lamp % 3 == chased ? Colour::hex(0x8A6A30) : palette::white});
    }
}

void Celebration::draw_confetti(ui::Canvas& canvas) const {
    constexpr std::array colours{palette::money, palette::ivory, palette::mult, palette::chips, palette::good};
    const float flown = eased(0, 1.3F);
    const float fallen = eased(0.3F, 2.2F);
    for (int i = 0; i < 70; ++i) {
        const Vec rest{304 + 950 * scatter(i, 0), 176 + 470 * scatter(i, 1)};
        const Vec from = layout::middle.centre() + Vec{rest.x < layout::middle.centre().x ? -280.F : 280.F, 0};
        const Vec at = from + (rest - from) * flown - Vec{0, 150 * (flown - fallen)};
        const Vec along = heading_of(one_turn * (scatter(i, 2) + 2 * fallen)) * 7;
        const Vec across = Vec{-along.y, along.x} * (0.1F + 0.4F * std::abs(std::cos(real(i) + 14 * fallen)));
        canvas.polygon(std::array{at - along - across, at + along - across, at + along + across, at - along + across},
                       colours[static_cast<std::size_t>(i) % colours.size()]);
    }
}

/// Fountains from the corners; or for the greatest scores, rain.
void Celebration::draw_flying_chips(ui::Canvas& canvas) const {
    constexpr int chips = 70;
    const Rect window = canvas.viewport().whole_window();
    for (int i = 0; i < chips; ++i) {
        const float time = age_ - 1.9F * scatter(i, 3);
        const float side = i % 2 == 0 ? -1 : 1;
        const bool rains = acclaim_ == Acclaim::Absurd;
        const Vec from = rains ? Vec{300 + 960 * scatter(i, 4), window.y - 20} : Vec{780 + side * 460, window.bottom()};
        const Vec speed =
            rains ? Vec{side * 30, 200} : Vec{-side * (20 + 150 * scatter(i, 4)), -850 - 330 * scatter(i, 5)};
        const Vec at = from + speed * time + Vec{0, 750 * time * time};
        if (time < 0 || at.y > window.bottom() + 20) continue;
        // Those of a colour come together, so that they are drawn in one go.
        const int value = chip_values[static_cast<std::size_t>(i) * chip_values.size() / chips];
        canvas.picture("chips/" + std::to_string(value), Rect::around(at, {40, 40}),
                       {side * 260 * time + 40 * real(i), {1, 0.25F + 0.75F * std::abs(std::cos(7 * time + real(i)))}});
    }
}

void Celebration::draw_ribbon(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const bool grand = acclaim_ >= Acclaim::Grand;
    const RichText words =
        grand ? frame.words("show.times", {{"times", show(Points{feat_->score.value / feat_->target.value})}})
              : frame.words(feat_->in_one_hand ? "run.one-hand" : "run.cleared");
    const ui::TextStyle style = styles::heading.in(grand ? palette::lacquer : palette::ivory);
    const float unrolled = eased(acclaim_ == Acclaim::Absurd ? giant_score_lands : 0, 0.3F);
    if (unrolled == 0) return;
    const Vec size{canvas.measure(words, 1e4F, style).x + 60, 36};
    const Rect band = Rect::around({layout::middle.centre().x, layout::middle.y - 12}, {size.x * unrolled, size.y});
    const Colour cloth = grand ? palette::money : palette::oxblood;
    for (const float side : {-1.F, 1.F}) {
        const Vec root = band.centre() + Vec{side * (band.width / 2 - 8), 6};
        for (const float edge : {-16.F, 16.F}) {
            canvas.polygon(std::array{root, root + Vec{0, edge}, root + Vec{side * 46, edge}, root + Vec{side * 32, 0}},
                           cloth.towards(palette::black, 0.3F));
        }
    }
    canvas.fill(band, {cloth.towards(palette::white, 0.2F), cloth});
    canvas.outline(band, grand ? palette::ivory : palette::light_brass);
    canvas.text(words, Rect::around(band.centre(), size), style.zoomed(unrolled));
}

void Celebration::draw_under(Frame& frame) const {
    if (sunburst_ > 0) {
        draw_sunburst(frame);
    } else {
        draw_drifting_light(frame);
    }
    if (feat_) draw_confetti(frame.canvas);
    if (!has_reached(Acclaim::Absurd)) return;
    draw_runaway_bar(frame);
    draw_buried_house(frame);
}

void Celebration::draw_over(Frame& frame) const {
    if (acclaim_ >= Acclaim::Clear) draw_lamps(frame);
    if (has_reached(Acclaim::Grand)) draw_flying_chips(frame.canvas);
    if (feat_) draw_ribbon(frame);
    if (!has_reached(Acclaim::Absurd)) return;
    draw_giant_score(frame.canvas);
    draw_quip(frame);
}

}  // namespace jokerjack::scenes
