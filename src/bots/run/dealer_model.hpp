#pragma once

#include <array>
#include <span>

#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack::bots {

struct DealerEnding {
    Total total;
    float chance = 0;
};
/// From the best for the player to the worst: one for every bust, then each total from the lowest.
using DealerOdds = FixedList<DealerEnding, highest_dealer_limit - 10>;

/// How the dealer ends, as if every card were drawn from the same mix. The coach is exact, and far slower.
class DealerModel {
public:
    DealerModel(const TableRules& rules, std::span<const Card> unseen);

    /// With these cards face up.
    [[nodiscard]] const DealerOdds& showing(std::span<const Card> cards) const;

private:
    static constexpr std::size_t most_aces = 2;

    static constexpr std::size_t bust = highest_dealer_limit + 1;

    /// By the total with aces as 1, and then by the aces held.
    std::array<std::array<DealerOdds, most_aces + 1>, bust + 1> odds_{};
};

}  // namespace jokerjack::bots
