#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "jokerjack/domain/classic/classic_table.hpp"

namespace jokerjack::test::classic {

/// Finds what moves are worth by playing every order of a tiny shoe through the real engine. It shares nothing
/// with the solver.
class ClassicBruteForce {
public:
    struct World {
        Round round;
        double chance = 1;
    };
    /// The rounds that look the same to the player.
    using Worlds = std::vector<World>;
    using Values = std::map<Action, double>;
    using Visitor = std::function<void(const Round&, const Values&)>;

    /// `used` must all be of one rank, since no order can be forced on a refilled shoe.
    ClassicBruteForce(const TableRules& rules, std::span<const CardPattern> shoe, std::span<const CardPattern> used);

    /// Every position that a deal starting with these cards can show.
    [[nodiscard]] std::vector<Worlds> deal(std::vector<CardPattern> first_cards) const;
    /// Every position that a move can lead to, finished rounds included.
    static std::vector<Worlds> after(const Worlds& worlds, Action action);

    /// Each legal move but a split, with best play after it. `visit` sees this position and all that follow.
    static Values unsplit_values(const Worlds& worlds, const Visitor& visit);
    /// Finds the strategy of every unsplit hand against this card, for split hands to follow.
    void learn_strategy(CardPattern up_card);
    /// Each legal move, with best play for the hand in play and that strategy for every later one.
    [[nodiscard]] Values values(const Worlds& worlds) const;

private:
    struct Plan {
        std::optional<std::size_t> free_hand;
        bool resplit = false;
    };
    [[nodiscard]] double value(const Worlds& worlds, Plan plan) const;
    [[nodiscard]] double value_after(const Worlds& worlds, Action action, Plan plan) const;
    [[nodiscard]] Action strategy_move(const Round& round, bool resplit) const;

    Round idle_;
    std::map<std::vector<int>, Values> strategy_;
};

}  // namespace jokerjack::test::classic
