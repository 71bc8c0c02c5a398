#pragma once

#include <span>

#include "jokerjack/domain/cards/card.hpp"
#include "jokerjack/domain/core/fixed_list.hpp"

namespace jokerjack {

inline constexpr int twenty_one = 21;

/// Room for a hand of nothing but aces that goes bust.
using Cards = FixedList<Card, 23>;
/// Positions within one hand.
using CardSet = SmallSet<std::size_t>;

struct Total {
    int value = 0;
    bool soft = false;  ///< An ace is counting 11.
    bool bust = false;

    bool operator==(const Total&) const = default;
};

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
    /// Of cards that add up to `hard` with each of their aces as 1.
    [[nodiscard]] constexpr Total total(int hard, int aces) const {
        Total sum{.value = hard, .bust = hard > limit};
        for (; soft_aces && aces > 0 && sum.value + 10 <= limit; --aces) sum = {sum.value + 10, true};
        return sum;
    }
};

constexpr Total total_of(std::span<const Card> cards, Counting counting = {}) {
    int hard = 0;
    int aces = 0;
    for (const Card card : cards) {
        hard += counting.value_of(card);
        if (card.rank == Rank::Ace && card.enhancement != Enhancement::Feather) ++aces;
    }
    return counting.total(hard, aces);
}

constexpr bool are_ace_and_ten(Rank a, Rank b) {
    // One test instead of four: no other two values from 1 to 10 lie nine apart.
    const int gap = hard_value(a) - hard_value(b);
    return gap * gap == 9 * 9;
}

constexpr bool is_ace_and_ten(std::span<const Card> cards) {
    return cards.size() == 2 && are_ace_and_ten(cards[0].rank, cards[1].rank);
}

/// The same. A list always has room for two cards, so the test that is easy to foresee can come first.
constexpr bool is_ace_and_ten(const Cards& cards) {
    return are_ace_and_ten(cards.begin()[0].rank, cards.begin()[1].rank) && cards.size() == 2;
}

}  // namespace jokerjack
