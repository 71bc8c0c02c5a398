// What happens around the scoring of a hand: before it, after it, and on other triggers.
#include <cstdlib>

#include "building.hpp"

namespace jokerjack {

void ScoringContext::face(const Hand& hand, Total dealer) {
    dealer_bust = dealer.bust;
    const bool won_at_once = rules.on_21 == TwentyOneRule::WinsAtOnce && hand.total.value == twenty_one;
    close = !dealer.bust && !hand.total.bust && !won_at_once && std::abs(hand.total.value - dealer.value) <= 1;
}

void ScoringContext::advance(const HandScore& scored) {
    jokers = scored.jokers;
    money = scored.money;
    lessons[scored.ranked.ranking] += scored.levels_gained;
    progress = {progress.hands_scored + 1, scored.ranked.ranking, progress.refunded + scored.refund};
}

Dollars ScoringContext::trigger(Trigger trigger, std::size_t slot, EventSink events) {
    Dollars paid;
    Joker& joker = jokers[slot];
    for (const Clause& clause : joker.spec->clauses) {
        if (clause.trigger != trigger) continue;
        const Decimal amount = clause.value(units_without_a_hand(clause.per, joker.growth, money, *this));
        if (clause.operation == Operation::AddMoney) {
            paid += Dollars{amount.whole_part()};
        } else {
            build(joker, slot, clause.operation, amount, events);
        }
    }
    return paid;
}

void ScoringContext::trigger_all(Trigger trigger, EventSink events) {
    for (std::size_t slot = 0; slot < jokers.size(); ++slot)
        pay_into(money, this->trigger(trigger, slot, events), events);
    if (boss == nullptr) return;
    for (const Clause& clause : boss->clauses) {
        if (clause.trigger != trigger) continue;
        pay_into(money, {clause.value(units_without_a_hand(clause.per, 0, money, *this)).whole_part()}, events);
    }
}

Interests::Interests(const ScoringContext& context)
    : suits(context.rules.scoring_cards == ScoringCards::NoRed || context.rules.flush_by_colour) {
    const auto note = [this](const Clause& clause) {
        const Condition& condition = clause.condition;
        suits = suits || condition.suit || condition.suits != Range{};
        discards = discards || clause.trigger == Trigger::Discard || clause.per == Per::DiscardLeft;
        last_hand = last_hand || condition.minds(Fact::LastHand);
        outcome = outcome || !condition.outcomes.empty();
        dealer_bust = dealer_bust || condition.minds(Fact::DealerBust);
        close = close || condition.minds(Fact::Close);
        refunds = refunds || clause.operation == Operation::RefundHand || clause.operation == Operation::RefundDiscard;
        card_order = card_order || clause.operation == Operation::Retrigger;
    };
    for (const Joker& joker : context.jokers) std::ranges::for_each(joker.spec->clauses, note);
    if (context.boss != nullptr) std::ranges::for_each(context.boss->clauses, note);
    // Of cards with equal chips a ranking names the first, and if only its cards score, a joker may mind which.
    card_order = card_order || context.rules.scoring_cards == ScoringCards::Ranking;
}

}  // namespace jokerjack
