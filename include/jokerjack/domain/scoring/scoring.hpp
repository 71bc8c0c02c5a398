#pragma once

#include "jokerjack/domain/events.hpp"

namespace jokerjack {

/// What the hands already scored at a table mean for the next.
struct TableProgress {
    int hands_scored = 0;
    std::optional<Ranking> last_ranking;
    Allowance refunded;

    bool operator==(const TableProgress&) const = default;
};

struct HandScore {
    HandScore() = default;
    /// It is no aggregate, since GCC clears the whole of one first, and that took a tenth of the time of a score.
    HandScore(const Jokers& held, Dollars purse) : jokers(held), money(purse) {}
    HandRanked ranked;  ///< It names the forming cards only if someone listens to the events.
    Points chips;
    Decimal mult;  ///< Before the outcome.
    Points score;
    Jokers jokers;  ///< With what they gained or lost by this hand.
    Dollars money;  ///< With what the jokers paid.
    int levels_gained = 0;
    Allowance refund;
};

/// Everything besides the hand that its score depends on.
struct ScoringContext {
    const TableRules& rules;
    const Content& content;
    Lessons lessons;
    Jokers jokers;
    Dollars money;
    bool last_hand = false;
    bool dealer_bust = false;
    bool close = false;  ///< See Fact::Close.
    int discards_left = 0;
    TableProgress progress;
    const BossSpec* boss = nullptr;  ///< Only at its own table.

    /// Takes note of how the dealer ended against this hand.
    void face(const Hand& hand, Total dealer);
    /// Takes over what a hand changed, ready for the next.
    void advance(const HandScore& scored);
    /// Runs a joker's clauses for a trigger outside scoring, and returns what it pays.
    Dollars trigger(Trigger trigger, std::size_t slot, EventSink events = {});
    /// Runs those of every joker and the boss, and takes the pay.
    void trigger_all(Trigger trigger, EventSink events = {});
};

Decimal outcome_factor(Outcome outcome, const TableRules& rules);

/// The ranking that the hand is scored as.
Ranking ranking_of(const Hand& hand, const ScoringContext& context);

/// Scores a hand: the ranking, each card, the jokers from left to right, the boss, then the outcome.
/// It changes nothing, so a preview and the real thing are the same call.
HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events = {},
                     std::size_t hand_index = 0);

/// What a set of jokers and a boss take notice of. Whatever they ignore, a search need not tell apart.
struct Interests {
    explicit Interests(const ScoringContext& context);

    bool suits = false;
    bool discards = false;
    bool last_hand = false;
    bool outcome = false;
    bool dealer_bust = false;
    bool close = false;
    bool refunds = false;
    bool card_order = false;
};

}  // namespace jokerjack
