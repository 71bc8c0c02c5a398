// What each primitive of primitives.hpp does, in scoring and outside it.

#include <cstdlib>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {
namespace {

bool card_meets(const Condition& condition, Card card) {
    return condition.suit.value_or(card.suit) == card.suit &&
           (condition.ranks.empty() || condition.ranks.contains(card.rank)) &&
           condition.enhanced != (card.enhancement == Enhancement::None);
}

bool is_switched_off(Card card, ScoringCards rule) {
    return (rule == ScoringCards::NoFaces && is_face(card.rank)) || (rule == ScoringCards::NoRed && is_red(card.suit));
}

/// Whose clause is acting. With neither a slot nor the boss, it is a card itself.
struct Actor {
    std::optional<std::size_t> slot;
    std::size_t source = 0;  ///< The slot that the clause and its growth come from.
    Agent agent = Agent::Owner;
    bool boss = false;
};

using CardPlace = std::optional<std::size_t>;

/// Carries out clauses, and keeps the running totals while it does.
class ClauseRunner {
public:
    /// Outside scoring the hand is empty.
    ClauseRunner(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events, HandScore& score)
        : hand_(hand),
          outcome_(outcome),
          context_(context),
          events_(events),
          score_(score),
          now_(score.after),
          first_heard_(static_cast<std::size_t>(context.rules.silenced_jokers)) {}

    void score(std::size_t hand_index) {
        rank(hand_index);
        for (const std::size_t card : score_.ranked.scoring) score_card(card);
        for (std::size_t slot = first_heard_; slot < now_.jokers.size(); ++slot)
            act_on_hand(clauses_of(slot), {slot, slot});
        if (context_.boss != nullptr) act_on_hand(context_.boss->clauses, {.boss = true});
        score_.score = score_.chips * (score_.mult * score_.ranked.factor);
        ++now_.progress.hands_scored;
        now_.progress.last_ranking = score_.ranked.ranking;
    }

    /// Returns the pay, which the caller hands over.
    Dollars set_off(Trigger trigger, const Clauses& clauses, const Actor& actor) {
        owed_ = Dollars{};
        for (const Clause& clause : clauses) {
            if (clause.trigger == trigger) fire(clause, actor, std::nullopt);
        }
        return *owed_;
    }

private:
    [[nodiscard]] const Clauses& clauses_of(std::size_t slot) const { return now_.jokers[slot].spec->clauses; }

    void rank(std::size_t hand_index) {
        const TableRules& rules = context_.rules;
        HandRanked& ranked = score_.ranked;
        const Lessons& lessons = lessons_in_force(context_.lessons, rules);
        fits_ = find_fits(hand_, rules);
        ranked.hand = hand_index;
        ranked.ranking = best_ranking(fits_, context_.content.rankings, lessons);
        ranked.level = lessons[ranked.ranking] + 1;
        ranked.base = context_.content.rankings[ranked.ranking].at_level(ranked.level);
        ranked.factor = outcome_factor(hand_, outcome_, rules);

        const bool only_forming = rules.scoring_cards == ScoringCards::Ranking;
        if (only_forming || events_.listens()) ranked.forming = forming_cards(hand_.cards, ranked.ranking, rules);
        for (std::size_t i = 0; i < hand_.cards.size(); ++i) {
            if (only_forming ? ranked.forming.contains(i) : !is_switched_off(hand_.cards[i], rules.scoring_cards))
                ranked.scoring.insert(i);
        }
        score_.chips = ranked.base.chips;
        score_.mult = ranked.base.mult;
        events_.emit(ranked);
    }

    void score_card(std::size_t position) {
        const Card card = hand_.cards[position];
        score_.chips.value += chips_of(card).value;
        if (events_.listens()) tell(Operation::AddChips, Decimal::whole(narrowed(chips_of(card).value)), {}, position);
        if (card.enhancement == Enhancement::None) return;
        if (const auto& bonus = context_.content.enhancements[card.enhancement])
            perform(bonus->operation, bonus->amount, {}, position);
    }

    // Conditions

