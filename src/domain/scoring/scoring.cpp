#include "jokerjack/domain/scoring/scoring.hpp"

#include "building.hpp"

namespace jokerjack {
namespace {

const Lessons& lessons_in_force(const ScoringContext& context) {
    static constexpr Lessons none;
    return context.rules.lessons_count ? context.lessons : none;
}

bool is_switched_off(Card card, ScoringCards rule) {
    return (rule == ScoringCards::NoFaces && is_face(card.rank)) || (rule == ScoringCards::NoRed && is_red(card.suit));
}

bool card_meets(const Condition& condition, Card card) {
    return condition.suit.value_or(card.suit) == card.suit &&
           (condition.ranks.empty() || condition.ranks.contains(card.rank)) &&
           condition.enhanced != (card.enhancement == Enhancement::None);
}

/// Each can do less than the one before, so that no chain of jokers goes on for ever.
enum class Voice : std::uint8_t {
    Own,
    Copy,  ///< It adds to the score, pays and retriggers.
    Echo,  ///< Of a retriggered card: it adds to the score and pays.
};

/// Whose clause is acting.
struct Actor {
    std::optional<std::size_t> slot;  ///< Empty for the boss.
    std::size_t source = 0;           ///< The slot that the clause and its growth come from.
    Voice voice = Voice::Own;
};

/// The running totals while one hand is scored.
class Scorer {
public:
    Scorer(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events, HandScore& score)
        : hand_(hand),
          outcome_(outcome),
          context_(context),
          events_(events),
          fits_(find_fits(hand, context.rules)),
          score_(score),
          first_heard_(static_cast<std::size_t>(context.rules.silenced_jokers)) {}

    void run(std::size_t hand_index) {
        rank(hand_index);
        for (std::size_t card = 0; card < hand_.cards.size(); ++card) {
            if (score_.ranked.scoring.contains(card)) score_card(card);
        }
        for (std::size_t slot = first_heard_; slot < score_.jokers.size(); ++slot) {
            for (const Clause& clause : score_.jokers[slot].spec->clauses) act(clause, {slot, slot});
        }
        if (context_.boss != nullptr) {
            for (const Clause& clause : context_.boss->clauses) act(clause, {});
        }
        score_.score = score_.chips * (score_.mult * score_.ranked.factor);
    }

private:
    void rank(std::size_t hand_index) {
        const TableRules& rules = context_.rules;
        HandRanked& ranked = score_.ranked;
        ranked.hand = hand_index;
        ranked.ranking = best_ranking(fits_, context_.content.rankings, lessons_in_force(context_));
        ranked.level = lessons_in_force(context_)[ranked.ranking] + 1;
        ranked.base = context_.content.rankings[ranked.ranking].at_level(ranked.level);
        ranked.factor = outcome_factor(outcome_, rules);
        if (hand_.doubled) ranked.factor += ranked.factor;

        const bool only_forming = rules.scoring_cards == ScoringCards::Ranking;
        if (only_forming || events_.listens()) ranked.forming = forming_cards(hand_.cards, ranked.ranking, rules);
        for (std::size_t i = 0; i < hand_.cards.size(); ++i) {
            if (only_forming ? !ranked.forming.contains(i) : is_switched_off(hand_.cards[i], rules.scoring_cards))
                continue;
            ranked.scoring.insert(i);
            suits_.insert(hand_.cards[i].suit);
            ++cards_scoring_;
        }
        score_.chips = ranked.base.chips;
        score_.mult = ranked.base.mult;
        events_.emit(ranked);
    }

    [[nodiscard]] bool holds(Fact fact) const {
        switch (fact) {
            case Fact::Doubled: return hand_.doubled;
            case Fact::Split: return hand_.from_split;
            case Fact::DealerBust: return context_.dealer_bust;
            case Fact::LastHand: return context_.last_hand;
            case Fact::FirstHand: return context_.progress.hands_scored == 0;
            case Fact::Soft: return hand_.total.soft;
            case Fact::Close: return context_.close;
            case Fact::Repeats: return context_.progress.last_ranking == score_.ranked.ranking;
        }
        return false;
    }

    [[nodiscard]] bool all_are(bool truth, SmallSet<Fact> facts) const {
        for (; !facts.empty(); facts.erase(facts.lowest())) {
            if (holds(facts.lowest()) != truth) return false;
        }
        return true;
    }

    void score_card(std::size_t position) {
        const Card card = hand_.cards[position];
        score_.chips += chips_of(card);
        if (events_.listens()) tell(Operation::AddChips, Decimal::whole(chips_of(card).value), nullptr, position);
        if (card.enhancement == Enhancement::None) return;
        if (const auto& bonus = context_.content.enhancements[card.enhancement]) {
            step(bonus->operation, bonus->amount, nullptr, position);
        }
    }

    [[nodiscard]] bool hand_meets(const Condition& condition) const {
        return all_are(true, condition.required) && all_are(false, condition.forbidden) &&
               (!condition.contains || fits_.contains(*condition.contains)) &&
               (condition.outcomes.empty() || condition.outcomes.contains(outcome_)) &&
               condition.total.contains(hand_.total.value) && condition.cards.contains(cards_scoring_) &&
               (condition.suits == Range{} || condition.suits.contains(suits_.size())) &&
               condition.money.contains(static_cast<int>(std::min<std::int64_t>(score_.money.value, Range{}.most)));
    }

