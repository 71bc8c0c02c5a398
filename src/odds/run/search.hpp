#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "outlook.hpp"

namespace jokerjack::odds::run {

/// Tries every line of play to the end of the hand, averaging over the cards and choosing the moves
/// that the outlook finds worth most (expectimax).
///
/// Without a horizon it is exact. With one it is rough in three ways: a hand holds no more new cards than the
/// horizon, one card stands for the others of its rank, and hands of the same ranks share one value whatever
/// was discarded on the way.
class Search {
public:
    /// Work is counted in positions visited, so that the answer does not depend on the machine.
    Search(const Position& root, Payoffs& payoffs, const Outlook& outlook, std::optional<int> horizon,
           std::int64_t work_allowed, const std::stop_token& stop);

    /// For a split, the outlook must hold the second half.
    Value value_of(Move move) { return after(root_, move); }

    [[nodiscard]] std::int64_t work_done() const;
    /// Once it is, every hand is taken to stay, and the values are of little use.
    [[nodiscard]] bool is_exhausted() const { return work_done() > work_allowed_ || stop_.stop_requested(); }
    [[nodiscard]] bool met_horizon() const { return met_horizon_; }

private:
    struct Draw {
        Card card;
        int copies = 0;
    };
    using Draws = FixedList<Draw, largest_deck>;

    Value after(const Position& position, Move move);
    Value after_draw(Position& position);
    Value on_new_card(const Position& position);
    Value best(const Position& position);
    Value stay(const Position& position);
    template <class ValueOfCard>
    Value average(const Position& position, ValueOfCard value_of_card);

    [[nodiscard]] Draws draws(const Position& position) const;
    [[nodiscard]] bool beyond_horizon(const Position& position, Action action) const;
    [[nodiscard]] Key key_of(const Position& position) const;

    const Position& root_;
    Payoffs& payoffs_;
    const Outlook& outlook_;
    std::optional<int> horizon_;
    std::int64_t work_allowed_;
    std::stop_token stop_;
    /// False where treating cards of one rank alike loses nothing.
    bool merging_is_rough_;
    std::int64_t scored_before_;
    std::int64_t visits_ = 0;
    bool met_horizon_ = false;
    KeyTable<Value> known_;
};

}  // namespace jokerjack::odds::run
