#pragma once

#include <cmath>
#include <numbers>

#include "jokerjack/ui/motion.hpp"

namespace jokerjack::scenes {

/// The clock of all that moves for no reason: drifting light, swaying jokers, glints. It runs while the player is
/// there and winds down when they leave, so that an unwatched window draws nothing.
class Ambience {
public:
    /// The player has done something.
    void stir() { unstirred_ = 0; }
    void set_in_front(bool in_front) {
        in_front_ = in_front;
        stir();
    }
    /// True if whatever is drawn from it is due to be drawn again.
    bool update(ui::Tick tick);
    [[nodiscard]] bool player_is_away() const;

    [[nodiscard]] float seconds() const { return seconds_; }
    /// How far things stray from their places: 1, or down to 0 with reduced motion or nobody there.
    [[nodiscard]] float strength() const { return strength_; }
    /// Swings between -1 and 1, once in `period` seconds. `lead` is the share of a swing by which it is ahead.
    [[nodiscard]] float wave(float period, float lead = 0) const {
        return strength_ * std::sin(2 * std::numbers::pi_v<float> * cycle(period, lead));
    }
    /// Climbs from 0 to 1, and starts again.
    [[nodiscard]] float cycle(float period, float lead = 0) const { return std::fmod(seconds_ / period + lead, 1.F); }

    bool is_on_show = false;  ///< In the frame last composed.

private:
    float seconds_ = 0;
    float strength_ = 0;
    float unstirred_ = 0;
    float undrawn_ = 0;
    bool in_front_ = true;
};

}  // namespace jokerjack::scenes
