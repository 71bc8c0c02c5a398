#include "table_prospects.hpp"

#include <algorithm>

#include "tune.hpp"

namespace jokerjack::bots {
namespace {

constexpr std::size_t tables_practised = 32;
/// What a dollar is worth in chance of clearing the table.
TUNE(dollar_worth, 0.002);
/// The search plays this much better than the rules of thumb used in practice.
TUNE(search_edge, 1.12);
/// However small the target, a string of busts can miss it.
TUNE(freak_loss, 0.07);
TUNE(discard_edge, 1.2);

}  // namespace

TableProspects::TableProspects(const RunView& view, const PracticeDeals& deals)
    : form_(Practice(scoring_context(view), deals).form(tables_practised)),
      dollar_(view.table.ante == view.content->antes() && view.table.stage == Stage::Boss ? 1e-6 : dollar_worth),
      hand_pay_(static_cast<double>(view.content->economy.per_unused_hand.value)),
      discard_pay_(view.round.rules.discard_pay) {
    TableRules rules = view.round.rules;
    const int discards = std::exchange(rules.discards, 0);
    const Form plain =
        discards == 0 ? form_ : Practice(scoring_context(view, *view.content, rules, {}), deals).form(tables_practised);
    const double usual = plain.score / rules.hands;
    const double own = form_.score / rules.hands;
    // A joker may reward the discards that are kept, so they add something even where practice wasted them.
    per_discard_ = discard_edge * std::max(0.2 * usual, (form_.score - plain.score) / std::max(1, discards));
    for (std::size_t hands = 1; hands < last_hands_.size(); ++hands) {
        const bool practised = std::cmp_less_equal(hands, rules.hands);
        const double score = practised ? (plain.by_hands_left[hands - 1] + usual) / 2 : std::min(usual, own);
        last_hands_[hands] = last_hands_[hands - 1] + search_edge * score;
    }
}

double TableProspects::worth(double lacking, Allowance left, Halves halves, double dollars) const {
    // The price of a discard only keeps the search from toying with a hand that is good enough.
    const double discard_pay = (discard_pay_ + 0.001) * left.discards;
    if (lacking <= 0) return 1 + dollar_ * (dollars + hand_pay_ * left.hands + discard_pay);
    const int hands = left.hands + halves.count;
    if (hands == 0) return 0;

    // Discards beyond two a hand add less and less.
    const double discards = std::min<double>(left.discards, (left.discards + 2.0 * hands) / 2);
    const double in_reach = 1 + last_hands_[std::min(static_cast<std::size_t>(left.hands), Form::most_hands)] +
                            halves.score + per_discard_ * discards;
    // A log-logistic curve, which is the steeper the more hands there are to even out the luck.
    const double strain = lacking / in_reach * (hands == 1 ? 1.35 : 1.12);
    const double squared = strain * strain;
    const double odds_against = hands == 1   ? squared * (0.6 + 0.4 / (strain + 0.2))
                                : hands == 2 ? squared * (0.25 + 0.75 * strain)
                                : hands == 3 ? squared * strain
                                             : squared * strain * (0.3 + 0.7 * strain);
    const double spare_hands = std::max(0.0, left.hands - 1 - 0.8 * hands * strain);
    return (1 + dollar_ * (dollars + hand_pay_ * spare_hands)) / (1 + odds_against + freak_loss * strain / hands);
}

}  // namespace jokerjack::bots
