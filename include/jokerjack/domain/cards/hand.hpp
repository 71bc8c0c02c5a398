#pragma once

#include <span>

#include "jokerjack/domain/cards/card.hpp"
#include "jokerjack/domain/core/fixed_list.hpp"

namespace jokerjack {

inline constexpr int twenty_one = 21;

/// Room for a hand of nothing but aces under the highest bust limit.
using Cards = FixedList<Card, 32>;
/// Positions within one hand.
using CardSet = SmallSet<std::size_t>;

/// How one side of the table adds up its cards.
struct Counting {
    bool soft_aces = true;
    int limit = twenty_one;
    int face_value = 10;

    /// What the card adds to a total, with an ace as 1.
    [[nodiscard]] constexpr int value_of(Card card) const {
        if (card.enhancement == Enhancement::Feather) return 0;
        return is_face(card.rank) ? face_value : number_of(card.rank);
    }
};

struct Total {
    int value = 0;
    bool soft = false;  ///< An ace is counting 11.
    bool bust = false;

    bool operator==(const Total&) const = default;
};

constexpr Total total_of(std::span<const Card> cards, Counting counting = {}) {
    Total total;
    int aces = 0;
    for (const Card card : cards) {
        total.value += counting.value_of(card);
        if (card.rank == Rank::Ace && counting.soft_aces && card.enhancement != Enhancement::Feather) ++aces;
    }
    for (; aces > 0 && total.value + 10 <= counting.limit; --aces) {
        total.value += 10;
        total.soft = true;
    }
    total.bust = total.value > counting.limit;
    return total;
}

constexpr bool are_ace_and_ten(Rank a, Rank b) {
    // One test instead of four: no other two values from 1 to 10 lie nine apart.
    const int gap = hard_value(a) - hard_value(b);
    return gap * gap == 9 * 9;
}

constexpr bool is_ace_and_ten(std::span<const Card> cards) {
    return cards.size() == 2 && are_ace_and_ten(cards[0].rank, cards[1].rank);
}

}  // namespace jokerjack
