// What a ramp wins, and how long it can lose for.

#include <algorithm>
#include <cmath>

#include "ramp.hpp"

namespace jokerjack::game {
namespace school {
namespace {

constexpr int career_rounds = 100'000;

/// The longest that a player goes without a new high, and the furthest fall from one.
struct Slump {
    double rounds = 0;
    double units = 0;
};

/// The median over many careers, each with money enough to last.
Slump usual_worst_slump(const odds::BettingResult& result) {
    const odds::Fan careers{.bankroll = 1e6, .rounds = career_rounds, .paths = 101, .steps = 500, .seed = {"slumps"}};
    std::vector<int> longest;
    std::vector<double> deepest;
    for (const std::vector<double>& path : odds::bankroll_paths(result, careers)) {
        longest.push_back(0);
        deepest.push_back(0);
        double high = path.front();
        int steps_since = 0;
        for (const double bankroll : path) {
            steps_since = bankroll >= high ? 0 : steps_since + 1;
            high = std::max(high, bankroll);
            longest.back() = std::max(longest.back(), steps_since);
            deepest.back() = std::max(deepest.back(), high - bankroll);
        }
    }
    std::ranges::sort(longest);
    std::ranges::sort(deepest);
    return {1.0 * longest[longest.size() / 2] * career_rounds / careers.steps, deepest[deepest.size() / 2]};
}

/// To two digits, which is all that these estimates are good for.
std::string show_roughly(double value) {
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(value, 1.0))) - 1));
    return show_rounded(std::round(value / unit) * unit, 0);
}

/// By jumping to the largest sound bet at the best count for it.
bool can_be_beaten(const Coursework& work) {
    return std::ranges::any_of(work.statistics, [&](const odds::CountRow& row) {
        const Ramp boldest{{{row.count, std::min(widest_sound_spread, work.most_units)}}};
        return goals_met(odds::evaluate(work.statistics, boldest, work.rules), 1).wins;
    });
}

RichText tell_of_streaks(const Coursework& work, const odds::BettingResult& result, const Wording& words) {
    if (!goals_met(result, 1).wins) {
        return words(can_be_beaten(work) ? "school.streaks.losing" : "school.streaks.unbeatable",
                     {{"spread", widest_sound_spread}});
    }
    constexpr int trip_hours = 100;
    const Slump slump = usual_worst_slump(result);
    return words("school.streaks.winning", {{"pace", rounds_an_hour},
                                            {"trip", trip_hours},
                                            {"behind", show_percent(result.chance_behind(trip_hours * rounds_an_hour))},
                                            {"sure", show_roughly(*result.rounds_until_behind(0.05) / rounds_an_hour)},
                                            {"career", career_rounds / rounds_an_hour},
                                            {"slump", show_roughly(slump.rounds / rounds_an_hour)},
                                            {"fall", show_roughly(slump.units)}});
}

std::vector<BettingOutlook::Figure> figures_of(const odds::BettingResult& result, int bankroll, const Wording& words) {
    const auto figure = [&](std::string_view id, RichText value) {
        return BettingOutlook::Figure{words(text::key("school.figure", id)), std::move(value)};
    };
    const double risk = result.risk_of_ruin(bankroll);
    constexpr double least_shown = 0.001;
    return {figure("win-rate", (result.ev > 0 ? "+" : "") + show_rounded(100 * result.ev, 2) + " ± " +
                                   show_rounded(100 * result.standard_error, 2)),
            figure("swing", show_rounded(10 * result.standard_deviation, 1)),
            figure("average-bet", show_rounded(result.average_bet, 2)),
            figure("spread", "1–" + show_rounded(result.spread, 0)),
            figure("ruin", risk < least_shown ? "< " + show_share(least_shown, 1) : show_share(risk, 1)),
            figure("long-run", result.ev > 0 ? show_roughly(result.n0()) : "—")};
}

}  // namespace
}  // namespace school

BettingOutlook School::outlook(const Wording& words) const {
    const int bankroll = record_.bankroll;
    const odds::BettingResult result =
        odds::evaluate(work_->statistics, school::ramp_in_use(*work_, record_), work_->rules);
    const odds::Fan fan{.bankroll = 1.0 * bankroll, .rounds = 50'000, .paths = 40, .steps = 100, .seed = {"school"}};
    return {.win_rate = result.ev,
            .standard_deviation = result.standard_deviation,
            .average_bet = result.average_bet,
            .spread = static_cast<int>(std::lround(result.spread)),
            .risk_of_ruin = result.risk_of_ruin(bankroll),
            .figures = school::figures_of(result, bankroll, words),
            .goals = school::describe(school::goals_met(result, bankroll), words),
            .streaks = school::tell_of_streaks(*work_, result, words),
            .rounds = static_cast<int>(fan.rounds),
            .paths = odds::bankroll_paths(result, fan)};
}

}  // namespace jokerjack::game
