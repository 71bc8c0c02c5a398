#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/domain/core/random.hpp"

// What a ramp wins, and what it risks. All money is in units, and all of it takes no time to work out.
namespace jokerjack::odds {

/// The rounds that began at one count, for a bet of 1.
struct CountRow {
    int count = 0;
    std::int64_t rounds = 0;
    double nets = 0;
    double squares = 0;

    [[nodiscard]] double ev() const { return nets / static_cast<double>(rounds); }
    bool operator==(const CountRow&) const = default;
};

/// The counts that came up, from the lowest.
using CountStatistics = std::vector<CountRow>;

struct BettingResult {
    std::int64_t rounds = 0;
    double ev = 0;  ///< Net winnings a round.
    double standard_error = 0;
    double standard_deviation = 0;  ///< Of one round.
    double average_bet = 1;         ///< Before doubles, splits and insurance.
    double spread = 1;              ///< The largest bet made, over the smallest.

    /// The chance of ever losing the whole bankroll, with bets that never change. It is 1 without an edge.
    [[nodiscard]] double risk_of_ruin(double bankroll) const;
    /// The rounds after which the expected result is one standard deviation from zero. Infinite if `ev` is 0.
    [[nodiscard]] double n0() const;
    /// A million ÷ N0. It says nothing of who has the edge.
    [[nodiscard]] double score() const;
    /// The chance of having less than at the start after so many rounds.
    [[nodiscard]] double chance_behind(double after_rounds) const;
    /// The rounds after which `chance_behind` has fallen to this, which must be under a half. Empty without an edge.
    [[nodiscard]] std::optional<double> rounds_until_behind(double chance) const;

    bool operator==(const BettingResult&) const = default;
};

/// There must be at least one round.
BettingResult evaluate(const CountStatistics& statistics, const Ramp& ramp, const BetRules& table);

struct Fan {
    double bankroll = 0;
    std::int64_t rounds = 0;
    int paths = 0;
    int steps = 0;  ///< Each should span at least some dozens of rounds, whose sum is then taken to be normal.
    Seed seed;
};

/// Each path is the bankroll at the start and after each step. One that is ruined stays at 0. The luck depends on the
/// seed alone, so two ramps can be compared path by path.
std::vector<std::vector<double>> bankroll_paths(const BettingResult& result, const Fan& fan);

}  // namespace jokerjack::odds
