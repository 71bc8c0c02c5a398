// Moving cards between the decks, the felt and the sleeve.

#include <algorithm>

#include "jokerjack/domain/round/round.hpp"
#include "running_total.hpp"

namespace jokerjack {

void Round::clear_felt(EventSink events) {
    for (const Hand& hand : hands_) {
        if (dealer_deck_) {
            for (const Card card : hand.cards) put_away(card);
        } else {
            player_deck_.put_used(hand.cards);
        }
    }
    deck(Side::Dealer).put_used(dealer_);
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
    if (dealt > 0 && dealt * Decimal::scale >= rules_.penetration.millionths() * shoe) shuffle(Side::Player, events);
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

JOKERJACK_OUT_OF_LINE void Round::shuffle(Side side, EventSink events) {
    deck(side).shuffle();
    events.emit(Shuffled{side, deck(side).left()});
}

JOKERJACK_RARE bool Round::refill(Side side, EventSink events) {
    if (deck(side).used().empty()) return false;
    Deck& source = deck(side);
    source.shuffle();
    // While the player holds a card taken from the dealer, the dealer must not draw it again.
    const auto hold_back = [&](Card held) {
        const CardPattern original{held.rank, held.suit};
        if (side == Side::Dealer && held.id == borrowed && !source.stack({&original, 1}))
            source.put_used(source.draw());
    };
    for (const Hand& hand : hands_) std::ranges::for_each(hand.cards, hold_back);
    if (sleeve_) hold_back(*sleeve_);
    events.emit(Shuffled{side, source.left()});
    return true;
}

void Round::give_player(Card card, bool from_sleeve, EventSink events) {
    Hand& hand = hands_[active_];
    hand.cards.push_back(card);
    hand.total = rules_.mode == Mode::Classic ? running_totals.after(hand.total, card.rank, rules_.soft_aces)
                                              : total_of(hand.cards, rules_.player_counting());
    if (events.listens()) announce(Side::Player, from_sleeve, events);
}

void Round::draw_for_player(EventSink events) {
    // Splits can put a whole small deck on the felt; the last half then plays on with its one card.
    if (player_deck_.empty() && !refill(Side::Player, events)) return;
    give_player(player_deck_.draw(), false, events);
}

void Round::draw_for_dealer(bool face_up, EventSink events) {
    Deck& source = deck(Side::Dealer);
    if (source.empty() && !refill(Side::Dealer, events)) return;
    if (!face_up) face_down_.insert(dealer_.size());
    dealer_.push_back(source.draw());
    if (events.listens()) announce(Side::Dealer, false, events);
}

JOKERJACK_RARE void Round::announce(Side side, bool from_sleeve, EventSink events) const {
    const std::size_t left = deck(side).left();
    if (side == Side::Player) {
        const Hand& hand = hands_[active_];
        return events.emit(CardDealt{side, active_, hand.cards.back(), hand.total, left, from_sleeve});
    }
    const bool hidden = face_down_.contains(dealer_.size() - 1);
    events.emit(CardDealt{side, 0, hidden ? std::nullopt : std::optional(dealer_.back()), dealer_total_shown(), left});
}

JOKERJACK_OUT_OF_LINE void Round::remove_card(Move move, EventSink events) {
    Hand& hand = hands_[active_];
    const Card card = hand.cards.take(move.card);
    recount(hand);
    const bool to_sleeve = move.action == Action::Sleeve;
    if (to_sleeve) {
        sleeve_ = card;
        sleeved_this_round_ = true;
    } else {
        put_away(card);
        ++discards_used_;
    }
    events.emit(CardRemoved{active_, move.card, card, hand.total, to_sleeve});
}

JOKERJACK_OUT_OF_LINE void Round::split(EventSink events) {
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

JOKERJACK_RARE void Round::take_dealer_card(EventSink events) {
    Card card = dealer_.take(0);
    face_down_ = face_down_.contains(1) ? CardSet{0} : CardSet{};
    // The hand gets a stand-in, so the dealer's deck stays whole whatever becomes of the card.
    deck(Side::Dealer).put_used(card);
    card.id = borrowed;
    Hand& hand = hands_[active_];
    hand.cards.push_back(card);
    recount(hand);
    events.emit(CardTaken{active_, card, hand.total, dealer_total_shown()});
    draw_for_dealer(false, events);
}

JOKERJACK_RARE void Round::reveal_dealer(EventSink events) {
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
    std::erase_if(cards, [](Card card) { return card.id == borrowed; });
    std::ranges::sort(cards);
    return cards;
}

}  // namespace jokerjack
