#pragma once

#include <optional>
#include <span>

#include "jokerjack/domain/round/table_rules.hpp"

// The chance outcomes of the dealer's turn, where the dealer has a deck apart.
namespace jokerjack {

struct DealerEnding {
    Total total;
    double chance = 1;
};

/// One for each total that the dealer can end on, lowest first, and then one for every bust.
using DealerOdds = FixedList<DealerEnding, 16>;

/// Exact. A face-down card is empty in `dealt`, and is among the `unseen`; `used` refills an empty pile.
DealerOdds dealer_odds(std::span<const std::optional<Card>> dealt, std::span<const Card> unseen,
                       std::span<const Card> used, const RoundRules& rules);

}  // namespace jokerjack
