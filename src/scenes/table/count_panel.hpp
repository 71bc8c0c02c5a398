#pragma once

#include "../parts/widgets.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/odds/count_gauge.hpp"

namespace jokerjack::scenes {

/// The count beside the shoe, with the edge that it promises and the edge that there is.
class CountPanel {
public:
    CountPanel(CountSystem system, const ClassicView& view);

    /// Call it when the screen has caught up, so that no card counts before it is seen. During a round the edges stay
    /// those that it was dealt with.
    void follow(const ClassicView& view);
    /// True if it looks different now.
    bool update() { return watch_.changed(thinking(), exact_.pending() ? 0 : 1); }
    [[nodiscard]] bool thinking() const { return exact_.pending() || gauge_.pending(); }
    void compose(Frame& frame) const;

private:
    void weigh(const ClassicView& view);

    CountSystem system_;
    ShoeCount count_;
    ShoeCount weighed_;  ///< When the edge was asked for.
    bool shuffle_is_next_ = false;
    game::Background<odds::CountGauge> gauge_;
    game::Background<odds::ShoeValue> exact_;
    AnswerWatch watch_;
};

}  // namespace jokerjack::scenes
