#include "jokerjack/game/forecast.hpp"

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::game {
namespace {

/// The totals on which the dealer could end, with one bust standing for all.
std::vector<Total> dealer_finishes(const RoundView& round) {
    const bool all_shown = std::ranges::find(round.dealer, std::optional<Card>{}) == round.dealer.end();
    if (all_shown && !dealer_must_draw(round.dealer_total, round.rules)) return {round.dealer_total};
    const int limit = round.rules.dealer_limit;
    std::vector<Total> totals{{.value = limit + 1, .bust = true}};
    for (int value = round.rules.dealer_stays_on; value <= limit; ++value) totals.push_back({value});
    return totals;
}

}  // namespace

Forecast forecast(const RunView& view) {
    const Hand& hand = view.round.hands[view.round.active];
    Forecast prospects;
    for (const Total dealer : dealer_finishes(view.round)) {
        const Outcome outcome = judge(hand, dealer, false, view.round.rules).outcome;
        ScoringContext context = scoring_context(view);
        context.face(hand, dealer);
        Prospect prospect;
        prospect.scored = score_hand(hand, outcome, context, prospect.steps, view.round.active);
        std::optional<Prospect>& least = prospects[outcome];
        // Where the score is the same, fewer steps leave out what a joker would only perhaps pay.
        const auto worth = [](const Prospect& each) { return std::pair(each.scored.score, each.steps.size()); };
        if (!least || worth(prospect) < worth(*least)) least = std::move(prospect);
    }
    return prospects;
}

}  // namespace jokerjack::game
