#pragma once

#include <bitset>
#include <optional>
#include <span>

#include "jokerjack/domain/cards/card.hpp"
#include "jokerjack/domain/core/fixed_list.hpp"

namespace jokerjack {

inline constexpr std::size_t smallest_deck = 16;
inline constexpr std::size_t largest_deck = 120;

/// A card that may come next. It stands for every card of the deck that looks like it.
struct Draw {
    Card card;
    float copies = 0;
};
using Draws = FixedList<Draw, largest_deck>;

/// What the player knows of their own deck: which cards are left, but not their order. It names cards by their ids, so
/// that a search can copy it in a few instructions.
class Stock {
public:
    Stock() = default;
    Stock(std::span<const Card> unseen, std::span<const Card> used);

    [[nodiscard]] std::size_t cards_left() const { return unseen_.count(); }
    [[nodiscard]] std::size_t hash() const { return std::hash<Ids>()(unseen_) * 31 + std::hash<Ids>()(used_); }
    /// The cards of `deck`, which must be sorted, that can come next.
    [[nodiscard]] Draws draws(std::span<const Card> deck) const;

    /// An empty pile is first refilled from the used cards.
    void draw(Card card) {
        if (unseen_.none()) std::swap(unseen_, used_);
        unseen_[place_of(card)] = false;
        next.reset();
    }
    void add(Card card) { unseen_[place_of(card)] = true; }
    void put_used(Card card) { used_[place_of(card)] = true; }

    bool operator==(const Stock&) const = default;

    std::optional<Card> next;  ///< Where a rule shows it.

private:
    using Ids = std::bitset<128>;
    static std::size_t place_of(Card card) { return index_of(card.id) % Ids().size(); }

    Ids unseen_;
    Ids used_;
};

}  // namespace jokerjack
