#include "jokerjack/domain/scoring/scoring.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

std::int64_t units_of(Per per, std::size_t slot, const Jokers& jokers, Dollars money, std::optional<Card> card) {
    switch (per) {
        case Per::Once: return 1;
        case Per::Growth: return jokers[slot].growth;
        case Per::CardRank: return card ? number_of(card->rank) : 0;
        case Per::Dollar: return money.value;
        case Per::Joker: return std::ssize(jokers);
    }
    return 0;
}

void build(Joker& joker, std::size_t slot, Operation operation, Decimal amount, EventSink events) {
    const std::int64_t before = joker.growth;
    joker.growth = operation == Operation::Reset ? 0 : saturating_add(before, amount.whole_part());
    if (joker.growth != before) events.emit(JokerGrew{slot, joker.growth});
}

CardSet scoring_cards(const Cards& cards, CardSet forming, ScoringCards rule) {
    if (rule == ScoringCards::Ranking) return forming;
    CardSet scoring;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (rule == ScoringCards::All || !is_face(cards[i].rank)) scoring.insert(i);
    }
    return scoring;
}

/// The running totals while one hand is scored.
class Scorer {
public:
    Scorer(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events)
        : hand_(hand),
          outcome_(outcome),
          context_(context),
          events_(events),
          fits_(find_fits(hand.cards, hand.total.value, is_blackjack(hand, context.rules))),
          score_{.jokers = context.jokers, .money = context.money} {}

    HandScore run(std::size_t hand_index) {
        rank(hand_index);
        for (std::size_t card = 0; card < hand_.cards.size(); ++card) {
            if (!score_.ranked.scoring.contains(card)) continue;
            ++cards_scoring_;
            step(Operation::AddChips, Decimal::whole(chips_of(hand_.cards[card]).value), std::nullopt, card);
        }
        for (std::size_t slot = 0; slot < score_.jokers.size(); ++slot) {
            for (const Clause& clause : score_.jokers[slot].spec->clauses) act(clause, slot);
        }
        score_.score = score_.chips * (score_.mult * score_.ranked.factor);
        return score_;
    }

private:
    void rank(std::size_t hand_index) {
        const Ranking ranking = best_ranking(fits_, context_.rankings, context_.lessons);
        const int level = context_.lessons[ranking] + 1;
        score_.ranked = {.hand = hand_index,
                         .ranking = ranking,
                         .level = level,
                         .forming = fits_[ranking],
                         .scoring = scoring_cards(hand_.cards, fits_[ranking], context_.rules.scoring_cards),
                         .base = context_.rankings[ranking].at_level(level),
                         .factor = outcome_factor(outcome_, context_.rules) * Decimal::whole(hand_.stakes())};
        score_.chips = score_.ranked.base.chips;
        score_.mult = score_.ranked.base.mult;
        events_.emit(score_.ranked);
    }

    [[nodiscard]] bool hand_meets(const Condition& condition) const {
        const auto agrees = [](std::optional<bool> wanted, bool actual) { return wanted.value_or(actual) == actual; };
        return (!condition.contains || !fits_[*condition.contains].empty()) &&
               (condition.outcomes.empty() || condition.outcomes.contains(outcome_)) &&
               condition.total.contains(hand_.total.value) && condition.cards.contains(cards_scoring_) &&
               agrees(condition.doubled, hand_.doubled) && agrees(condition.split, hand_.from_split) &&
               agrees(condition.dealer_bust, context_.dealer_bust) && agrees(condition.last_hand, context_.last_hand);
    }

    static bool card_meets(const Condition& condition, Card card) {
        return condition.suit.value_or(card.suit) == card.suit &&
               (condition.ranks.empty() || condition.ranks.contains(card.rank));
    }

    void act(const Clause& clause, std::size_t slot) {
        if (!hand_meets(clause.condition)) return;
        if (clause.trigger == Trigger::Hand) fire(clause, slot, std::nullopt);
        if (clause.trigger != Trigger::Card) return;
        for (std::size_t card = 0; card < hand_.cards.size(); ++card) {
            if (score_.ranked.scoring.contains(card) && card_meets(clause.condition, hand_.cards[card])) {
                fire(clause, slot, card);
            }
        }
    }

    void fire(const Clause& clause, std::size_t slot, std::optional<std::size_t> position) {
        const std::optional<Card> card = position ? std::optional(hand_.cards[*position]) : std::nullopt;
        const Decimal amount = clause.value(units_of(clause.per, slot, score_.jokers, score_.money, card));
        if (clause.operation == Operation::Grow || clause.operation == Operation::Reset) {
            build(score_.jokers[slot], slot, clause.operation, amount, events_);
        } else if (amount != (clause.operation == Operation::TimesMult ? one : Decimal{})) {
            step(clause.operation, amount, slot, position);
        }
    }

    void step(Operation operation, Decimal amount, std::optional<std::size_t> slot, std::optional<std::size_t> card) {
        if (operation == Operation::AddChips) score_.chips += Points{amount.whole_part()};
        if (operation == Operation::AddMult) score_.mult += amount;
        if (operation == Operation::TimesMult) score_.mult = score_.mult * amount;
        if (operation == Operation::AddMoney) score_.money += Dollars{amount.whole_part()};
        events_.emit(ScoreStep{slot, card, operation, amount, score_.chips, score_.mult});
        if (operation == Operation::AddMoney) events_.emit(MoneyChanged{score_.money});
    }

    const Hand& hand_;
    Outcome outcome_;
    const ScoringContext& context_;
    EventSink events_;
    Fits fits_;
    HandScore score_;
    int cards_scoring_ = 0;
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

HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events,
                     std::size_t hand_index) {
    return Scorer(hand, outcome, context, events).run(hand_index);
}

Dollars trigger_joker(Trigger trigger, std::size_t slot, Jokers& jokers, Dollars money, EventSink events) {
    Dollars paid;
    for (const Clause& clause : jokers[slot].spec->clauses) {
        if (clause.trigger != trigger) continue;
        const Decimal amount = clause.value(units_of(clause.per, slot, jokers, money, std::nullopt));
        if (clause.operation == Operation::AddMoney) {
            paid += Dollars{amount.whole_part()};
        } else {
            build(jokers[slot], slot, clause.operation, amount, events);
        }
    }
    return paid;
}

}  // namespace jokerjack
