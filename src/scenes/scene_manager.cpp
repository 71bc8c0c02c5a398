#include "jokerjack/scenes/scene_manager.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jokerjack::scenes {
namespace {

Scene& lowest_in_sight(const std::vector<ScenePointer>& stack) {
    const auto filling =
        std::find_if(stack.rbegin(), stack.rend(), [](const ScenePointer& scene) { return scene->fills_screen(); });
    return filling != stack.rend() ? **filling : *stack.front();
}

}  // namespace

void SceneManager::switch_to(ScenePointer scene) {
    changes_.push_back({std::move(scene), true});
}

void SceneManager::open(ScenePointer overlay) {
    changes_.push_back({std::move(overlay)});
}

void SceneManager::close_overlay() {
    changes_.emplace_back();
}

bool SceneManager::apply_changes(const ui::Canvas& canvas) {
    if (changes_.empty()) return false;
    for (Change& change : std::exchange(changes_, {})) {
        if (change.replaces_all && !stack_.empty()) {
            // The game has moved on, so the old scene is not asked to draw again: its last frame is kept.
            last_picture_ = canvas.drawing().foreground;
            doors_ = last_picture_.vertices.empty() ? 1 : -1;
            stack_.clear();
        }
        if (change.scene) {
            stack_.push_back(std::move(change.scene));
        } else if (stack_.size() > 1) {
            stack_.pop_back();
        }
    }
    return true;
}

bool SceneManager::update(ui::Tick tick) {
    constexpr float door_speed = 4.5F;
    bool changed = doors_ < 1;
    if (ui::approach(doors_, 1, door_speed, tick)) return true;
    for (const ScenePointer& scene : stack_) {
        const bool is_seen = scene.get() == &lowest_in_sight(stack_) || scene == stack_.back();
        changed |= scene->update(tick) && is_seen;
    }
    return changed;
}

void SceneManager::compose(Frame& frame) {
    if (doors_ < 0) {
        frame.canvas.restore(last_picture_);
    } else {
        Scene& lowest = lowest_in_sight(stack_);
        lowest.compose(frame);
        if (&lowest != &top()) {
            frame.controls.cover();
            frame.key_caps.clear();
            stack_.back()->compose(frame);
        }
    }
    if (busy()) frame.controls.cover();
    if (doors_ < 1) draw_doors(frame.canvas);
}

void SceneManager::draw_doors(ui::Canvas& canvas) const {
    const ui::Rect window = canvas.viewport().whole_window();
    const float reach = window.width / 2 * (1 - doors_ * doors_);
    for (const bool left : {true, false}) {
        const ui::Rect door = left ? window.column(0, reach) : window.last_column(reach);
        canvas.fill(door, {ui::palette::lacquer_sheen, ui::palette::lacquer});
        for (const float in : {0.F, 14.F, 22.F}) {
            const float wide = in == 0 ? 4 : 1;
            canvas.fill(door.column(left ? reach - in - wide : in, wide), ui::palette::brass);
        }
        const float edge = left ? door.right() : door.x;
        canvas.picture("ornaments/fan", ui::Rect::around({edge + (left ? -84.F : 84.F), window.centre().y}, {240, 120}),
                       {.degrees = left ? -90.F : 90.F, .tint = ui::palette::brass});
    }
}

bool SceneManager::busy() const {
    return doors_ < 1 || std::ranges::any_of(stack_, [](const ScenePointer& scene) { return scene->busy(); });
}

void SceneManager::hurry() {
    doors_ = 1;
    for (const ScenePointer& scene : stack_) scene->hurry();
}

}  // namespace jokerjack::scenes
