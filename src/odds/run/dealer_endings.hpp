#pragma once

#include <vector>

#include "jokerjack/domain/round/round_view.hpp"

namespace jokerjack::odds::run {

struct DealerEnding {
    double chance = 0;
    Cards cards;  ///< One hand that ends so, for `judge`.
    Total total;
};

/// One for each total that the dealer can end on, lowest first, and then one for every bust.
using DealerEndings = std::vector<DealerEnding>;

/// Exact, for the round in play. The dealer has a deck apart, so no move of the player's changes it.
DealerEndings dealer_endings(const RoundView& view);
/// The one exception: the player holds a card of the dealer's, whose pile may run out. Discarded, it joins the refill.
bool may_redraw_a_discard(const RoundView& view);
/// For a round not yet dealt from the cards now unseen.
DealerEndings later_dealer_endings(const RoundView& view);

}  // namespace jokerjack::odds::run
