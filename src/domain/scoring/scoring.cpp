#include "jokerjack/domain/scoring/scoring.hpp"

#include <utility>

namespace jokerjack {

void Build::earn(Dollars amount, EventSink events) {
    const Dollars before = std::exchange(money, std::max(Dollars{}, money + amount));
    if (money != before) events.emit(MoneyChanged{money});
}

Summary ScoringContext::summary() const {
    Summary all = boss != nullptr ? boss->clauses.summary() : Summary{};
    for (const Joker& joker : jokers) all |= joker.spec->clauses.summary();
    if (rules.scoring_cards == ScoringCards::NoRed || rules.flush_by_colour) all.minds.insert(Interest::Suits);
    // Of cards with equal chips a ranking names the first, and if only its cards score, a joker may mind which.
    if (rules.scoring_cards == ScoringCards::Ranking) all.minds.insert(Interest::CardOrder);
    return all;
}

void ScoringContext::react_to(Move move, EventSink events) {
    if (move.action == Action::Discard) set_off(Trigger::Discard, events);
}

void ScoringContext::learn(Ranking ranking, int levels, EventSink events) {
    lessons[ranking] += levels;
    events.emit(LessonLearned{ranking, lessons[ranking] + 1});
    set_off(Trigger::Lesson, events);
}

Decimal outcome_factor(const Hand& hand, Outcome outcome, const ScoringRules& rules) {
    const EnumMap<Outcome, Decimal> factors{
        {rules.win_scores, rules.push_scores, rules.loss_scores, rules.bust_scores}};
    return Decimal::from_millionths(factors[outcome].millionths() * hand.stakes());
}

Ranking ranking_of(const Hand& hand, const ScoringContext& context) {
    return best_ranking(find_fits(hand, context.rules), context.content.rankings,
                        lessons_in_force(context.lessons, context.rules));
}

}  // namespace jokerjack
