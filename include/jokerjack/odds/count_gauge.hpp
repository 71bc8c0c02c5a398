#pragma once

#include <optional>
#include <stop_token>

#include "jokerjack/domain/classic/counting.hpp"

// What a count says that the next round is worth, to hold against the exact `shoe_value`.
namespace jokerjack::odds {

/// The cut card is out and the round is over, so the cards seen so far say nothing of the next one.
bool shuffle_is_next(const RoundView& view);
/// As `count_of`, but begun afresh when a shuffle is next.
ShoeCount live_count(const CountSystem& system, const RoundView& view);

/// The straight line from a system's count to the player's edge that fits the effects of removing each card best.
class CountGauge {
public:
    /// It solves the table eleven times. Empty if cancelled.
    static std::optional<CountGauge> of(const TableRules& rules, const CountSystem& system,
                                        const std::stop_token& stop = {});

    /// The winnings to expect for each unit bet.
    [[nodiscard]] double estimate(ShoeCount count) const;

private:
    double full_shoe_ = 0;
    double slope_ = 0;  ///< For each point that the count is above its usual course, divided by the cards unseen.
    double mean_tag_ = 0;
    int cards_ = 0;
    int initial_count_ = 0;
};

}  // namespace jokerjack::odds
