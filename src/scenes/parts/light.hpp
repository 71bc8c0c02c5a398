#pragma once

#include <vector>

#include "jokerjack/scenes/scene_manager.hpp"
#include "widgets.hpp"

// Light that plays over the table. It is made of flat triangles, which cost far less than pictures without a GPU.
namespace jokerjack::scenes {

/// The part of a convex shape that lies within the box.
std::vector<Vec> clipped(std::vector<Vec> shape, Rect box);

/// A patch of lamplight that wanders over the felt, and the dust that floats in it.
void draw_drifting_light(Frame& frame);
/// Now and then a gleam crosses the box.
void draw_glint(Frame& frame, Rect box, const ui::Pose& pose);
/// The degrees by which a thing on a rack leans just now. Neighbours are out of step.
float sway_at(const Frame& frame, Rect place);

}  // namespace jokerjack::scenes
