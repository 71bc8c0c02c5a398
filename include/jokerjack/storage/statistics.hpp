#pragma once

#include <vector>

#include "jokerjack/storage/history.hpp"

namespace jokerjack::storage {

/// A line on a chart that never outgrows it: when full, it drops every other point and takes new
/// ones half as often.
struct Series {
    static constexpr std::size_t most_points = 128;

    std::vector<Decimal> points;
    std::int64_t samples = 0;
    std::int64_t stride = 1;

    void add(Decimal sample);
    bool operator==(const Series&) const = default;
};

struct BestHand {
    int run = 0;
    ScoredHand hand;

    bool operator==(const BestHand&) const = default;
};

/// Running totals of a fixed size, so that showing them never means reading the history.
struct Statistics {
    static constexpr std::size_t best_hands_kept = 5;

    int runs = 0;
    int wins = 0;
    int last_number = 0;  ///< The highest of any run counted.
    int furthest_ante = 0;
    Series win_rate;
    Series bankroll;
    std::vector<BestHand> best_hands;  ///< Each from a different run, best first.

    /// Counts a run as it first ends.
    void add(const RunRecord& record);
    /// For a run that has been counted as won, and ends again after being played on.
    void add_hands(const RunRecord& record);
    void renumber(int from, int to);
    bool operator==(const Statistics&) const = default;
};

Json to_json(const Statistics& statistics);
Statistics read_statistics(const Node& node);

}  // namespace jokerjack::storage
