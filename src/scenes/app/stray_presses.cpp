#include "jokerjack/scenes/stray_presses.hpp"

#include <cmath>
#include <utility>

namespace jokerjack::scenes {
namespace {

constexpr float seconds_to_notice = 0.4F;
constexpr float seconds_to_see_a_hand = 0.6F;
/// Presses this close together are drumming, which is taken at its word only after so long.
constexpr float drumming_gap = 0.35F;
constexpr float longest_drumming = 2;

bool makes_a_move(const ui::Control& control) {
    return control.action >= ui::InputAction::Hit && control.action <= ui::InputAction::Take;
}

}  // namespace

void StrayPresses::update(float seconds, bool busy) {
    since_busy_ = busy ? 0 : since_busy_ + seconds;
    since_confirm_ += seconds;
}

void StrayPresses::note_hurry(std::optional<ui::Vec> pixel) {
    last_ = Last::Hurried;
    last_pixel_ = pixel.value_or(last_pixel_);
    since_confirm_ = 0;
}

bool StrayPresses::is_too_soon_for(const ui::Control& target) const {
    if (!makes_a_move(target)) return last_ == Last::Hurried && since_busy_ < seconds_to_notice;
    return last_ != Last::Deliberate && since_busy_ < seconds_to_see_a_hand;
}

void StrayPresses::note_press(const ui::Control& target) {
    last_ = makes_a_move(target) ? Last::Deliberate : Last::WentOn;
    last_id_ = target.id;
}

bool StrayPresses::is_stray_click(const ui::Control* target, ui::Vec pixel) {
    const ui::Vec moved = pixel - std::exchange(last_pixel_, pixel);
    if (target == nullptr) return false;
    // Such as Double, where Next Hand was.
    const bool has_just_appeared = target->is_default ? is_too_soon_for(*target) : since_busy_ < seconds_to_notice;
    if (has_just_appeared && std::hypot(moved.x, moved.y) < 4 && target->id != last_id_) return true;
    note_press(*target);
    return false;
}

bool StrayPresses::is_stray_confirm(const ui::Control* target) {
    const bool drums = std::exchange(since_confirm_, 0) < drumming_gap && since_busy_ < longest_drumming;
    if (target == nullptr) return false;
    if (is_too_soon_for(*target) || (drums && last_ != Last::Deliberate && makes_a_move(*target))) return true;
    note_press(*target);
    return false;
}

}  // namespace jokerjack::scenes
