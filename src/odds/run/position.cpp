#include "position.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::run {

Key key_of_cards(std::span<const Card> cards) {
    Key key = 0;
    for (const Card card : cards) key += key_of_card(card);
    return key;
}

Key key_of_cards_in_order(std::span<const Card> cards) {
    Key key = 0;
    for (const Card card : cards) key = extend(key, face_of(card));
    return key;
}

Pile::Pile(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
}

void Pile::add(Card card) {
    ++copies_[face_of(card)];
    ++size_;
    key_ += key_of_card(card);
}

void Pile::remove(Card card) {
    --copies_[face_of(card)];
    --size_;
    key_ -= key_of_card(card);
}

Position::Position(const RunView& view)
    : rules(&view.round.rules),
      hand(view.round.hands[view.round.active]),
      left{view.hands_left, view.discards_left},
      hands_on_felt(static_cast<int>(view.round.hands.size())),
      pile(view.round.unseen[Side::Player]),
      used(view.round.used),
      next(view.round.next_card),
      sleeve(view.round.sleeve),
      sleeve_used(view.sleeve_used || view.round.sleeve) {}

bool Position::can_stake_a_hand() const {
    return hand.untouched && hand.cards.size() == 2 && left.hands > 0 && can_draw();
}

bool Position::can_double() const {
    return can_stake_a_hand() && (!hand.from_split || rules->double_after_split) && may_double_on(hand.total, *rules);
}

bool Position::can_split() const {
    return can_stake_a_hand() && hands_on_felt < rules->max_hands &&
           (rules->split_unlike || hard_value(hand.cards[0].rank) == hard_value(hand.cards[1].rank));
}

bool Position::allows(Action action) const {
    const bool has_spare_card = hand.cards.size() > 2;
    switch (action) {
        case Action::Stay: return true;
        case Action::Hit: return can_draw();
        case Action::Double: return can_double();
        case Action::Split: return can_split();
        case Action::Discard: return has_spare_card && left.discards > 0;
        case Action::Sleeve: return has_spare_card && rules->sleeve && !sleeve_used;
        case Action::Unsleeve: return sleeve && has_room();
        case Action::Surrender:
        case Action::Insure:
        case Action::Decline: break;
    }
    return false;
}

Moves Position::legal_moves() const {
    Moves moves;
    for (const Action action : {Action::Stay, Action::Hit, Action::Double, Action::Split, Action::Unsleeve,
                                Action::Sleeve, Action::Discard}) {
        if (!allows(action)) continue;
        const std::size_t choices = names_a_card(action) ? hand.cards.size() : 1;
        for (std::size_t card = 0; card < choices; ++card) moves.push_back({action, card});
    }
    return moves;
}

bool Position::is_over() const {
    const bool split_ace = hand.from_split && hand.cards[0].rank == Rank::Ace && !rules->split_hands_are_new;
    return hand.doubled || split_ace || stops_by_itself(hand.total, *rules) || (hand.total.bust && !can_remove_later());
}

int Position::imagined_cards() const {
    return static_cast<int>(std::ranges::count(hand.cards, imagined, &Card::id));
}

void Position::begin(Move move) {
    hand.untouched = move.action == Action::Split;
    switch (move.action) {
        case Action::Double:
            hand.doubled = true;
            --left.hands;
            break;
        case Action::Split:
            hand.cards.take(1);
            hand.from_split = true;
            ++hands_on_felt;
            --left.hands;
            break;
        case Action::Discard:
            used.add(hand.cards.take(move.card));
            --left.discards;
            break;
        case Action::Sleeve:
            sleeve = hand.cards.take(move.card);
            sleeve_used = true;
            break;
        case Action::Unsleeve: hand.cards.push_back(*std::exchange(sleeve, std::nullopt)); break;
        default: break;
    }
    hand.total = total_of(hand.cards, rules->player_counting());
}

void Position::refill_if_empty() {
    if (pile.size() == 0) std::swap(pile, used);
}

void Position::draw(Card card) {
    pile.remove(card);
    next.reset();
    hand.cards.push_back(card);
    hand.total = total_of(hand.cards, rules->player_counting());
}

}  // namespace jokerjack::odds::run
