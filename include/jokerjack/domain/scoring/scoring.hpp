#pragma once

#include "jokerjack/domain/events.hpp"
#include "jokerjack/domain/scoring/luck.hpp"

namespace jokerjack {

/// What a clause leaves to be done once the jokers have all acted, because it would change the rack or the deck under
/// them: making, changing or destroying something.
struct Errand {
    Operation operation{};
    Rarity rarity{};  ///< Of a joker to be made.
    Card card;
    CardChange into;
    const JokerSpec* by = nullptr;
    const JokerSpec* victim = nullptr;

    bool operator==(const Errand&) const = default;
};

/// One command leads to no more than these, counting the errands that errands cause. Any more are dropped.
using Errands = FixedList<Errand, 16>;

/// The part of the player's holdings that scoring reads and changes.
struct Build {
    Jokers jokers;
    Lessons lessons;
    Dollars money;
    Errands errands;  ///< Empty between commands.

    /// The amount may be negative, but nobody runs into debt.
    void earn(Dollars amount, EventSink events = {});
    /// See `joker_to_finish`. With none, nothing happens.
    void finish_joker(Finish finish, EventSink events = {});
    void send(const Errand& errand) {
        if (!errands.full()) errands.push_back(errand);
    }
    bool operator==(const Build&) const = default;
};

/// What the hands already scored at a table mean for the next.
struct TableProgress {
    int hands_scored = 0;
    std::optional<Ranking> last_ranking;
    Allowance refunded;
    int count = 0;  ///< Of the cards in those hands: +1 for a 2 to 6, and -1 for a ten-value or an ace.

    bool operator==(const TableProgress&) const = default;
};

/// All that one hand passes on to the next.
struct Standing : Build {
    TableProgress progress;

    bool operator==(const Standing&) const = default;
};

struct HandScore {
    HandRanked ranked;  ///< It names the forming cards only if someone listens to the events.
    Points chips;
    WideDecimal mult;  ///< Before the outcome.
    Points score;
    Standing after;
};

/// What jokers can read of the player's deck.
struct DeckCounts {
    int cards = 0;
    int missing = 0;  ///< Fewer than the run began with.
    int enhanced = 0;

    bool operator==(const DeckCounts&) const = default;
};
DeckCounts count_deck(std::span<const Card> deck, std::size_t cards_at_start);

/// What a trigger outside scoring is about.
struct Occasion {
    const Hand* hand = nullptr;
    std::optional<Card> card;
};

/// Everything besides the hand that its score depends on.
struct ScoringContext : Standing {
    ScoringContext(const Standing& standing, const TableRules& its_rules, const Content& its_content,
                   const DealerSpec* its_opponent = nullptr, Allowance allowance = {.hands = 1});

    const TableRules& rules;
    const Content& content;
    const DealerSpec* opponent;  ///< Null at a table whose dealer is nobody in particular.
    Summary summary;             ///< Of the jokers, the opponent and the rules together.
    Allowance left;
    Points table_score;  ///< So far; only the events tell of it.
    DeckCounts deck;
    Wanted wanted;
    std::optional<Card> up_card;
    Total dealer;          ///< How the dealer ended; nothing if the dealer did not play.
    Luck* luck = nullptr;  ///< Without it no chance comes up, unless `settle` lists them.

    /// Whether a search may take it, without scoring it, that this hand brings nothing at all.
    [[nodiscard]] bool is_worthless(const Hand& hand) const {
        return hand.total.bust && rules.bust_scores == Decimal{} && !summary.roles.contains(Role::Gives) &&
               !summary.minds.contains(Interest::Busts);
    }
    /// The jokers must be the same ones, in any order.
    void go_on_from(const Standing& standing) { Standing::operator=(standing); }

    /// Runs the clauses of every joker and the opponent for a trigger outside scoring, and takes their pay.
    void set_off(Trigger trigger, const Occasion& occasion = {}, EventSink events = {});
    /// Runs one joker's, and returns its pay instead.
    Dollars set_off(Trigger trigger, std::size_t slot, const Occasion& occasion, EventSink events = {});
    /// These two set off whatever a move does: just before it is made, and once the card that it draws has come.
    void before_move(Move move, const Hand& hand, EventSink events = {});
    void after_move(Move move, const Hand& hand, EventSink events = {});
    void learn(Ranking ranking, int levels, EventSink events = {});
    void learn_all(int levels, EventSink events = {});
};

/// What the hand's score is multiplied by at the end.
inline Decimal outcome_factor(const Hand& hand, Outcome outcome, const ScoringRules& rules, Total dealer = {}) {
    const Decimal win =
        dealer.bust ? Decimal::from_millionths(rules.win_scores.millionths() + rules.dealer_bust_bonus.millionths())
                    : rules.win_scores;
    const EnumMap<Outcome, Decimal> factors{{win, rules.push_scores, rules.loss_scores, rules.bust_scores}};
    return Decimal::from_millionths(factors[outcome].millionths() * hand.stakes());
}

/// The ranking that the hand is scored as.
Ranking ranking_of(const Hand& hand, const ScoringContext& context);

/// Scores a hand: the ranking, each card, the jokers from left to right, the opponent, then the outcome.
HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events = {});

}  // namespace jokerjack
