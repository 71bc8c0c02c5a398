#pragma once

#include <array>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::bots {

/// Plays a classic table by its strategy chart, and never insures.
class BasicStrategy {
public:
    explicit BasicStrategy(const odds::StrategyChart& chart);

    /// A legal move, chosen from the face-up cards alone. The round must be in play.
    [[nodiscard]] Move choose(const Round& round) const;

private:
    /// By the player's total, then by the dealer's column.
    using Section = std::array<std::array<odds::ChartCell, twenty_one + 1>, twenty_one + 1>;
    static Section section_of(const std::vector<odds::ChartRow>& rows, const std::vector<int>& columns);

    std::array<Section, 2> totals_;  ///< Hard, then soft.
    Section pairs_;
    bool has_pairs_;
    bool columns_are_totals_;
};

}  // namespace jokerjack::bots
