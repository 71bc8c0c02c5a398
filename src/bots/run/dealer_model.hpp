#pragma once

#include <array>
#include <span>

#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack::bots {

/// The chance of each total that the dealer can end on, from the lowest. The last is for every bust.
struct DealerOdds {
    static constexpr int lowest = 12;
    static constexpr int bust = highest_dealer_limit + 1;

    std::array<float, bust - lowest + 1> chance{};
};

/// How the dealer ends, as if every card were drawn from the same mix. The coach is exact, and far slower.
class DealerModel {
public:
    DealerModel(const TableRules& rules, std::span<const Card> unseen);

    /// With these cards face up.
    [[nodiscard]] const DealerOdds& showing(std::span<const Card> cards) const;

private:
    static constexpr std::size_t most_aces = 2;

    /// By the total with aces as 1, and then by the aces held.
    std::array<std::array<DealerOdds, most_aces + 1>, DealerOdds::bust + 1> odds_{};
};

}  // namespace jokerjack::bots
