#pragma once

#include "play_scene.hpp"

namespace jokerjack::scenes {

/// A run's standing: the table, its boss, the score against the target, hands, discards, money, and the
/// deck, stake and perks that it is played with.
class RunSidebar {
public:
    /// Left free for the table's preview, or the shop's list of levels.
    static constexpr Rect free_area{30, 312, 236, 196};
    static constexpr Rect boss_area{30, 104, 236, 92};
    static constexpr Rect deck_icon{188, 586, 30, 42};
    static constexpr Rect perks_area{30, 636, 236, 32};
    static constexpr Rect score_area{30, 206, 236, 96};
    static constexpr Rect discards_area{152, 514, 114, 64};
    static constexpr Rect score_bar = score_area.inset(12, 0).row(77, 9);

    RunSidebar(PlayScene& scene, const RunView& view);

    void perform(const Event& event);
    /// Takes over the rules and the target, which no event tells of.
    void catch_up(const RunView& view);
    /// Shows on the boss what it does to the hand, from the steps of a preview.
    void show_steps(std::span<const Event> steps);
    bool update(ui::Tick tick);
    /// The parts that stay as they are for as long as the scene does.
    void paint(Frame& frame) const;
    void compose(Frame& frame) const;
    [[nodiscard]] bool agrees_with(const RunView& view) const;
    /// Differs whenever `paint` would.
    [[nodiscard]] std::string backdrop_name() const;
    [[nodiscard]] Points still_needed() const { return view_.table.target - Points{score_.target()}; }

private:
    void pop_change(const RichText& change, Rect area, bool gain) const;
    void paint_heading(Frame& frame) const;
    [[nodiscard]] Rect allowance_place(int column) const;
    /// Empty where the doors show the boss.
    [[nodiscard]] std::optional<Rect> boss_place() const;
    void paint_boss(Frame& frame) const;
    void compose_favour(Frame& frame) const;
    void compose_keepsakes(Frame& frame) const;
    void compose_score(ui::Canvas& canvas) const;
    void compose_boss(Frame& frame) const;
    void compose_allowance(Frame& frame) const;
    void compose_setup(Frame& frame) const;

    PlayScene& scene_;
    RunView view_;
    Counter score_;
    Counter money_;
    Counter hands_;
    Counter discards_;
    std::optional<ScoreStep> boss_step_;
};

}  // namespace jokerjack::scenes
