#pragma once

#include "../parts/charts.hpp"
#include "school_scene.hpp"

namespace jokerjack::scenes::school {

/// The bet at each count and the bankroll, beside what they come to.
class RampEditor {
public:
    /// The betting step must be prepared.
    RampEditor(game::School& school, const Context& context);

    void compose(Frame& frame, Rect area);
    [[nodiscard]] bool meets_its_goals() const {
        return std::ranges::all_of(outlook_.goals, &game::BettingOutlook::Goal::met);
    }

private:
    void work_out();
    void set_bet(int count, int units);
    void compose_row(Frame& frame, const game::RampRow& bet, Rect row);
    void compose_bankroll_and_goals(Frame& frame, Rect area);
    void draw_outlook(Frame& frame, Rect area) const;

    game::School& school_;
    const Context& context_;
    std::vector<game::RampRow> rows_;
    game::BettingOutlook outlook_;
    std::vector<ChartLine> fan_;
};

}  // namespace jokerjack::scenes::school
