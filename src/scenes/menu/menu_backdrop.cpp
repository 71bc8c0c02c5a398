#include "menu_backdrop.hpp"

#include <array>
#include <cmath>

#include "../parts/art.hpp"

namespace jokerjack::scenes {

void paint_menu_backdrop(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    const Rect window = canvas.viewport().whole_window();
    const Vec sun{640, 130};
    paint_felt(canvas, green_felt, {640, 200});
    constexpr int rays = 22;
    for (int ray = 0; ray < rays; ++ray) {
        const auto reach = [&](float turns) {
            const float angle = 6.2832F * (real(ray) + turns) / rays;
            return sun + Vec{std::cos(angle), std::sin(angle)} * (window.width + window.height);
        };
        canvas.polygon(std::array{sun, reach(0.25F), reach(0.75F)}, palette::light_brass.faded(0.035F));
    }
    canvas.tile("title/skyline", window.last_row(200), {640, 200});
    canvas.picture("title/logo", {320, 18, 640, 230});

    // Two fans of posters, spread from the content so that the menu names no joker.
    const std::vector<JokerSpec>& jokers = frame.context.session.resources().content()->jokers;
    for (std::size_t i = 0; i < 6 && !jokers.empty(); ++i) {
        const float side = i < 3 ? -1 : 1;
        const float out = real(2 - i % 3);
        const JokerSpec& joker = jokers[i * jokers.size() / 6];
        const Rect box = Rect::around({640 + side * (400 + 52 * out), 340 + 8 * out * out}, poster_size);
        const ui::Pose pose{.degrees = side * (2 + 10 * out)};
        draw_shadow(canvas, box.moved({2, 6}), pose);
        draw_poster(frame, joker.id, joker.rarity, box, pose);
    }
}

}  // namespace jokerjack::scenes
