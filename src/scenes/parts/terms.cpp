#include "terms.hpp"

#include <cmath>
#include <numbers>

#include "art.hpp"

namespace jokerjack::scenes {

void draw_term(ui::Canvas& canvas, const Joker& joker, Rect poster, const ui::Pose& pose) {
    if (joker.term == Term::None) return;
    // It is pinned to the left edge, clear of the tags at the head and the foot, and goes where that point goes.
    const Vec pin{-0.33F * poster.width * pose.stretch.x, -0.14F * poster.height * pose.stretch.y};
    const float angle = pose.degrees * std::numbers::pi_v<float> / 180;
    const Vec turned{pin.x * std::cos(angle) - pin.y * std::sin(angle),
                     pin.x * std::sin(angle) + pin.y * std::cos(angle)};
    const float side = std::clamp(0.4F * poster.width, 32.F, 48.F);
    const Rect badge = Rect::around(poster.centre() + turned, {side, side});
    canvas.picture("terms/" + std::string(name_of(joker.term)), badge, pose);
    // A figure cannot turn with the poster, so it waits until that faces the room.
    if (joker.term != Term::Worn || pose.stretch.x < 0.9F) return;
    const ui::TextStyle figure = (joker.tables_left < 10 ? styles::lead : styles::fine)
                                     .bold()
                                     .in(palette::white.faded(real(pose.tint.alpha) / 255));
    const float fitting = side * (joker.tables_left < 10 ? 0.56F : 0.4F);
    canvas.text(std::to_string(joker.tables_left), badge.column(side * 0.38F, side * 0.62F), figure.up_to(fitting));
}

ui::Tip tip_with_term(const game::Wording& words, const Joker& joker, const Content& content, const RunRules& rules) {
    ui::Tip tip = joker_tip(words, joker, content);
    if (joker.term != Term::None) tip.body += "\n" + words.describe_term(joker, rules);
    return tip;
}

}  // namespace jokerjack::scenes
