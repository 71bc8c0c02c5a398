#include "light.hpp"

#include <cmath>
#include <numbers>

#include "layout.hpp"

namespace jokerjack::scenes {

std::vector<Vec> clipped(std::vector<Vec> shape, Rect box) {
    // Each side is the points whose dot product with `inwards` is at least `least`.
    for (const auto& [inwards, least] :
         {std::pair{Vec{1, 0}, box.x}, {{0, 1}, box.y}, {{-1, 0}, -box.right()}, {{0, -1}, -box.bottom()}}) {
        std::vector<Vec> kept;
        for (std::size_t i = 0; i < shape.size(); ++i) {
            const Vec from = shape[i];
            const Vec to = shape[(i + 1) % shape.size()];
            const float depth = from.x * inwards.x + from.y * inwards.y - least;
            const float next_depth = to.x * inwards.x + to.y * inwards.y - least;
            if (depth >= 0) kept.push_back(from);
            if (depth * next_depth < 0) kept.push_back(from + (to - from) * (depth / (depth - next_depth)));
        }
        shape = std::move(kept);
    }
    return shape;
}

void draw_drifting_light(Frame& frame) {
    const Ambience& ambience = ambience_of(frame);
    if (ambience.strength() == 0) return;
    constexpr Colour lamplight = Colour::hex(0xFFF0B8);
    const Vec lamp = layout::middle.centre() + Vec{60 + 230 * ambience.wave(17), 120 * ambience.wave(11, 0.3F)};
    frame.canvas.glow(lamp, {260, 190}, lamplight.faded(0.13F * ambience.strength()), lamplight.faded(0));

    constexpr int motes = 22;
    for (int i = 0; i < motes; ++i) {
        // Steps of the golden ratio scatter them evenly, with no pattern to be seen.
        const float lead = std::fmod(real(i) * std::numbers::phi_v<float>, 1.F);
        const float age = ambience.cycle(9 + 6 * lead, lead);
        const Vec start{330 + 900 * real(i) / motes, 330 + 360 * std::fmod(7 * lead, 1.F)};
        const float brightness = ambience.strength() * std::sin(age * std::numbers::pi_v<float>);
        frame.canvas.disc(start + Vec{16 * ambience.wave(6, lead), -150 * age}, 1.1F + real(i % 3) * 0.45F,
                          lamplight.faded(0.5F * brightness));
    }
}

void draw_glint(Frame& frame, Rect box, const ui::Pose& pose) {
    constexpr float share_of_the_time = 0.28F;
    const float progress = ambience_of(frame).cycle(3.2F, 1 - box.x / 2600) / share_of_the_time;
    if (progress >= 1 || ambience_of(frame).strength() == 0) return;
    const float angle = pose.degrees * std::numbers::pi_v<float> / 180;
    const Vec across = Vec{std::cos(angle), std::sin(angle)} * (pose.stretch.x * box.width / 2);
    const Vec down = Vec{-std::sin(angle), std::cos(angle)} * (pose.stretch.y * box.height / 2);
    // The box runs from -1 to 1 each way.
    const auto on_stage = [&](Vec point) { return box.centre() + across * point.x + down * point.y; };
    for (const auto& [behind, wide] : {std::pair{0.F, 0.42F}, {0.26F, 0.12F}}) {
        const float x = -2.1F + 4.2F * progress - behind;
        std::vector<Vec> band = clipped({{x + 0.7F, -1}, {x + 0.7F + wide, -1}, {x - 0.7F + wide, 1}, {x - 0.7F, 1}},
                                        Rect::around({}, {1.92F, 1.94F}));
        std::ranges::transform(band, band.begin(), on_stage);
        if (band.size() > 2) frame.canvas.polygon(band, palette::white.faded(0.4F * ambience_of(frame).strength()));
    }
    const float twinkle = ambience_of(frame).strength() * std::sin(progress * std::numbers::pi_v<float>);
    frame.canvas.picture("ornaments/spark", Rect::around(on_stage({0.8F, -0.86F}), {24, 24}),
                         {90 * progress, {twinkle, twinkle}});
}

float sway_at(const Frame& frame, Rect place) {
    return 1.6F * ambience_of(frame).wave(4.6F, place.x / 430);
}

}  // namespace jokerjack::scenes
