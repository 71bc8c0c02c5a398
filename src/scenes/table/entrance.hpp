#pragma once

#include "../parts/widgets.hpp"
#include "jokerjack/domain/run/dealer.hpp"

namespace jokerjack::scenes {

/// The lights go down, a boss rises into a spotlight beside their rule, and then takes the dealer's seat.
class Entrance {
public:
    static constexpr float seconds = 3.8F;

    /// Nothing happens without a boss.
    explicit Entrance(const DealerSpec* boss) : boss_(boss) {}

    [[nodiscard]] bool is_on() const { return boss_ != nullptr; }
    bool update(ui::Tick tick);
    void draw(Frame& frame) const;

private:
    /// How far on a part of it is. With reduced motion each is complete from the start.
    [[nodiscard]] float part(float from, float lasting) const;
    void draw_band(ui::Canvas& canvas) const;
    void draw_billing(Frame& frame) const;

    const DealerSpec* boss_;
    float age_ = 0;
    bool still_ = false;
};

/// The last boss's room, in place of the felt.
void paint_finale_room(ui::Canvas& canvas);

}  // namespace jokerjack::scenes
