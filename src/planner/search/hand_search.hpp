#pragma once

#include <deque>

#include "endings.hpp"

namespace jokerjack::planner {

/// How far one search looks.
struct Depth {
    /// Cards drawn, and one more where that cannot bust. With none given the search is exact.
    std::optional<int> draws;
    /// Cards that a line may shed after its first move although the hand is neither bust nor full.
    int free_removals = 0;
};

/// Tries each line of play to the end of the hand, averaging over the cards and choosing the best moves (expectimax).
///
/// Unless it is exact, it is rough in three ways: it stops at its depth, one card stands for the others of its rank
/// except in the suit of a possible flush, and like hands share one value whatever was discarded on the way.
class HandSearch {
public:
    /// The hand in play, and all else that a move can change.
    struct Line {
        RoundState round;
        Standing standing;
        int draws = 0;
        int free_removals = 0;
        Move last_move;
    };

    /// `deck` is sorted. Work is counted in positions visited.
    HandSearch(const RunView& view, std::span<const Card> deck, const DealerOdds& odds, Endings& endings, Depth depth,
               std::int64_t work_allowed, const std::stop_token& stop);

    /// With the best play after the move.
    Value after(const Line& line, Move move);
    /// With the best play from here, whether the line awaits a card or a move, or has ended.
    Value from(const Line& line);

    [[nodiscard]] std::int64_t work_done() const { return work_; }
    /// Once it is, every hand is taken to stay, and the values are of little use.
    [[nodiscard]] bool is_exhausted() const { return work_ > work_allowed_ || stop_.stop_requested(); }
    [[nodiscard]] bool met_horizon() const { return met_horizon_; }

private:
    class Scratch;

    /// Lets the jokers act on a move, if any mind it.
    template <class React>
    void react(Line& line, React reaction);
    Value best_move(const Line& line);
    template <class Place>
    Value average(const Line& line, Place place);
    [[nodiscard]] Draws draws(const RoundState& round) const;
    [[nodiscard]] bool may_draw(const Line& line) const;
    [[nodiscard]] Key key_of(const Line& line) const;

    const RunView& view_;
    const TableRules& rules_;
    std::span<const Card> deck_;
    const DealerOdds& odds_;
    Endings& endings_;
    Depth depth_;
    std::int64_t work_allowed_;
    const std::stop_token& stop_;
    ScoringContext context_;
    Interests minds_;

    std::int64_t work_ = 0;
    bool met_horizon_ = false;
    KeyTable<Value> known_;
    std::deque<Line> scratch_;  ///< A line for each level of the search, to be overwritten and not built anew.
    std::size_t level_ = 0;
};

}  // namespace jokerjack::planner
