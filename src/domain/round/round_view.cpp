#include "jokerjack/domain/round/round_view.hpp"

#include <algorithm>

namespace jokerjack {

double bust_chance(const RoundView& view) {
    const auto busts = [&](Card card) {
        Cards cards = view.hands[view.active].cards;
        if (!cards.full()) cards.push_back(card);
        return total_of(cards, view.rules.player_counting()).bust;
    };
    if (view.stock.next) return busts(*view.stock.next) ? 1.0 : 0.0;

    const bool refills = view.cards_left[Side::Player] == 0;
    const std::vector<Card>& pool = refills ? view.used[Side::Player] : view.unseen[Side::Player];
    if (pool.empty()) return 0.0;
    const auto size = static_cast<double>(pool.size());
    const auto busting = static_cast<double>(std::ranges::count_if(pool, busts));
    const bool peeked = view.shared_deck && view.rules.peek && view.rules.naturals && !view.dealer[1];
    if (refills || !peeked) return busting / size;

    // The hole card is one of the unseen cards, and after a peek it is known to make no blackjack.
    double holes = 0;
    double busting_holes = 0;
    for (const Card hole : pool) {
        if (are_ace_and_ten(view.dealer[0]->rank, hole.rank)) continue;
        ++holes;
        if (busts(hole)) ++busting_holes;
    }
    return holes == 0 ? busting / size : (busting - busting_holes / holes) / (size - 1);
}

Total total_without(const RoundView& view, std::size_t position) {
    Cards cards = view.hands[view.active].cards;
    cards.take(position);
    return total_of(cards, view.rules.player_counting());
}

}  // namespace jokerjack
