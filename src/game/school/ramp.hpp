#pragma once

#include "coursework.hpp"

// Step 5: the player's ramp, and what it comes to.
namespace jokerjack::game::school {

inline constexpr int widest_sound_spread = 12;
inline constexpr double highest_sound_risk = 0.05;
inline constexpr int rounds_an_hour = 100;

/// The player's, or else one to start from.
Ramp ramp_in_use(const Coursework& work, const storage::SchoolRecord& record);
std::vector<RampRow> ramp_rows(const Coursework& work, const Ramp& ramp);

NumberRange bets_on_offer(const Coursework& work);
Correction judge_bet(const Coursework& work, const Ramp& ramp, int running, int cards_unseen, int given,
                     const Wording& words);

struct RampGoals {
    bool wins = false;
    bool modest = false;
    bool safe = false;

    [[nodiscard]] bool all_met() const { return wins && modest && safe; }
};
RampGoals goals_met(const odds::BettingResult& result, int bankroll);
std::vector<BettingOutlook::Goal> describe(RampGoals goals, const Wording& words);

}  // namespace jokerjack::game::school
