#pragma once

#include "jokerjack/domain/events.hpp"

namespace jokerjack {

/// The part of the player's holdings that scoring reads and changes.
struct Build {
    Jokers jokers;
    Lessons lessons;
    Dollars money;

    /// The amount may be negative, but nobody runs into debt.
    void earn(Dollars amount, EventSink events = {});
    bool operator==(const Build&) const = default;
};

/// What the hands already scored at a table mean for the next.
struct TableProgress {
    int hands_scored = 0;
    std::optional<Ranking> last_ranking;
    Allowance refunded;

    bool operator==(const TableProgress&) const = default;
};

/// All that one hand passes on to the next.
struct Standing : Build {
    TableProgress progress;

    bool operator==(const Standing&) const = default;
};

struct HandScore {
    HandScore() = default;
    /// It is no aggregate, since GCC clears the whole of one first, and that took a tenth of the time of a score.
    explicit HandScore(const Standing& before) : after(before) {}

    HandRanked ranked;  ///< It names the forming cards only if someone listens to the events.
    Points chips;
    WideDecimal mult;  ///< Before the outcome.
    Points score;
    Standing after;
};

/// Everything besides the hand that its score depends on.
struct ScoringContext : Standing {
    ScoringContext(const Standing& standing, const TableRules& its_rules, const Content& its_content,
                   const BossSpec* its_boss = nullptr, Allowance allowance = {.hands = 1})
        : Standing(standing), rules(its_rules), content(its_content), boss(its_boss), left(allowance) {}

    const TableRules& rules;
    const Content& content;
    const BossSpec* boss;  ///< Only at its own table.
    Allowance left;
    Points table_score;  ///< So far; only the events tell of it.
    Total dealer;        ///< How the dealer ended; nothing if the dealer did not play.

    void go_on_from(const Standing& standing) { Standing::operator=(standing); }
    /// Of the jokers, the boss and the rules together.
    [[nodiscard]] Summary summary() const;

    /// Runs the clauses of every joker and the boss for a trigger outside scoring, and takes their pay.
    void set_off(Trigger trigger, EventSink events = {});
    /// Runs one joker's, and returns its pay instead.
    Dollars set_off(Trigger trigger, std::size_t slot, EventSink events = {});
    /// Sets off whatever a move does, just before it is made.
    void react_to(Move move, EventSink events = {});
    void learn(Ranking ranking, int levels, EventSink events = {});
};

/// What the hand's score is multiplied by at the end.
Decimal outcome_factor(const Hand& hand, Outcome outcome, const ScoringRules& rules);

/// The ranking that the hand is scored as.
Ranking ranking_of(const Hand& hand, const ScoringContext& context);

/// Scores a hand: the ranking, each card, the jokers from left to right, the boss, then the outcome.
HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events = {},
                     std::size_t hand_index = 0);

}  // namespace jokerjack
