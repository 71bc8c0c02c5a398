#pragma once

#include <map>
#include <string>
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

/// What the coach's review made of a run.
struct ReviewedRun {
    int run = 0;
    int decisions = 1;
    int best_moves = 0;

    [[nodiscard]] double share() const { return static_cast<double>(best_moves) / decisions; }
    bool operator==(const ReviewedRun&) const = default;
};

/// Running totals of a bounded size, so that showing them never means reading the history.
struct Statistics {
    static constexpr std::size_t best_hands_kept = 5;
    static constexpr std::size_t reviews_kept = 32;

    int runs = 0;
    int wins = 0;
    int last_number = 0;  ///< The highest of any run counted.
    int furthest_ante = 0;
    Series win_rate;
    Series bankroll;
    std::vector<BestHand> best_hands;  ///< Each from a different run, best first.
    int win_streak = 0;                ///< Of runs, up to the latest.
    int best_win_streak = 0;
    int best_hand_streak = 0;  ///< Of hands won within a run.
    EnumMap<Ranking, int> hands_by_ranking;
    std::map<std::string, int> hands_by_joker;
    int hands_counted = 0;             ///< Of the latest run, so that none counts twice if it is played on.
    std::vector<ReviewedRun> reviews;  ///< The latest ones, oldest first.

    /// Counts a run as it first ends.
    void add(const RunRecord& record);
    /// For a run that has been counted as won, and ends again after being played on.
    void add_hands(const RunRecord& record);
    /// It replaces an earlier review of the same run.
    void add_review(const ReviewedRun& review);
    void renumber(int from, int to);
    bool operator==(const Statistics&) const = default;
};

Json to_json(const Statistics& statistics);
Statistics read_statistics(const Node& node);

}  // namespace jokerjack::storage
