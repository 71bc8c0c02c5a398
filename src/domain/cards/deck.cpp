#include "jokerjack/domain/cards/deck.hpp"

#include <algorithm>
#include <utility>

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

Deck::Deck(std::vector<Card> cards, Random random) : pile_(std::move(cards)), random_(random) {}

std::vector<Card> Deck::cards_left() const {
    std::vector<Card> cards = pile_;
    cards.insert(cards.end(), stacked_.begin(), stacked_.end());
    std::ranges::sort(cards);
    return cards;
}

std::optional<Card> Deck::next() const {
    if (!stacked_.empty()) return stacked_.back();
    if (pile_.empty()) return std::nullopt;
    return pile_[Random(random_).below(pile_.size())];
}

void Deck::add(Card card, bool under_next) {
    if (under_next && stacked_.empty() && !pile_.empty()) stacked_.push_back(draw());
    pile_.push_back(card);
}

void Deck::replace(Card card, std::optional<Card> by) {
    for (std::vector<Card>* cards : {&pile_, &stacked_, &used_}) {
        if (by) std::ranges::replace(*cards, card, *by);
        if (!by) std::erase(*cards, card);
    }
}

void Deck::shuffle() {
    pile_.insert(pile_.end(), used_.begin(), used_.end());
    used_.clear();
}

std::optional<CardPattern> Deck::stack(std::span<const CardPattern> order) {
    std::vector<Card> pile = pile_;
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
    pile_ = std::move(pile);
    stacked_.insert(stacked_.end(), top.rbegin(), top.rend());
    return std::nullopt;
}

}  // namespace jokerjack
