#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/odds/betting.hpp"
#include "jokerjack/odds/indices.hpp"

// Plays a classic table through the round engine, with money enough for every move.
namespace jokerjack::odds {

inline constexpr std::int64_t most_rounds = 100'000'000'000;

struct Simulation {
    std::int64_t rounds = 0;  ///< From 1 to `most_rounds`.
    Seed seed;
    int threads = 0;  ///< 0 for one on each core. It has no effect on the result.
    /// Told the number of rounds played so far, from any thread but by one at a time.
    std::function<void(std::int64_t)> on_progress;
};

/// Basic strategy at a flat bet.
BettingResult simulate(const TableRules& rules, const StrategyChart& chart, const Simulation& simulation);

/// Plays by the count. A bet changes no card, so `evaluate` then gives the exact result of any ramp. Empty if
/// cancelled.
std::optional<CountStatistics> simulate_counts(const TableRules& rules, const Indices& indices,
                                               const CountSystem& system, const Simulation& simulation,
                                               const std::stop_token& stop = {});

}  // namespace jokerjack::odds
