#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack {

Dollars total_pay(std::span<const PayItem> pay) {
    Dollars total;
    for (const PayItem& item : pay) total += item.amount;
    return total;
}

HandScore preview(const RunView& view, const Hand& hand, Outcome outcome, EventSink events) {
    const ScoringContext context{view.round.rules, view.content->rankings, view.lessons, view.jokers,
                                 view.money,       view.hands_left == 0};
    return score_hand(hand, outcome, context, events, view.round.active);
}

}  // namespace jokerjack
