#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "jokerjack/domain/classic/classic_view.hpp"
#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/round/table_rules.hpp"
#include "jokerjack/odds/progress.hpp"

// What a classic table is worth.
namespace jokerjack::odds {

/// The exact net winnings of one round from a full shoe per unit bet, with best play and no insurance. Empty if
/// cancelled.
std::optional<double> round_value(const TableRules& rules, int threads = 1, const std::stop_token& stop = {},
                                  const Progress& progress = {});
/// False under the few unusual rules where what a split is worth can only be estimated; docs/odds.md lists them.
bool round_value_is_exact(const TableRules& rules);

struct ShoeValue {
    double value = 0;
    bool exact = true;
};
inline constexpr std::size_t cards_in_a_deal = 4;
/// The same from a shoe that holds only these of its cards, which must be enough for a deal. The others refill it.
std::optional<ShoeValue> shoe_value(const TableRules& rules, std::span<const Card> left, int threads = 1,
                                    const std::stop_token& stop = {}, const Progress& progress = {});
/// From the cards that the player has not seen, or from a full shoe if the next deal will shuffle.
std::optional<ShoeValue> shoe_value(const ClassicView& view, const std::stop_token& stop = {});

struct ChartCell {
    Action action{};
    Action otherwise{};        ///< Hit or Stay, for when `action` is no longer allowed.
    bool or_split = false;     ///< A pair that may not be surrendered is split.
    bool before_peek = false;  ///< A surrender that is right only while the dealer may still have a blackjack.

    bool operator==(const ChartCell&) const = default;
};

struct ChartRow {
    int total = 0;                     ///< For a pair, the value of one card, with an ace as 1.
    std::vector<ChartCell> by_dealer;  ///< One for each of the chart's columns.
};

/// How hands of so many cards are played where a few more would win by their number.
struct LongHands {
    int cards = 0;
    std::vector<ChartRow> hard;
    std::vector<ChartRow> soft;
};

/// The best move for each total, which is basic strategy.
struct StrategyChart {
    /// The dealer's up card with an ace as 1, or the dealer's total where both cards are face up.
    std::vector<int> columns;
    bool columns_are_totals = false;
    std::vector<ChartRow> hard;
    std::vector<ChartRow> soft;         ///< Empty if an ace is always 1.
    std::vector<ChartRow> pairs;        ///< Empty if there is no splitting.
    std::vector<LongHands> long_hands;  ///< Empty without a charlie. Only the rows that differ from those above.
    int cards_to_win = 0;               ///< A hand of this many stays.
};

std::optional<StrategyChart> strategy_chart(const TableRules& rules, const std::stop_token& stop = {});

}  // namespace jokerjack::odds
