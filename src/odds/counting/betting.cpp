#include "jokerjack/odds/betting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace jokerjack::odds {
namespace {

double normal_below(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// Strictly between 0 and 1.
double uniform_draw(Random& random) {
    constexpr std::size_t grain = std::size_t{1} << 30U;
    return (static_cast<double>(random.below(grain)) + 0.5) / grain;
}

/// By Box and Muller's method.
double normal_draw(Random& random) {
    const double radius = std::sqrt(-2 * std::log(uniform_draw(random)));
    return radius * std::cos(2 * std::numbers::pi * uniform_draw(random));
}

}  // namespace

double BettingResult::risk_of_ruin(double bankroll) const {
    if (ev <= 0) return 1;
    return standard_deviation == 0 ? 0 : std::exp(-2 * ev * bankroll / (standard_deviation * standard_deviation));
}

double BettingResult::n0() const {
    return ev == 0 ? std::numeric_limits<double>::infinity() : std::pow(standard_deviation / ev, 2);
}

double BettingResult::score() const {
    return n0() == 0 ? std::numeric_limits<double>::infinity() : 1e6 / n0();
}

double BettingResult::chance_behind(double after_rounds) const {
    if (standard_deviation == 0) return ev < 0 ? 1 : 0;
    return normal_below(-ev * std::sqrt(after_rounds) / standard_deviation);
}

std::optional<double> BettingResult::rounds_until_behind(double chance) const {
    if (ev <= 0) return std::nullopt;
    double deviations = 0;
    for (int halving = 0; halving < 40; ++halving) {
        const double further = deviations + std::ldexp(8.0, -halving);
        if (normal_below(-further) > chance) deviations = further;
    }
    return deviations * deviations * n0();
}

BettingResult evaluate(const CountStatistics& statistics, const Ramp& ramp, const BetRules& table) {
    std::int64_t played = 0;
    double bets = 0;
    double nets = 0;
    double squares = 0;
    double smallest = Ramp::most_units;
    double largest = 1;
    for (const CountRow& row : statistics) {
        const double bet = ramp.units_at(row.count, table);
        played += row.rounds;
        bets += bet * static_cast<double>(row.rounds);
        nets += bet * row.nets;
        squares += bet * bet * row.squares;
        smallest = std::min(smallest, bet);
        largest = std::max(largest, bet);
    }
    const auto rounds = static_cast<double>(played);
    const double mean = nets / rounds;
    const double variance = played > 1 ? std::max(0.0, squares - nets * mean) / (rounds - 1) : 0.0;
    return {played, mean, std::sqrt(variance / rounds), std::sqrt(variance), bets / rounds, largest / smallest};
}

std::vector<std::vector<double>> bankroll_paths(const BettingResult& result, const Fan& fan) {
    const double rounds_a_step = static_cast<double>(fan.rounds) / fan.steps;
    const double deviation = result.standard_deviation * std::sqrt(rounds_a_step);
    Random random(fan.seed, "bankroll paths");
    std::vector paths(static_cast<std::size_t>(fan.paths), std::vector{fan.bankroll});
    for (std::vector<double>& path : paths) {
        for (int step = 0; step < fan.steps; ++step) {
            const double before = path.back();
            const double after = before + result.ev * rounds_a_step + deviation * normal_draw(random);
            // A path may touch zero within a step and still end it above: this is the chance of that.
            const double dips = deviation == 0 ? 0 : std::exp(-2 * before * after / (deviation * deviation));
            const bool ruined = uniform_draw(random) < dips || before <= 0 || after <= 0;
            path.push_back(ruined ? 0 : after);
        }
    }
    return paths;
}

}  // namespace jokerjack::odds
