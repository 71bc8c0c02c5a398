#pragma once

#include <cmath>

#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::ui {

/// One step of animation time.
struct Tick {
    float seconds = 0;
    bool still = false;      ///< Reduced motion: things change place without travelling.
    float real_seconds = 0;  ///< For what must be read or watched, whatever the speed.
};

/// A value that chases its target and settles with a little overshoot. Unlike a tween, it can be
/// given a new target in mid-flight without a jolt.
struct Spring {
    float value = 0;
    float velocity = 0;

    /// True while it is still moving. `precision` is the distance too small to see.
    bool chase(float target, Tick tick, float precision = 0.05F) {
        constexpr float frequency = 19;
        constexpr float damping = 0.7F;
        // The exact solution, so that one long step lands where many short ones would.
        const float decay = std::exp(-damping * frequency * tick.seconds);
        const float swing = frequency * std::sqrt(1 - damping * damping);
        const float offset = value - target;
        const float drift = (velocity + damping * frequency * offset) / swing;
        const float cosine = std::cos(swing * tick.seconds);
        const float sine = std::sin(swing * tick.seconds);
        const float left = decay * (offset * cosine + drift * sine);
        velocity = decay * swing * (drift * cosine - offset * sine) - damping * frequency * left;
        value = target + left;
        if (!tick.still && (std::abs(left) > precision || std::abs(velocity) > precision * frequency)) return true;
        *this = {target, 0};
        return false;
    }
};

struct Spring2 {
    Spring x;
    Spring y;

    Spring2() = default;
    explicit Spring2(Vec at) : x{at.x}, y{at.y} {}
    [[nodiscard]] Vec value() const { return {x.value, y.value}; }
    bool chase(Vec target, Tick tick) {
        const bool sideways = x.chase(target.x, tick);
        return y.chase(target.y, tick) || sideways;
    }
};

/// Moves a value towards a target at a steady rate a second. True until it has arrived.
inline bool approach(float& value, float target, float rate, Tick tick) {
    const float step = rate * tick.seconds;
    value = tick.still || std::abs(target - value) <= step ? target : value + std::copysign(step, target - value);
    return value != target;
}

inline float ease_out(float progress) {
    return 1 - std::pow(1 - std::clamp(progress, 0.F, 1.F), 3.F);
}

}  // namespace jokerjack::ui
