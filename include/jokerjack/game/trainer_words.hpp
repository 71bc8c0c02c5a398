#pragma once

#include <span>
#include <string>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/odds/review.hpp"

// The chart, the judge and the count of a classic table in words, alike for the window, the page and the terminal.
namespace jokerjack::game {

struct ChartLine {
    RichText label;
    const odds::ChartRow* row = nullptr;
};

struct ChartGrid {
    RichText title;
    std::vector<ChartLine> lines;
};

/// A chart as it is laid out. It points into the chart that it was made from.
struct ChartSheet {
    /// Indices into the chart's columns. Players know these charts with the ace last.
    std::vector<std::size_t> columns;
    std::vector<std::string> headings;
    std::vector<ChartGrid> grids;
    std::vector<ChartGrid> long_hands;
    /// Each sign that is used, with its meaning.
    std::vector<std::pair<std::string, RichText>> legend;
    RichText note;
};
ChartSheet lay_out(const odds::StrategyChart& chart, const Wording& words);

/// "H", "Ds", "Up": a letter for the move, and a small one for what to do if it is not allowed, unless that is a hit.
std::string sign_of(odds::ChartCell cell);
/// "A", "7"
std::string card_heading(int value);

/// "Judged by the chart"
RichText judged_by(Judge judge, const Wording& words);
/// Which move was better, and by how much.
RichText describe(const odds::Mistake& mistake, const BetRules& rules, const Wording& words);

/// The first stands in for a system whose mod has gone.
std::size_t place_of_count(std::span<const CountSystem> systems, std::string_view id);
/// "+3", "−1" or "0"
std::string show_running_count(ShoeCount count);
/// "+1.7", rounded down as the count is when it is played by.
std::string show_true_count(ShoeCount count);
/// "+0.52%"
std::string show_player_edge(odds::ShoeValue edge);

}  // namespace jokerjack::game