    [[nodiscard]] bool holds(Fact fact) const {
        const Total dealer = context_.dealer;
        switch (fact) {
            case Fact::Doubled: return hand_.doubled;
            case Fact::Split: return hand_.from_split;
            case Fact::DealerBust: return dealer.bust;
            case Fact::LastHand: return context_.left.hands == 0;
            case Fact::FirstHand: return context_.progress.hands_scored == 0;
            case Fact::Soft: return hand_.total.soft;
            case Fact::Close:
                return dealer.value > 0 && !dealer.bust && awaits_dealer(hand_, context_.rules) &&
                       std::abs(hand_.total.value - dealer.value) <= 1;
            case Fact::Repeats: return context_.progress.last_ranking == score_.ranked.ranking;
        }
        return false;
    }

    [[nodiscard]] int figure(Measure measure) const {
        switch (measure) {
            case Measure::Total: return hand_.total.value;
            case Measure::CardCount: return score_.ranked.scoring.size();
            case Measure::SuitCount: {
                SmallSet<Suit> suits;
                for (const std::size_t card : score_.ranked.scoring) suits.insert(hand_.cards[card].suit);
                return suits.size();
            }
            case Measure::Money: return static_cast<int>(std::min<std::int64_t>(now_.money.value, Range{}.most));
        }
        return 0;
    }

    [[nodiscard]] bool hand_meets(const Condition& condition) const {
        if (condition.contains && !fits_.contains(*condition.contains)) return false;
        if (!condition.outcomes.empty() && !condition.outcomes.contains(outcome_)) return false;
        for (const Fact fact : condition.required) {
            if (!holds(fact)) return false;
        }
        for (const Fact fact : condition.forbidden) {
            if (holds(fact)) return false;
        }
        for (const Bound& bound : condition.bounds) {
            if (!bound.range.contains(figure(bound.measure))) return false;
        }
        return true;
    }

    // Amounts

    [[nodiscard]] std::int64_t units_of(Per per, const Actor& actor, CardPlace card) const {
        switch (per) {
            case Per::Once: return 1;
            case Per::Growth: return actor.slot ? now_.jokers[actor.source].growth : 0;
            case Per::CardRank: return card ? number_of(hand_.cards[*card].rank) : 0;
            case Per::Dollar: return now_.money.value;
            case Per::Joker: return std::ssize(now_.jokers);
            case Per::Card: return score_.ranked.scoring.size();
            case Per::DiscardLeft: return context_.left.discards;
            case Per::PointUnder: return std::max(0, twenty_one - hand_.total.value);
            case Per::PointOver: return std::max(0, hand_.total.value - twenty_one);
            case Per::EarlierHand: return context_.progress.hands_scored;
        }
        return 0;
    }

    // Operations

    void act_on_hand(const Clauses& clauses, const Actor& actor) {
        for (const Clause& clause : clauses) {
            if (!traits(clause.trigger).in_scoring || !hand_meets(clause.condition)) continue;
            if (clause.trigger == Trigger::Hand) {
                fire(clause, actor, std::nullopt);
                continue;
            }
            for (const std::size_t card : score_.ranked.scoring) {
                if (card_meets(clause.condition, hand_.cards[card])) fire(clause, actor, card);
            }
        }
    }

    void fire(const Clause& clause, const Actor& actor, CardPlace card) {
        if (actor.agent != Agent::Owner && actor.agent > traits(clause.operation).furthest) return;
        const WideDecimal amount =
            clause.per == Per::Once ? clause.amount : clause.value(units_of(clause.per, actor, card));
        perform(clause.operation, amount, actor, card);
    }