    void act(const Clause& clause, const Actor& actor) {
        if (!is_in_scoring(clause.trigger) || !hand_meets(clause.condition)) return;
        if (clause.trigger == Trigger::Hand) return fire(clause, actor, std::nullopt);
        for (std::size_t card = 0; card < hand_.cards.size(); ++card) {
            if (score_.ranked.scoring.contains(card) && card_meets(clause.condition, hand_.cards[card])) {
                fire(clause, actor, card);
            }
        }
    }

    [[nodiscard]] std::int64_t units_of(Per per, const Actor& actor, std::optional<std::size_t> card) const {
        switch (per) {
            case Per::CardRank: return card ? number_of(hand_.cards[*card].rank) : 0;
            case Per::Card: return cards_scoring_;
            case Per::PointUnder: return std::max(0, twenty_one - hand_.total.value);
            case Per::PointOver: return std::max(0, hand_.total.value - twenty_one);
            default:
                return units_without_a_hand(per, actor.slot ? score_.jokers[actor.source].growth : 0, score_.money,
                                            context_);
        }
    }

    void fire(const Clause& clause, const Actor& actor, std::optional<std::size_t> card) {
        const Decimal amount =
            clause.per == Per::Once ? clause.amount : clause.value(units_of(clause.per, actor, card));
        if (clause.operation <= Operation::AddMoney) {
            if (amount != (clause.operation == Operation::TimesMult ? one : Decimal{}))
                step(clause.operation, amount, &actor, card);
        } else if (actor.slot && (actor.voice == Voice::Own ||
                                  (actor.voice == Voice::Copy && clause.operation == Operation::Retrigger))) {
            work(clause.operation, amount, *actor.slot, card);
        }
    }

    /// The operations that only a joker has.
    JOKERJACK_OUT_OF_LINE void work(Operation operation, Decimal amount, std::size_t slot,
                                    std::optional<std::size_t> card) {
        const Actor actor{slot, slot};
        const auto refund = [&](int Allowance::* kind) {
            if (context_.progress.refunded.*kind + score_.refund.*kind >= most_refunds.*kind) return;
            ++(score_.refund.*kind);
            tell(operation, one, &actor, card);
        };
        switch (operation) {
            case Operation::CopyNext: return copy(slot + 1, slot);
            case Operation::CopyFirst: return copy(0, slot);
            case Operation::RefundHand: return refund(&Allowance::hands);
            case Operation::RefundDiscard: return refund(&Allowance::discards);
            case Operation::LevelUp: ++score_.levels_gained; return tell(operation, one, &actor, card);
            case Operation::Retrigger: tell(operation, one, &actor, card); return retrigger(card.value_or(0), slot);
            default: return build(score_.jokers[slot], slot, operation, amount, events_);
        }
    }

    void copy(std::size_t source, std::size_t slot) {
        if (source == slot || source < first_heard_ || source >= score_.jokers.size()) return;
        for (const Clause& clause : score_.jokers[source].spec->clauses) act(clause, {slot, source, Voice::Copy});
    }

    /// The card scores again, and so do the jokers that have already acted on it.
    void retrigger(std::size_t card, std::size_t slot) {
        score_card(card);
        for (std::size_t earlier = first_heard_; earlier < slot; ++earlier) {
            for (const Clause& clause : score_.jokers[earlier].spec->clauses) {
                if (clause.trigger == Trigger::Card && card_meets(clause.condition, hand_.cards[card]) &&
                    hand_meets(clause.condition)) {
                    fire(clause, {earlier, earlier, Voice::Echo}, card);
                }
            }
        }
    }

    /// Without an actor, the card itself acts.
    void step(Operation operation, Decimal amount, const Actor* actor, std::optional<std::size_t> card) {
        if (operation == Operation::AddChips) score_.chips += Points{amount.whole_part()};
        if (operation == Operation::AddMult) score_.mult += amount;
        if (operation == Operation::TimesMult) score_.mult = score_.mult * amount;
        tell(operation, amount, actor, card);
        if (operation == Operation::AddMoney) pay_into(score_.money, {amount.whole_part()}, events_);
    }

    void tell(Operation operation, Decimal amount, const Actor* actor, std::optional<std::size_t> card) const {
        if (!events_.listens()) return;
        const std::optional<std::size_t> slot = actor != nullptr ? actor->slot : std::nullopt;
        events_.emit(ScoreStep{slot, card, operation, amount, score_.chips, score_.mult, actor != nullptr && !slot});
    }

    const Hand& hand_;
    Outcome outcome_;
    const ScoringContext& context_;
    EventSink events_;
    Fits fits_;
    HandScore& score_;
    std::size_t first_heard_;  ///< The jokers before this slot are silenced.
    int cards_scoring_ = 0;
    SmallSet<Suit> suits_;
};

}  // namespace

Decimal outcome_factor(Outcome outcome, const TableRules& rules) {
    switch (outcome) {
        case Outcome::Win: return rules.win_scores;
        case Outcome::Push: return rules.push_scores;
        case Outcome::Loss: return rules.loss_scores;
        case Outcome::Bust: return rules.bust_scores;
    }
    return {};
}

Ranking ranking_of(const Hand& hand, const ScoringContext& context) {
    return best_ranking(find_fits(hand, context.rules), context.content.rankings, lessons_in_force(context));
}

JOKERJACK_FLATTEN HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context,
                                       EventSink events, std::size_t hand_index) {
    HandScore score(context.jokers, context.money);
    Scorer(hand, outcome, context, events, score).run(hand_index);
    return score;
}

}  // namespace jokerjack
