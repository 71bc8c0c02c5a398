#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "jokerjack/odds/advice.hpp"
#include "jokerjack/odds/progress.hpp"
#include "jokerjack/odds/referee.hpp"

namespace jokerjack {
class ClassicTable;
class Run;
}  // namespace jokerjack

namespace jokerjack::odds {

struct Mistake {
    Cards hand;
    std::vector<std::optional<Card>> dealer;
    Move played;
    Move better;
    double cost = 0;
    int occasion = 0;  ///< Which table of the run, or round of the sitting, counted from 1.
    double stake = 1;  ///< The bet, at a classic table.
    /// In a run, the chance of clearing the table after each of the two moves.
    double clears_as_played = 0;
    double clears_at_best = 0;
};

/// Running totals after a round.
struct ReviewPoint {
    double luck = 0;
    double decisions = 0;  ///< Never above 0: what the mistakes have cost.
    /// What best play brings on average at a classic table; 0 in a run. The three add up to the result.
    double expected = 0;
};

/// Costs and luck are in money at a classic table (points where there are no bets), and in chance of
/// clearing a table in a run.
struct Review {
    int decisions = 0;  ///< Only those with more than one legal move.
    int best_moves = 0;
    std::vector<Mistake> costliest;  ///< Three at most, worst first.
    std::vector<ReviewPoint> chart;
    Judge judge = Judge::Shoe;
};

/// Plays the commands again from where the game began, and weighs each move. Empty if cancelled.
std::optional<Review> review(ClassicTable start, std::span<const Command> commands, const std::stop_token& stop = {},
                             const Progress& progress = {}, const Referee& referee = {});
std::optional<Review> review(Run start, std::span<const Command> commands, const std::stop_token& stop = {},
                             const Progress& progress = {});

/// What this move gives up against the best one; 0 if it is as good, within the coach's precision.
double cost_of(const Advice& advice, Move played, Mode mode);
/// The chart and the count accept only their own move, even where another costs nothing with the cards that are left.
bool is_mistake(const Advice& advice, Move played, Mode mode);
/// At a classic table, with its cost for each unit of the bet. Empty if the move is none.
std::optional<Mistake> mistake_in(const Advice& advice, Move played);

}  // namespace jokerjack::odds
