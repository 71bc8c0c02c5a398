#include "jokerjack/domain/cards/deck.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/domain/core/inlining.hpp"

namespace jokerjack {

std::vector<Card> make_cards(int decks, int ranks, int suits) {
    std::vector<Card> cards;
    for (int deck = 0; deck < decks; ++deck) {
        for (int suit = 0; suit < suits; ++suit) {
            for (int rank = 0; rank < ranks; ++rank) {
                cards.emplace_back(static_cast<Rank>(rank), static_cast<Suit>(suit), static_cast<CardId>(cards.size()));
            }
        }
    }
    return cards;
}

JOKERJACK_OUT_OF_LINE void Pile::make_room(std::size_t more) {
    if (size_ + more < full_from_) return;
    room_.resize(size_ + more + 2 * usual_hand);
    full_from_ = room_.size() - usual_hand;
}

JOKERJACK_RARE void Pile::append_slowly(std::span<const Card> cards) {
    append(cards);
}

Deck::Deck(const std::vector<Card>& cards, Random random) : pile_(cards), random_(random) {}

std::vector<Card> Deck::cards_left() const {
    std::vector<Card> cards = pile_.to_vector();
    cards.insert(cards.end(), stacked_.begin(), stacked_.end());
    std::ranges::sort(cards);
    return cards;
}

std::optional<Card> Deck::next() const {
    if (!stacked_.empty()) return stacked_.end()[-1];
    if (pile_.empty()) return std::nullopt;
    return pile_.begin()[Random(random_).below(pile_.size())];
}

void Deck::add(Card card, bool under_next) {
    if (under_next && stacked_.empty() && !pile_.empty()) stacked_.push_back(draw());
    pile_.push_back(card);
}

void Deck::replace(Card card, std::optional<Card> by) {
    for (Pile* cards : {&pile_, &stacked_, &used_}) {
        if (by) std::ranges::replace(*cards, card, *by);
        if (!by) cards->erase(card);
    }
}

void Deck::shuffle() {
    pile_.append(used_);
    used_.clear();
}

std::optional<CardPattern> Deck::stack(std::span<const CardPattern> order) {
    std::vector<Card> pile = pile_.to_vector();
    std::vector<Card> top(order.size());
    // Cards with a suit go first, so that a bare "A" does not take the ace that a later "AS" needs.
    for (const bool with_suit : {true, false}) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (order[i].suit.has_value() != with_suit) continue;
            const auto found = std::ranges::find_if(pile, [&](Card card) { return order[i].matches(card); });
            if (found == pile.end()) return order[i];
            top[i] = *found;
            pile.erase(found);
        }
    }
    pile_ = Pile(pile);
    std::ranges::reverse(top);
    stacked_.append(top);
    return std::nullopt;
}

}  // namespace jokerjack
