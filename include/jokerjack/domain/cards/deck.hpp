#pragma once

#include <cassert>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/domain/core/random.hpp"

namespace jokerjack {

/// A pile to draw from and a pile of used cards.
///
/// Each card is picked at random as it is drawn. That deals exactly like a shuffled pile, but a
/// shuffle costs nothing and there is no stored order to leak.
class Deck {
public:
    Deck() = default;
    Deck(std::vector<Card> cards, Random random);

    [[nodiscard]] std::size_t left() const { return pile_.size() + stacked_.size(); }
    [[nodiscard]] bool empty() const { return pile_.empty() && stacked_.empty(); }
    [[nodiscard]] bool can_draw() const { return !empty() || !used_.empty(); }
    /// The cards still to be drawn, in an order that tells nothing.
    [[nodiscard]] std::vector<Card> cards_left() const;
    [[nodiscard]] const std::vector<Card>& used() const { return used_; }
    /// What `draw` would give.
    [[nodiscard]] std::optional<Card> next() const;

    /// The pile must not be empty.
    Card draw();
    void put_used(Card card) { used_.push_back(card); }
    void put_used(std::span<const Card> cards) { used_.insert(used_.end(), cards.begin(), cards.end()); }
    /// Shuffles a new card into the pile. With `under_next`, the next card stays what it was.
    void add(Card card, bool under_next);
    /// Changes or removes a card, in the pile or among the used ones.
    void replace(Card card, std::optional<Card> by);
    /// Returns the used cards to the pile.
    void shuffle();
    /// Puts these cards on top, first drawn first. If the pile lacks one, returns it and changes nothing.
    std::optional<CardPattern> stack(std::span<const CardPattern> order);

    bool operator==(const Deck&) const = default;

private:
    friend struct Snapshot;

    std::vector<Card> pile_;
    std::vector<Card> stacked_;  ///< Drawn from the back, before the pile.
    std::vector<Card> used_;
    Random random_;
};

inline Card Deck::draw() {
    assert(left() > 0);
    if (!stacked_.empty()) [[unlikely]] {
        const Card top = stacked_.back();
        stacked_.pop_back();
        return top;
    }
    const Card card = std::exchange(pile_[random_.below(pile_.size())], pile_.back());
    pile_.pop_back();
    return card;
}

}  // namespace jokerjack
