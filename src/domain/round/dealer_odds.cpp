#include "jokerjack/domain/round/dealer_odds.hpp"

#include <array>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

/// Cards counted by their value, which is all that the dealer's play depends on.
struct ValueCounts {
    explicit ValueCounts(std::span<const Card> cards) : size(static_cast<int>(cards.size())) {
        for (const Card card : cards) ++copies[static_cast<std::size_t>(hard_value(card.rank))];
    }

    std::array<int, 11> copies{};
    int size;
};

/// Tries every card that the dealer can draw, and then every card after it.
struct DealerTree {
    void grow(ValueCounts& pile, int hard, int aces, double chance) {
        if (pile.size == 0 && &pile != &refill) return grow(refill, hard, aces, chance);
        const Counting counting = rules.dealer_counting();
        const double each = chance / pile.size--;
        for (int value = 1; value <= 10; ++value) {
            int& copies = pile.copies[static_cast<std::size_t>(value)];
            if (copies == 0) continue;
            const int now_aces = aces + (value == 1 ? 1 : 0);
            const Total total = counting.total(hard + value, now_aces);
            // Both of the first two cards are dealt, whatever the first.
            if (hard > 0 && !dealer_must_draw(total, rules)) {
                end_on(total, each * copies);
                continue;
            }
            --copies;
            grow(pile, hard + value, now_aces, each * (copies + 1));
            ++copies;
        }
        ++pile.size;
    }
    void end_on(Total total, double chance) {
        chances[static_cast<std::size_t>(std::min(total.value, rules.dealer_limit + 1))] += chance;
    }

    const RoundRules& rules;
    ValueCounts refill;
    std::array<double, highest_dealer_limit + 2> chances{};
};

}  // namespace

DealerOdds dealer_odds(std::span<const std::optional<Card>> dealt, std::span<const Card> unseen,
                       std::span<const Card> used, const RoundRules& rules) {
    // A face-down card is as unknown as one still in the pile, so turning it is one more draw.
    Cards shown;
    for (const std::optional<Card>& card : dealt) {
        if (card) shown.push_back(*card);
    }
    DealerTree tree{rules, ValueCounts(used)};
    const Total total = total_of(shown, rules.dealer_counting());
    if (shown.size() < 2 || dealer_must_draw(total, rules)) {
        ValueCounts pile(unseen);
        const auto aces = static_cast<int>(std::ranges::count(shown, Rank::Ace, &Card::rank));
        tree.grow(pile, total_of(shown, {.soft_aces = false}).value, aces, 1);
    } else {
        tree.end_on(total, 1);
    }
    DealerOdds odds;
    for (int value = 0; value <= rules.dealer_limit + 1; ++value) {
        const double chance = tree.chances[static_cast<std::size_t>(value)];
        if (chance > 0) odds.push_back({{.value = value, .bust = value > rules.dealer_limit}, chance});
    }
    return odds;
}

}  // namespace jokerjack
