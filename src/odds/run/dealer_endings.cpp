#include "dealer_endings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::run {
namespace {

/// Aces to ten-values: all that the dealer's play depends on.
using ValueCounts = std::array<int, 10>;

std::size_t value_index(Card card) {
    return static_cast<std::size_t>(hard_value(card.rank) - 1);
}

ValueCounts count_values(std::span<const Card> cards) {
    ValueCounts counts{};
    for (const Card card : cards) ++counts[value_index(card)];
    return counts;
}

std::vector<Card> borrowed_cards(const RoundView& view) {
    std::vector<Card> cards;
    for (const Hand& hand : view.hands) cards.insert(cards.end(), hand.cards.begin(), hand.cards.end());
    if (view.sleeve) cards.push_back(*view.sleeve);
    std::erase_if(cards, [](Card card) { return card.id != borrowed; });
    return cards;
}

/// The unseen cards together with those they are refilled from: the whole pack but for what lies face up, and what
/// the player has taken.
ValueCounts with_refill(const RoundView& view) {
    ValueCounts counts = count_values(make_cards());
    for (const std::optional<Card>& card : view.dealer) {
        if (card) --counts[value_index(*card)];
    }
    for (const Card card : borrowed_cards(view)) --counts[value_index(card)];
    return counts;
}

/// Deals a card at a time to all of the dealer's possible hands, merging those that differ only in order.
DealerEndings play_dealer(const RoundView& view, const Cards& shown) {
    const std::vector<Card>& unseen = view.unseen[Side::Dealer];
    const ValueCounts before_refill = count_values(unseen);
    const ValueCounts after_refill = with_refill(view);

    DealerEndings endings(highest_dealer_limit + 2);
    std::map<ValueCounts, DealerEnding> drawing;
    const auto arrive = [&](const ValueCounts& drawn, const Cards& cards, double chance) {
        const Total total = total_of(cards, view.rules.dealer_counting());
        const bool draws = cards.size() < 2 || dealer_must_draw(total, view.rules);
        DealerEnding& hand =
            draws ? drawing[drawn]
                  : endings[static_cast<std::size_t>(std::min(total.value, view.rules.dealer_limit + 1))];
        if (hand.chance == 0) hand = {0, cards, total};
        hand.chance += chance;
    };

    arrive({}, shown, 1);
    for (std::size_t draws = 0; !drawing.empty(); ++draws) {
        const ValueCounts& pool = draws < unseen.size() ? before_refill : after_refill;
        double left = -static_cast<double>(draws);
        for (const int copies : pool) left += copies;
        for (const auto& [drawn, hand] : std::exchange(drawing, {})) {
            for (std::size_t value = 0; value < pool.size(); ++value) {
                if (pool[value] == drawn[value]) continue;
                ValueCounts more = drawn;
                ++more[value];
                Cards cards = hand.cards;
                cards.push_back({static_cast<Rank>(value), Suit{}});
                arrive(more, cards, hand.chance * (pool[value] - drawn[value]) / left);
            }
        }
    }
    std::erase_if(endings, [](const DealerEnding& ending) { return ending.chance == 0; });
    return endings;
}

}  // namespace

DealerEndings dealer_endings(const RoundView& view) {
    // A face-down card is as unknown as one still in the pile, so turning it is one more draw.
    Cards shown;
    for (const std::optional<Card>& card : view.dealer) {
        if (card) shown.push_back(*card);
    }
    return play_dealer(view, shown);
}

bool may_redraw_a_discard(const RoundView& view) {
    int least_total = 0;
    for (const Card card : view.unseen[Side::Dealer]) least_total += hard_value(card.rank);
    for (const std::optional<Card>& card : view.dealer) least_total += card ? hard_value(card->rank) : 0;
    return least_total < twenty_one && !borrowed_cards(view).empty();
}

DealerEndings later_dealer_endings(const RoundView& view) {
    return play_dealer(view, {});
}

}  // namespace jokerjack::odds::run