    void perform(Operation operation, WideDecimal amount, const Actor& actor, CardPlace card) {
        // An amount that changes nothing is not worth a step of the show.
        const auto step = [&](WideDecimal neutral) {
            if (amount != neutral) tell(operation, amount, actor, card);
        };
        const std::size_t slot = actor.slot.value_or(0);
        switch (operation) {
            case Operation::AddChips: score_.chips += Points{amount.whole_part()}; return step({});
            case Operation::AddMult: score_.mult += amount; return step({});
            case Operation::TimesMult: score_.mult = score_.mult * amount; return step(one);
            case Operation::AddMoney: step({}); return pay({narrowed(amount.whole_part())});
            case Operation::Grow: return grow_to(narrowed(now_.jokers[slot].growth + amount.whole_part()), slot);
            case Operation::Reset: return grow_to(0, slot);
            case Operation::Retrigger: tell(operation, one, actor, card); return retrigger(card.value_or(0), slot);
            case Operation::CopyNext: return copy(slot + 1, slot);
            case Operation::CopyFirst: return copy(0, slot);
            case Operation::LevelUp: ++now_.lessons[score_.ranked.ranking]; return tell(operation, one, actor, card);
            case Operation::RefundHand: return refund(&Allowance::hands, operation, actor);
            case Operation::RefundDiscard: return refund(&Allowance::discards, operation, actor);
        }
    }

    void pay(Dollars amount) {
        if (!owed_) return now_.earn(amount, events_);
        *owed_ += amount;
    }

    void grow_to(std::int64_t growth, std::size_t slot) {
        if (std::exchange(now_.jokers[slot].growth, growth) != growth) events_.emit(JokerGrew{slot, growth});
    }

    void refund(int Allowance::* kind, Operation operation, const Actor& actor) {
        if (now_.progress.refunded.*kind >= most_refunds.*kind) return;
        ++(now_.progress.refunded.*kind);
        tell(operation, one, actor, std::nullopt);
    }

    JOKERJACK_OUT_OF_LINE void copy(std::size_t source, std::size_t slot) {
        if (source == slot || source < first_heard_ || source >= now_.jokers.size()) return;
        act_on_hand(clauses_of(source), {slot, source, Agent::Copier});
    }

    /// The card scores again, and so do the jokers that have already acted on it.
    JOKERJACK_OUT_OF_LINE void retrigger(std::size_t card, std::size_t slot) {
        score_card(card);
        for (std::size_t earlier = first_heard_; earlier < slot; ++earlier) {
            for (const Clause& clause : clauses_of(earlier)) {
                if (clause.trigger == Trigger::Card && card_meets(clause.condition, hand_.cards[card]) &&
                    hand_meets(clause.condition)) {
                    fire(clause, {earlier, earlier, Agent::Retrigger}, card);
                }
            }
        }
    }

    void tell(Operation operation, WideDecimal amount, const Actor& actor, CardPlace card) const {
        if (events_.listens() && !owed_)
            events_.emit(ScoreStep{actor.slot, card, operation, amount, score_.chips, score_.mult, actor.boss});
    }

    const Hand& hand_;
    Outcome outcome_;
    const ScoringContext& context_;
    EventSink events_;
    HandScore& score_;
    Standing& now_;
    std::size_t first_heard_;  ///< The jokers before this slot are silenced.
    Fits fits_;
    std::optional<Dollars> owed_;  ///< Outside scoring, pay is added up and not taken at once.
};

Dollars set_off_clauses(ScoringContext& context, Trigger trigger, const Clauses& clauses, const Actor& actor,
                        EventSink events) {
    if (!clauses.summary().triggers.contains(trigger)) return {};
    HandScore scratch(context);
    const Dollars pay = ClauseRunner({}, {}, context, events, scratch).set_off(trigger, clauses, actor);
    context.go_on_from(scratch.after);
    return pay;
}

}  // namespace

JOKERJACK_FLATTEN HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context,
                                       EventSink events, std::size_t hand_index) {
    HandScore score(context);
    ClauseRunner(hand, outcome, context, events, score).score(hand_index);
    return score;
}

Dollars ScoringContext::set_off(Trigger trigger, std::size_t slot, EventSink events) {
    return set_off_clauses(*this, trigger, jokers[slot].spec->clauses, {slot, slot}, events);
}

void ScoringContext::set_off(Trigger trigger, EventSink events) {
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) earn(set_off(trigger, slot, events), events);
    if (boss != nullptr) earn(set_off_clauses(*this, trigger, boss->clauses, {.boss = true}, events), events);
}

}  // namespace jokerjack
