#include <algorithm>

#include "jokerjack/odds/indices.hpp"
#include "questions.hpp"

namespace jokerjack::odds {
namespace {

const Index* index_on(Action asked, const Indices& indices, IndexHand hand, int total, int dealer) {
    const auto found = std::ranges::find_if(indices.indices, [&](const Index& index) {
        return index.total == total && index.dealer == dealer && index.hand == hand && question_of(index) == asked;
    });
    return found == indices.indices.end() ? nullptr : &*found;
}

/// A pair is played as its total, but for whether to split it, and whether to surrender it instead.
const Index* index_on(Action asked, const Indices& indices, const Decision& decision) {
    const std::optional<ChartPlace> place = place_in(indices.chart, decision);
    if (!place) return nullptr;
    if (place->is_pair) {
        if (const Index* own = index_on(asked, indices, IndexHand::Pair, place->row->total, decision.dealer))
            return own;
        if (place->cell().action == Action::Split || place->cell().or_split) return nullptr;
    }
    // Close to a charlie, the number of cards matters more than the count.
    const auto holds_the_row = [&](const LongHands& hands) {
        return hands.cards == std::ssize(decision.hand) &&
               std::ranges::count(place->is_soft ? hands.soft : hands.hard, place->row->total, &ChartRow::total) > 0;
    };
    if (!place->is_pair && std::ranges::any_of(indices.chart.long_hands, holds_the_row)) return nullptr;

    const Total total = total_of(decision.hand, {.soft_aces = !indices.chart.soft.empty()});
    return index_on(asked, indices, total.soft ? IndexHand::Soft : IndexHand::Hard, total.value, decision.dealer);
}

}  // namespace

Action counted_move(const Indices& indices, Decision decision, int count) {
    for (const Action asked : questions) {
        if (!decision.legal.contains(asked)) continue;
        const Index* index = index_on(asked, indices, decision);
        const bool applies = index != nullptr && !(index->before_peek && decision.peeked);
        if (applies && index->move_at(count) != asked) {
            if (asked != Action::Stay) decision.legal.erase(asked);
        } else if (applies || chart_move(indices.chart, decision) == asked) {
            return asked;
        }
    }
    if (decision.legal.contains(Action::Decline))
        return indices.insurance && count >= *indices.insurance ? Action::Insure : Action::Decline;
    return decision.legal.contains(Action::Hit) ? Action::Hit : Action::Stay;
}

}  // namespace jokerjack::odds
