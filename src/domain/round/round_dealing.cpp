// Moving cards between the decks, the felt and the sleeve.

#include <algorithm>

#include "jokerjack/domain/round/round.hpp"

namespace jokerjack {

void Round::clear_felt(EventSink events) {
    for (const Hand& hand : hands_) {
        for (const Card card : hand.cards) player_deck_.put_used(card);
    }
    for (const Card card : dealer_) deck(Side::Dealer).put_used(card);
    hands_.clear();
    dealer_.clear();
    face_down_ = {};
    active_ = 0;
    insured_ = false;
    sleeved_this_round_ = false;
    events.emit(RoundStarted{});

    if (dealer_deck_) return;  // Only a shared shoe has a cut card.
    const auto dealt = std::ssize(player_deck_.used());
    const auto shoe = dealt + static_cast<std::int64_t>(player_deck_.left());
    if (dealt > 0 && Decimal::whole(dealt) >= rules_.penetration * Decimal::whole(shoe)) shuffle(Side::Player, events);
}

std::optional<CardPattern> Round::stack(Side side, std::span<const CardPattern> order) {
    Round stacked = *this;
    if (phase_ == RoundPhase::Settled && !dealer_deck_) {
        stacked.clear_felt({});
        stacked.phase_ = RoundPhase::Idle;
    }
    const std::optional<CardPattern> missing = stacked.deck(side).stack(order);
    if (!missing) *this = stacked;
    return missing;
}

void Round::shuffle(Side side, EventSink events) {
    deck(side).shuffle();
    events.emit(Shuffled{side, deck(side).left()});
}

void Round::refill_if_empty(Side side, EventSink events) {
    if (deck(side).left() == 0) shuffle(side, events);
}

void Round::give_player(Card card, bool from_sleeve, EventSink events) {
    Hand& hand = hands_[active_];
    hand.cards.push_back(card);
    hand.total = total_of(hand.cards, rules_.player_counting());
    events.emit(CardDealt{Side::Player, active_, card, hand.total, player_deck_.left(), from_sleeve});
}

void Round::draw_for_player(EventSink events) {
    // Splits can put a whole small deck on the felt; the last half then plays on with its one card.
    if (!can_draw(Side::Player)) return;
    refill_if_empty(Side::Player, events);
    give_player(player_deck_.draw(), false, events);
}

void Round::draw_for_dealer(bool face_up, EventSink events) {
    if (!can_draw(Side::Dealer)) return;
    refill_if_empty(Side::Dealer, events);
    const Card card = deck(Side::Dealer).draw();
    if (!face_up) face_down_.insert(dealer_.size());
    dealer_.push_back(card);
    const std::optional<Card> shown = face_up ? std::optional(card) : std::nullopt;
    events.emit(CardDealt{Side::Dealer, 0, shown, dealer_total_shown(), deck(Side::Dealer).left()});
}

void Round::remove_card(Move move, EventSink events) {
    Hand& hand = hands_[active_];
    const Card card = hand.cards.take(move.card);
    hand.total = total_of(hand.cards, rules_.player_counting());
    const bool to_sleeve = move.action == Action::Sleeve;
    if (to_sleeve) {
        sleeve_ = card;
        sleeved_this_round_ = true;
    } else {
        player_deck_.put_used(card);
        ++discards_used_;
    }
    events.emit(CardRemoved{active_, move.card, card, hand.total, to_sleeve});
}

void Round::split(EventSink events) {
    const auto half = [this](Card card) {
        const Cards cards{card};
        return Hand{.cards = cards, .total = total_of(cards, rules_.player_counting()), .from_split = true};
    };
    const Hand second = half(hands_[active_].cards[1]);
    hands_[active_] = half(hands_[active_].cards[0]);
    hands_.insert(active_ + 1, second);
    events.emit(HandSplit{active_, hands_[active_].total, second.total});
    draw_for_player(events);
}

void Round::reveal_dealer(EventSink events) {
    for (std::size_t i = 0; i < dealer_.size(); ++i) {
        if (!face_down_.contains(i)) continue;
        face_down_.erase(i);
        events.emit(CardRevealed{i, dealer_[i], dealer_total_shown()});
    }
}

Total Round::dealer_total_shown() const {
    Cards shown;
    for (std::size_t i = 0; i < dealer_.size(); ++i) {
        if (!face_down_.contains(i)) shown.push_back(dealer_[i]);
    }
    return total_of(shown, rules_.dealer_counting());
}

std::vector<Card> Round::census(Side side) const {
    std::vector<Card> cards = deck(side).cards_left();
    const auto add = [&](std::span<const Card> more) { cards.insert(cards.end(), more.begin(), more.end()); };
    add(deck(side).used());
    if (side == Side::Dealer || !dealer_deck_) add(dealer_);
    if (side == Side::Player || !dealer_deck_) {
        for (const Hand& hand : hands_) add(hand.cards);
        if (sleeve_) cards.push_back(*sleeve_);
    }
    std::ranges::sort(cards);
    return cards;
}

}  // namespace jokerjack
