// Moving cards between the hidden decks and the felt.

#include <algorithm>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

/// The dealer's cards that the player has taken and still holds.
std::vector<CardPattern> borrowed_cards(const RoundState& state) {
    std::vector<CardPattern> cards;
    const auto note = [&](Card held) {
        if (held.id == borrowed) cards.push_back({held.rank, held.suit});
    };
    for (const Hand& hand : state.hands) std::ranges::for_each(hand.cards, note);
    if (state.sleeve) note(*state.sleeve);
    return cards;
}

}  // namespace

void Round::take_stock() {
    state_.cards_to_draw = static_cast<int>(player_deck_.left() + player_deck_.used().size());
    if (dealer_deck_) state_.stock = Stock(player_deck_.cards_left(), player_deck_.used());
}

void Round::clear_felt(EventSink events) {
    for (const Hand& hand : state_.hands) {
        if (!dealer_deck_) {
            player_deck_.put_used(hand.cards);
            continue;
        }
        for (const Card card : hand.cards) {
            if (state_.put_away(card)) player_deck_.put_used(card);
        }
    }
    deck(Side::Dealer).put_used(dealer_);
    state_.hands.clear();
    dealer_.clear();
    events.emit(RoundStarted{});

    if (dealer_deck_) return;  // Only a shared shoe has a cut card.
    const auto dealt = std::ssize(player_deck_.used());
    const auto shoe = dealt + static_cast<std::int64_t>(player_deck_.left());
    state_.cards_to_draw = static_cast<int>(shoe);
    if (cut_card_is_out(dealt, shoe, rules_)) refill(Side::Player, events);
}

std::optional<CardPattern> Round::stack(Side side, std::span<const CardPattern> order) {
    Round stacked = *this;
    if (phase() == RoundPhase::Settled && !dealer_deck_) {
        stacked.clear_felt({});
        stacked.state_ = {};
        stacked.take_stock();
    }
    const std::optional<CardPattern> missing = stacked.deck(side).stack(order);
    if (!missing) *this = stacked;
    return missing;
}

JOKERJACK_OUT_OF_LINE bool Round::refill(Side side, EventSink events) {
    Deck& source = deck(side);
    if (source.used().empty()) return false;
    source.shuffle();
    if (side == Side::Dealer) {
        // While the player holds a card taken from the dealer, the dealer must not draw it again.
        for (const CardPattern& held : borrowed_cards(state_)) {
            if (!source.stack({&held, 1})) source.put_used(source.draw());
        }
    }
    events.emit(Shuffled{side, source.left()});
    return true;
}

std::vector<Card> Round::dealers_refill() const {
    std::vector<Card> cards = deck(Side::Dealer).used().to_vector();
    for (const CardPattern& held : borrowed_cards(state_)) {
        const auto found = std::ranges::find_if(cards, [&](Card card) { return held.matches(card); });
        if (found != cards.end()) cards.erase(found);
    }
    return cards;
}

void Round::draw_for_player(EventSink events) {
    if (player_deck_.empty() && !refill(Side::Player, events)) {
        state_.cards_due = 0;
        return;
    }
    state_.add_drawn_card(player_deck_.draw(), rules_);
    if (events.listens()) announce(Side::Player, events);
}

void Round::draw_for_dealer(bool face_up, EventSink events) {
    Deck& source = deck(Side::Dealer);
    if (source.empty() && !refill(Side::Dealer, events)) return;
    const Card card = source.draw();
    if (face_up && dealer_.size() < state_.dealt_to_dealer.size()) state_.dealt_to_dealer[dealer_.size()] = card;
    dealer_.push_back(card);
    if (!dealer_deck_) --state_.cards_to_draw;
    if (events.listens()) announce(Side::Dealer, events);
}

JOKERJACK_RARE void Round::announce(Side side, EventSink events) const {
    const std::size_t left = deck(side).left();
    if (side == Side::Player) {
        return events.emit(CardDealt{side, state_.active, state_.hand().cards.back(), state_.hand().total, left});
    }
    const bool hidden = is_face_down(dealer_.size() - 1);
    events.emit(CardDealt{side, 0, hidden ? std::nullopt : std::optional(dealer_.back()), dealer_total_shown(), left});
}

void Round::follow(const DeckChanges& changes, EventSink events) {
    player_deck_.put_used(changes.used);
    for (const Card card : changes.added) {
        player_deck_.add(card, rules_.next_card_shown && in_play());
        events.emit(CardAdded{card, player_deck_.left()});
    }
    take_stock();
    if (changes.shows_dealer) reveal_dealer(events);
}

void Round::replace(Card card, std::optional<Card> by) {
    for (Hand& hand : state_.hands) {
        Card* held = std::ranges::find(hand.cards, card);
        if (held == hand.cards.end()) continue;
        held->id = borrowed;
        player_deck_.put_used(card);
    }
    player_deck_.replace(card, by);
    take_stock();
}

JOKERJACK_RARE void Round::reveal_dealer(EventSink events) {
    for (std::size_t i = 0; i < state_.dealt_to_dealer.size(); ++i) {
        if (state_.dealt_to_dealer[i]) continue;
        state_.dealt_to_dealer[i] = dealer_[i];
        events.emit(CardRevealed{i, dealer_[i], dealer_total_shown()});
    }
}

Total Round::dealer_total_shown() const {
    Cards shown;
    for (std::size_t i = 0; i < dealer_.size(); ++i) {
        if (!is_face_down(i)) shown.push_back(dealer_[i]);
    }
    return total_of(shown, rules_.dealer_counting());
}

std::vector<Card> Round::census(Side side) const {
    std::vector<Card> cards = deck(side).cards_left();
    const auto add = [&](std::span<const Card> more) { cards.insert(cards.end(), more.begin(), more.end()); };
    add(deck(side).used());
    if (side == Side::Dealer || !dealer_deck_) add(dealer_);
    if (side == Side::Player || !dealer_deck_) {
        for (const Hand& hand : state_.hands) add(hand.cards);
        if (state_.sleeve) cards.push_back(*state_.sleeve);
    }
    std::erase_if(cards, [](Card card) { return card.id == borrowed; });
    std::ranges::sort(cards);
    return cards;
}

}  // namespace jokerjack
