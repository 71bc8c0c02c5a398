#pragma once

#include <vector>

#include "jokerjack/odds/indices.hpp"

namespace jokerjack::odds {

struct IndexDeal {
    Cards hand;
    Cards dealer;       ///< Face up.
    double chance = 0;  ///< That a round of basic strategy from a full shoe comes to this.
};

/// A cell of the chart, with the hands that stand for it: those of two cards, and then the commonest of three.
struct IndexCell {
    IndexHand hand{};
    int total = 0;
    int dealer = 0;
    bool is_split = false;  ///< By the chart, unless it is surrendered.
    std::vector<IndexDeal> deals;
};

/// By hand, total and dealer.
std::vector<IndexCell> index_cells(const TableRules& rules, const StrategyChart& chart);

}  // namespace jokerjack::odds
