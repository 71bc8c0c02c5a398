#include "jokerjack/domain/run/holdings.hpp"

#include <bitset>

namespace jokerjack {

Verdict Holdings::check_room(const Ware& ware, const TableRules& rules) const {
    const auto room_for_joker = [&](const Joker& joker) {
        // A joker that brings a slot of its own fits into that.
        TableRules after = rules;
        bend(after, joker.spec->rule_changes);
        const bool fits = !joker.takes_a_slot() || slots_taken(jokers) < std::max(rules.joker_slots, after.joker_slots);
        return fits && !jokers.full() ? allow() : refuse(Reason::NoFreeSlot, rules.joker_slots);
    };
    const auto room_for_trick = [&](const TrickSpec*) {
        return std::ssize(tricks) < rules.trick_slots ? allow() : refuse(Reason::NoFreeTrickSlot, rules.trick_slots);
    };
    return std::visit(Overloaded{room_for_joker, room_for_trick, [&](Card) { return check_deck_room(deck, 1); },
                                 [](Ranking) { return allow(); }, [](const PackSpec*) { return allow(); },
                                 [](const PerkSpec*) { return allow(); }},
                      ware);
}

Verdict check_deck_room(std::span<const Card> deck, std::size_t cards) {
    return deck.size() + cards > largest_deck ? refuse(Reason::DeckTooLarge, largest_deck) : allow();
}

Card enrol(std::vector<Card>& deck, Card card) {
    std::bitset<largest_deck> taken;
    for (const Card other : deck) taken.set(index_of(other.id));
    std::size_t id = 0;
    while (taken[id]) ++id;
    card.id = static_cast<CardId>(id);
    return deck.emplace_back(card);
}

Joker bought_for(Joker joker, Dollars paid, const Content& content) {
    if (!content.no_resale_profit) return joker;
    const Dollars half{list_price(joker, content).value / 2};
    joker.extra_value = static_cast<int>((std::min(paid, std::max(half, Dollars{1})) - joker.spec->sale_price()).value);
    return joker;
}

Jokers with(Jokers jokers, Joker last) {
    jokers.push_back(last);
    return jokers;
}

Jokers without(Jokers jokers, std::size_t slot) {
    jokers.take(slot);
    return jokers;
}

Jokers reordered(Jokers jokers, Reorder order) {
    jokers.insert(order.to, jokers.take(order.from));
    return jokers;
}

}  // namespace jokerjack
