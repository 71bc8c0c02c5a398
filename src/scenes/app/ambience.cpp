#include "jokerjack/scenes/ambience.hpp"

#include <utility>

namespace jokerjack::scenes {
namespace {

/// Winding down takes a second more, so all is at rest by half a minute.
constexpr float seconds_until_away = 28;
/// It is all slow, so every other frame will do.
constexpr float seconds_between_idle_frames = 0.03F;

}  // namespace

bool Ambience::player_is_away() const {
    return !in_front_ || unstirred_ > seconds_until_away;
}

bool Ambience::update(ui::Tick tick) {
    unstirred_ += tick.real_seconds;
    const float before = strength_;
    ui::approach(strength_, tick.still || player_is_away() ? 0 : 1, 1, {tick.real_seconds, tick.still});
    if (strength_ == 0) return before != 0;
    seconds_ += strength_ * tick.real_seconds;
    undrawn_ += tick.real_seconds;
    return undrawn_ >= seconds_between_idle_frames && std::exchange(undrawn_, 0) > 0;
}

}  // namespace jokerjack::scenes
