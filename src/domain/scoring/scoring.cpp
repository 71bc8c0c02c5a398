#include "jokerjack/domain/scoring/scoring.hpp"

#include <utility>

#include "clause_runner.hpp"

namespace jokerjack {

void Build::earn(Dollars amount, EventSink events) {
    const Dollars before = std::exchange(money, std::max(Dollars{}, money + amount));
    if (money != before) events.emit(MoneyChanged{money});
}

void Build::finish_joker(Finish finish, EventSink events) {
    const std::optional<std::size_t> slot = joker_to_finish(jokers);
    if (!slot) return;
    jokers[*slot].finish = finish;
    events.emit(JokerChanged{*slot, jokers[*slot]});
}

DeckCounts count_deck(std::span<const Card> deck, std::size_t cards_at_start) {
    const auto cards = static_cast<int>(deck.size());
    const auto plain = std::ranges::count_if(deck, [](Card card) { return card.enhancement == Enhancement::None; });
    return {cards, std::max(0, static_cast<int>(cards_at_start) - cards), cards - static_cast<int>(plain)};
}

ScoringContext::ScoringContext(const Standing& standing, const TableRules& its_rules, const Content& its_content,
                               const DealerSpec* its_opponent, Allowance allowance)
    : Standing(standing), rules(its_rules), content(its_content), opponent(its_opponent), left(allowance) {
    if (opponent != nullptr) summary = opponent->clauses.summary();
    for (const Joker& joker : jokers) summary |= joker.spec->clauses.summary();
    if (rules.scoring_cards == ScoringCards::NoRed || rules.flush_by_colour || rules.silenced_suit != SuitOrNone{})
        summary.minds.insert(Interest::Suits);
    // Of cards with equal chips a ranking names the first, and if only its cards score, a joker may mind which.
    if (rules.scoring_cards == ScoringCards::Ranking) summary.minds.insert(Interest::CardOrder);
}

void ScoringContext::before_move(Move move, const Hand& hand, EventSink events) {
    if (move.action == Action::Discard) set_off(Trigger::Discard, {&hand, hand.cards[move.card]}, events);
}

void ScoringContext::after_move(Move move, const Hand& hand, EventSink events) {
    if (move.action == Action::Hit) set_off(Trigger::Hit, {&hand, hand.cards.back()}, events);
}

void ScoringContext::learn(Ranking ranking, int levels, EventSink events) {
    lessons[ranking] += levels;
    events.emit(LessonLearned{ranking, lessons[ranking] + 1});
    set_off(Trigger::Lesson, {}, events);
}

void ScoringContext::learn_all(int levels, EventSink events) {
    for (const Ranking ranking : all<Ranking>()) {
        lessons[ranking] += levels;
        events.emit(LessonLearned{ranking, lessons[ranking] + 1});
    }
    set_off(Trigger::Lesson, {}, events);
}

Ranking ranking_of(const Hand& hand, const ScoringContext& context) {
    return best_ranking(find_fits(hand, context.rules), context.content.rankings,
                        lessons_in_force(context.lessons, context.rules));
}

HandScore score_hand(const Hand& hand, Outcome outcome, const ScoringContext& context, EventSink events) {
    HandScore score;
    score_into(score, {hand, 0, outcome, context.dealer, context, context.luck}, context, events);
    return score;
}

}  // namespace jokerjack
