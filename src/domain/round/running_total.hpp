#pragma once

#include <array>
#include <cassert>

#include "jokerjack/domain/cards/hand.hpp"

namespace jokerjack {

/// Every total up to 21 with every card added to it. Looking one up takes no branch, and with random cards the
/// processor would often guess a branch wrongly.
class RunningTotals {
public:
    constexpr RunningTotals() {
        for (int value = 0; value <= twenty_one; ++value) {
            for (const Rank rank : all<Rank>()) {
                for (const bool soft : {false, true}) {
                    const int hard = value - (soft ? 10 : 0) + hard_value(rank);
                    const bool high_ace = (soft || rank == Rank::Ace) && hard + 10 <= twenty_one;
                    totals_[place({value, soft}, rank, false)] = {hard, false, hard > twenty_one};
                    totals_[place({value, soft}, rank, true)] = {hard + (high_ace ? 10 : 0), high_ace,
                                                                 hard > twenty_one};
                }
            }
        }
    }

    /// What `total_of` would give with a limit of 21.
    [[nodiscard]] constexpr const Total& after(const Total& before, Rank rank, bool soft_aces) const {
        assert(before.value <= twenty_one);
        return totals_[place(before, rank, soft_aces)];
    }

private:
    static constexpr std::size_t per_value = 64;
    static constexpr std::size_t place(const Total& before, Rank rank, bool soft_aces) {
        return static_cast<std::size_t>(before.value) * per_value + std::size_t{soft_aces} * 32 +
               std::size_t{before.soft} * 16 + index_of(rank);
    }

    std::array<Total, (twenty_one + 1) * per_value> totals_{};
};

inline constexpr RunningTotals running_totals;

}  // namespace jokerjack
