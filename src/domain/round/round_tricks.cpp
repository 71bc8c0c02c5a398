// What tricks do to the cards on the felt.
#include "jokerjack/domain/round/round.hpp"

namespace jokerjack {

void Round::replace_card(std::size_t position, Card card, EventSink events) {
    Hand& hand = hands_[active_];
    hand.cards[position] = card;
    recount(hand);
    events.emit(CardChanged{active_, position, card, hand.total});
}

void Round::destroy_card(std::size_t position, EventSink events) {
    Hand& hand = hands_[active_];
    const Card card = hand.cards.take(position);
    hand.untouched = false;
    recount(hand);
    events.emit(
        CardRemoved{.hand = active_, .position = position, .card = card, .total = hand.total, .destroyed = true});
}

void Round::conjure_card(Card card, EventSink events) {
    Hand& hand = hands_[active_];
    hand.cards.push_back(card);
    hand.untouched = false;
    recount(hand);
    events.emit(CardDealt{.side = Side::Player,
                          .hand = active_,
                          .card = card,
                          .total = hand.total,
                          .cards_left = player_deck_.left(),
                          .conjured = true});
}

void Round::redeal(EventSink events) {
    Hand& hand = hands_[active_];
    while (!hand.cards.empty()) {
        const Card card = hand.cards.take(hand.cards.size() - 1);
        put_away(card);
        recount(hand);
        events.emit(CardRemoved{active_, hand.cards.size(), card, hand.total});
    }
    hand.untouched = true;
    draw_for_player(events);
    draw_for_player(events);
}

void Round::add_to_deck(Card card, EventSink events) {
    player_deck_.add(card, rules_.next_card_shown && in_play());
    events.emit(CardAdded{card, player_deck_.left()});
}

}  // namespace jokerjack
