#pragma once

#include "play_scene.hpp"

namespace jokerjack::scenes {

/// A run's standing: the table, its boss, the score against the target, hands, discards and money.
class RunSidebar {
public:
    /// Left free for the table's preview, or the shop's list of levels.
    static constexpr Rect free_area{30, 312, 236, 196};
    static constexpr Rect score_area{30, 206, 236, 96};

    RunSidebar(PlayScene& scene, const RunView& view);

    void perform(const Event& event);
    bool update(ui::Tick tick);
    /// The parts that stay as they are for as long as the scene does.
    void paint(Frame& frame) const;
    void compose(Frame& frame) const;
    [[nodiscard]] bool agrees_with(const RunView& view) const;
    /// Differs whenever `paint` would.
    [[nodiscard]] std::string backdrop_name() const;
    [[nodiscard]] Points still_needed() const { return start_.table.target - Points{score_.target()}; }

private:
    PlayScene& scene_;
    RunView start_;
    Counter score_;
    Counter money_;
    Counter hands_;
    Counter discards_;
};

}  // namespace jokerjack::scenes
