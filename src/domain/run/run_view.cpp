#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack {

Dollars total_pay(std::span<const PayItem> pay) {
    Dollars total;
    for (const PayItem& item : pay) total += item.amount;
    return total;
}

ScoringContext scoring_context(const RunStatus& status, const Content& content, const TableRules& rules,
                               Allowance left) {
    return {.rules = rules,
            .content = content,
            .lessons = status.lessons,
            .jokers = status.jokers,
            .money = status.money,
            .last_hand = left.hands == 0,
            .discards_left = left.discards,
            .progress = status.progress,
            .boss = status.boss_at_table()};
}

ScoringContext scoring_context(const RunView& view) {
    return scoring_context(view, *view.content, view.round.rules, {view.hands_left, view.discards_left});
}

HandScore preview(const RunView& view, const Hand& hand, Outcome outcome, EventSink events) {
    Events unheard;
    return score_hand(hand, outcome, scoring_context(view), events.listens() ? events : unheard, view.round.active);
}

}  // namespace jokerjack
