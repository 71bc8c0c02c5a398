// The commands of the table, and those that work on the holdings at any time.

#include "run_actions.hpp"

namespace jokerjack {

Verdict Run::apply(const Command& command, EventSink events) {
    if (const Verdict verdict = check(command); verdict.refused()) return verdict;
    // Not only a move can end a round: so can a trick, or losing the joker that kept a hand alive.
    const bool in_round = round().in_play() || std::holds_alternative<Deal>(command);
    Actions actions{*this, events};
    std::visit(actions, command);
    if (!in_round || round().in_play()) actions.run_errands();
    if (in_round && !round().in_play()) actions.finish_round();
    if (status_.phase == RunPhase::Table && !round().in_play() && hands_left() == 0) actions.lose();
    status_.errands.clear();
    return allow();
}

void Run::Actions::operator()(Deal /*deal*/) {
    table.deal(events);
}

void Run::Actions::operator()(Move move) {
    table.play(move, status, events);
}

void Run::Actions::finish_round() {
    const ScoredHand best = table.score_round(status, events);
    if (best.score > status.best_hand.value_or(ScoredHand{}).score) status.best_hand = best;
    run_errands();
    if (!table.record().is_cleared()) return;

    events.emit(TableCleared{table.progress().hands_scored == 1});
    status.finished_tables.push_back(table.record());
    status.pay = table.work_out_pay(status, events);
    run_errands();
    const bool won = table.record().stage == Stage::Boss && table.record().ante == content.antes();
    status.phase = won ? RunPhase::Won : RunPhase::CashOut;
    if (won) events.emit(RunEnded{true});
}

void Run::Actions::lose() {
    status.finished_tables.push_back(table.record());
    status.phase = RunPhase::Lost;
    events.emit(RunEnded{false});
}

void Run::Actions::operator()(GoEndless /*endless*/) {
    status.endless = true;
    status.phase = RunPhase::CashOut;
}

void Run::Actions::operator()(NextTable next) {
    status.phase = RunPhase::Table;
    status.shop = {};
    run.set_table({table.record().ante, table.record().stage, next.door});
    events.emit(TableStarted{});
    if (table.record().target.is_at_limit()) return lose();
    set_off(Trigger::TableStart);
}

void Run::Actions::refresh_rules() {
    table.change_rules(run.rules_with(status.jokers), status.tricks, events);
}

void Run::Actions::set_off(Trigger trigger, std::optional<Card> card) {
    ScoringContext context = table.context(status);
    context.set_off(trigger, {table.hand(), card}, events);
    status.update(context);
}

void Run::Actions::learn(Ranking ranking, int levels) {
    ScoringContext context = table.context(status);
    context.learn(ranking, levels, events);
    status.update(context);
}

void Run::Actions::operator()(Sell sale) {
    const Joker joker = status.jokers.take(sale.slot);
    events.emit(JokerSold{sale.slot, joker});
    status.earn(joker.sale_price(), events);
    set_off(Trigger::Sale);
    refresh_rules();
}

void Run::Actions::operator()(Reorder order) {
    status.jokers = reordered(status.jokers, order);
    events.emit(JokerMoved{order.from, order.to});
    if (run.rules_with(status.jokers) != run.round().rules()) refresh_rules();
}

void Run::Actions::operator()(UseTrick use) {
    const TrickSpec* trick = status.tricks.take(use.slot);
    events.emit(TrickSpent{use.slot, trick});
    if (status.phase == RunPhase::Shop) return use_in_shop(*trick, use.card);
    table.use(*trick, use.card, status, events);
    refresh_rules();
}

void Run::Actions::operator()(SellTrick sale) {
    const TrickSpec* trick = status.tricks.take(sale.slot);
    events.emit(TrickSpent{sale.slot, trick, true});
    status.earn(trick->sale_price(), events);
    set_off(Trigger::Sale);
    refresh_rules();
}

}  // namespace jokerjack
