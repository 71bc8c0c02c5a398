#pragma once

#include <cstdint>
#include <functional>

#include "jokerjack/bots/basic_strategy.hpp"
#include "jokerjack/domain/core/random.hpp"

namespace jokerjack::bots {

/// The sums of more could overflow.
inline constexpr std::int64_t most_rounds = 100'000'000'000;

struct Simulation {
    std::int64_t rounds = 0;  ///< From 1 to `most_rounds`.
    Seed seed;
    int threads = 0;  ///< 0 for one on each core. It has no effect on the result.
    /// Told the number of rounds played so far, from any thread but by one at a time.
    std::function<void(std::int64_t)> on_progress;
};

struct SimulationResult {
    std::int64_t rounds = 0;
    double ev = 0;  ///< Net winnings per unit of the first bet.
    double standard_error = 0;

    bool operator==(const SimulationResult&) const = default;
};

/// Plays a classic table through the round engine, with money enough for every move.
SimulationResult simulate(const TableRules& rules, const BasicStrategy& strategy, const Simulation& simulation);

}  // namespace jokerjack::bots
