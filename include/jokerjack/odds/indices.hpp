#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/odds/strategy.hpp"

// Where the count changes basic strategy. Every count here is a CountSystem::playing_count.
namespace jokerjack::odds {

enum class IndexHand : std::uint8_t { Hard, Soft, Pair };

/// One cell of the chart may have several. Surrender is asked first, then split, then double, then hit or stay, so 16
/// against a ten has an index to surrender, and another to stay for when it is too late for that.
struct Index {
    IndexHand hand{};
    int total = 0;   ///< As in a ChartRow.
    int dealer = 0;  ///< As in the chart's `columns`.
    Action move{};   ///< Right at the count `at` and above.
    int at = 0;
    Action below{};
    /// About how much it adds to a round of basic strategy, at a flat bet. The few that matter most stand out by it.
    double gain = 0;
    bool before_peek = false;  ///< An early surrender, which says nothing once the dealer has peeked.

    [[nodiscard]] Action move_at(int count) const { return count >= at ? move : below; }
    bool operator==(const Index&) const = default;
};

struct Indices {
    StrategyChart chart;           ///< What they deviate from.
    std::optional<int> insurance;  ///< Insure at this count and above. Empty if it is not offered, or never pays.
    std::vector<Index> indices;    ///< By hand, total and dealer.
    int lowest = 0;                ///< The counts that were searched.
    int highest = 0;
};

/// Takes a few seconds, and is the same on any number of threads (0 for one on each core). Empty if cancelled.
std::optional<Indices> compute_indices(const TableRules& rules, const CountSystem& system, int threads = 0,
                                       const std::stop_token& stop = {}, const Progress& progress = {});

/// The chart's move as the indices change it, which is always a legal one.
Action counted_move(const Indices& indices, Decision decision, int count);

}  // namespace jokerjack::odds
