#pragma once

#include <cassert>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/domain/cards/pile.hpp"
#include "jokerjack/domain/core/random.hpp"

namespace jokerjack {

/// A pile to draw from and a pile of used cards.
///
/// Each card is picked at random as it is drawn. That deals exactly like a shuffled pile, but a
/// shuffle costs nothing and there is no stored order to leak.
class Deck {
public:
    Deck() = default;
    Deck(const std::vector<Card>& cards, Random random);

    [[nodiscard]] std::size_t left() const { return pile_.size() + stacked_.size(); }
    [[nodiscard]] bool empty() const { return pile_.empty() && stacked_.empty(); }
    [[nodiscard]] bool can_draw() const { return !empty() || !used_.empty(); }
    /// The cards still to be drawn, in an order that tells nothing.
    [[nodiscard]] std::vector<Card> cards_left() const;
    [[nodiscard]] const Pile& used() const { return used_; }
    /// What `draw` would give.
    [[nodiscard]] std::optional<Card> next() const;

    /// The pile must not be empty.
    Card draw();
    void put_used(Card card) { used_.push_back(card); }
    void put_used(std::span<const Card> cards) { used_.append(cards); }
    void put_used(const Cards& hand) { used_.append(hand); }
    /// Shuffles a new card into the pile. With `under_next`, the next card stays what it was.
    void add(Card card, bool under_next);
    /// Changes or removes a card, in the pile or among the used ones.
    void replace(Card card, std::optional<Card> by);
    /// Returns the used cards to the pile.
    void shuffle();
    /// Puts these cards on top, first drawn first. If the pile lacks one, returns it and changes nothing.
    std::optional<CardPattern> stack(std::span<const CardPattern> order);

    /// Has the deck add up a number for each card that is drawn. A simulation counts cards so, without a loop of its
    /// own.
    void tag_cards(const EnumMap<Rank, int>& tags) { tags_ = tags; }
    /// The sum since this was last asked.
    int take_tags_drawn() { return std::exchange(tags_drawn_, 0); }

    bool operator==(const Deck&) const = default;

private:
    friend struct Snapshot;
    friend class Autoplayer;

    Pile pile_;
    Pile stacked_;  ///< Drawn from the back, before the pile.
    Pile used_;
    Random random_;
    EnumMap<Rank, int> tags_;
    int tags_drawn_ = 0;
};

inline Card Deck::draw() {
    assert(left() > 0);
    const bool is_stacked = !stacked_.empty();
    const Card card =
        (is_stacked ? stacked_ : pile_).take(is_stacked ? stacked_.size() - 1 : random_.below(pile_.size()));
    tags_drawn_ += tags_[card.rank];
    return card;
}

}  // namespace jokerjack
