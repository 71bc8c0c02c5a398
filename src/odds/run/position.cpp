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
    enhancements_.insert(card.enhancement);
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

bool Position::can_afford(Action action) const {
    return left.hands >= hands_spent_on(action, *rules) && can_draw();
}

bool Position::can_double() const {
    return (holds_first_two() || rules->double_any_time) && can_afford(Action::Double) &&
           (!hand.from_split || rules->double_after_split) && may_double_on(hand.total, *rules);
}

bool Position::can_split() const {
    return holds_first_two() && can_afford(Action::Split) && hands_on_felt < rules->max_hands &&
           may_split(hand.cards[0], hand.cards[1], *rules);
}

bool Position::allows(Action action) const {
    const bool has_spare_card = std::ssize(hand.cards) >= rules->discard_from;
    switch (action) {
        case Action::Stay: return true;
        case Action::Hit: return can_draw();
        case Action::Double: return can_double();
        case Action::Split: return can_split();
        case Action::Discard: return has_spare_card && left.discards > 0;
        case Action::Sleeve: return has_spare_card && rules->sleeve && !sleeve_used;
        case Action::Unsleeve: return sleeve && has_room();
        case Action::Take:  // It changes the dealer's hand too, so it is valued as a view of its own.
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
    return static_cast<int>(std::ranges::count_if(hand.cards, [](Card card) { return card.id == imagined; }));
}

void Position::begin(Move move) {
    hand.untouched = move.action == Action::Split;
    left.hands -= hands_spent_on(move.action, *rules);
    switch (move.action) {
        case Action::Double: hand.doubled = true; break;
        case Action::Split:
            hand.cards.take(1);
            hand.from_split = true;
            ++hands_on_felt;
            break;
        case Action::Discard:
            if (const Card card = hand.cards.take(move.card); card.id != borrowed) used.add(card);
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
