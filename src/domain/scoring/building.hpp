#pragma once

#include <algorithm>

#include "jokerjack/domain/scoring/scoring.hpp"

// What clauses do alike in scoring and outside it.
namespace jokerjack {

/// The units of a `per` that needs no hand; none for the others.
inline std::int64_t units_without_a_hand(Per per, std::int64_t growth, Dollars money, const ScoringContext& context) {
    switch (per) {
        case Per::Once: return 1;
        case Per::Growth: return growth;
        case Per::Dollar: return money.value;
        case Per::Joker: return std::ssize(context.jokers);
        case Per::DiscardLeft: return context.discards_left;
        case Per::EarlierHand: return context.progress.hands_scored;
        default: return 0;
    }
}

inline void build(Joker& joker, std::size_t slot, Operation operation, Decimal amount, EventSink events) {
    const std::int64_t before = joker.growth;
    joker.growth = operation == Operation::Reset ? 0 : saturating_add(before, amount.whole_part());
    if (joker.growth != before) events.emit(JokerGrew{slot, joker.growth});
}

/// Nobody runs into debt.
inline void pay_into(Dollars& money, Dollars amount, EventSink events) {
    const Dollars before = money;
    money = std::max(Dollars{}, money + amount);
    if (money != before) events.emit(MoneyChanged{money});
}

}  // namespace jokerjack
