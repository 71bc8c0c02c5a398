#pragma once

#include "../parts/widgets.hpp"

// A victory's finery. Each is a function of the seconds since it began, so it keeps no state and can be shown at any
// moment.
namespace jokerjack::scenes::finery {

/// After this nothing moves, and the last paper lies where it has fallen.
inline constexpr float seconds = 12;

void paint_sunburst(ui::Canvas& canvas, Vec centre, Colour lit);
/// The house curtains, which begin shut and are gone once `opened` is 1.
void draw_curtains(ui::Canvas& canvas, float opened);
/// Lamps round a sign, which chase each other.
void draw_bulbs(ui::Canvas& canvas, Rect sign, float time);
void draw_fireworks(ui::Canvas& canvas, Rect sky, float time);
/// Paper that falls from above the window to the floor.
void draw_confetti(ui::Canvas& canvas, Rect floor, float time);

}  // namespace jokerjack::scenes::finery
