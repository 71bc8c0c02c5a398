#include "jokerjack/domain/run/table.hpp"

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/trick_play.hpp"
#include "jokerjack/domain/scoring/settle.hpp"

namespace jokerjack {

ScoringContext Table::context(const Holdings& player) {
    ScoringContext context({static_cast<const Build&>(player), progress_}, round_.rules(), *content_, dealer_,
                           round_.left());
    context.table_score = record_.score;
    context.deck = count_deck(player.deck, player.cards_at_start);
    context.wanted = wanted_;
    context.up_card = round_.state().up_card;
    if (round_.phase() == RoundPhase::Settled && dealer_has_to_play(round_.hands(), round_.rules()))
        context.dealer = round_.dealer_total();
    context.luck = &luck_;
    return context;
}

void Table::announce_allowance(Allowance about_to_spend, EventSink events) const {
    const Allowance left = round_.left() - about_to_spend;
    events.emit(AllowanceChanged{left.hands, left.discards});
}

void Table::deal(EventSink events) {
    announce_allowance({.hands = 1}, events);
    round_.deal(events);
}

void Table::play(Move move, Holdings& player, EventSink events) {
    const Allowance cost{hands_spent_on(move.action, round_.rules()), move.action == Action::Discard ? 1 : 0};
    if (cost != Allowance{}) announce_allowance(cost, events);
    ScoringContext scoring = context(player);
    const std::size_t half = round_.state().active;
    scoring.before_move(move, round_.active_hand(), events);
    round_.play(move, events);
    // The move may have ended the round, but what it sets off comes before the outcome.
    Hand hand = round_.hands()[half];
    hand.result.reset();
    scoring.after_move(move, hand, events);
    player.update(scoring);
}

void Table::use(const TrickSpec& trick, std::optional<std::size_t> card, Holdings& player, EventSink events) {
    ScoringContext scoring = context(player);
    round_.follow(play_trick(trick, card, round_.state(), scoring, player.deck, events), events);
    player.update(scoring);
}

void Table::change_rules(const TableRules& rules, const Tricks& tricks, EventSink events) {
    round_.state().trick_may_rescue = std::ranges::any_of(tricks, &TrickSpec::may_rescue);
    round_.change_rules(rules, events);
    announce_allowance({}, events);
}

ScoredHand Table::score_round(Holdings& player, EventSink events) {
    // The events are the record of each hand, so they are wanted here even if nobody else listens.
    Events told;
    Settlements settled;
    settle({round_.hands()}, std::array{DealerEnding{round_.dealer_total()}}, context(player), settled, told);
    ScoredHand best;
    Ranking ranking{};
    for (const Event& event : told) {
        events.emit(event);
        if (const auto* ranked = std::get_if<HandRanked>(&event)) ranking = ranked->ranking;
        const auto* scored = std::get_if<HandScored>(&event);
        if (scored != nullptr && scored->score > best.score)
            best = {round_.hands()[scored->hand].cards, ranking, scored->score};
    }

    const Standing& after = settled.front().last->after;
    if (const Allowance refund = after.progress.refunded - progress_.refunded; refund != Allowance{}) {
        round_.state().grant(refund, round_.rules());
        announce_allowance({}, events);
    }
    player.update(after);
    progress_ = after.progress;
    record_.score += settled.front().score;
    return best;
}

std::vector<PayItem> Table::work_out_pay(Holdings& player, EventSink events) {
    const Economy& economy = content_->economy;
    const RunRules& rules = round_.rules();
    const Dollars interest{player.money.value / economy.interest_step.value};
    std::vector<PayItem> pay{
        {PayKind::Table, std::max(Dollars{}, content_->stages[record_.stage].reward + Dollars{rules.extra_pay})},
        {PayKind::UnusedHands, economy.per_unused_hand * round_.left().hands},
        {PayKind::Interest, std::min(economy.most_interest(rules), interest)},
    };
    if (rules.discard_pay > 0)
        pay.push_back({PayKind::UnusedDiscards, Dollars{rules.discard_pay} * round_.left().discards});
    ScoringContext scoring = context(player);
    for (std::size_t slot = 0; slot < scoring.jokers.size(); ++slot) {
        Dollars paid = scoring.set_off(Trigger::TableCleared, slot, {hand()}, events);
        if (record_.stage == Stage::Boss) paid += scoring.set_off(Trigger::BossCleared, slot, {hand()}, events);
        if (paid != Dollars{}) pay.push_back({PayKind::Joker, paid, scoring.jokers[slot].spec});
    }
    for (const Joker& joker : player.jokers) {
        if (joker.term == Term::Rented) pay.push_back({PayKind::Rent, Dollars{-rules.rent}, joker.spec});
    }
    player.update(scoring);
    return pay;
}

}  // namespace jokerjack
