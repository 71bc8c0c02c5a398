#include "table_prospects.hpp"

#include <algorithm>
#include <cmath>

namespace jokerjack::bots {
namespace {

constexpr std::size_t tables_practised = 24;
/// What a dollar is worth in chance of clearing the table.
constexpr double dollar_worth = 0.002;
/// A discard counts for more than it adds on average, since it is spent just where a hand goes wrong.
constexpr double discard_edge = 2.55;

/// Discards beyond two a hand add less.
double of_use(int discards, int hands) {
    return std::min<double>(discards, (discards + 2.0 * hands) / 2);
}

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
    per_discard_ = std::max(0.06 * usual, (form_.score - plain.score) / std::max(1, discards));
    // The deviation of a log-normal score, from the gap between its two means.
    const double swing = std::sqrt(std::max(0.01, 2 * (std::log(form_.score + 1) - form_.log_score)));
    steadiness_ = std::exp(-0.42 * swing * swing);
    const double steepness = 0.9 * std::pow(0.45 / swing, 0.45);
    for (std::size_t hands = 1; hands < last_hands_.size(); ++hands) {
        const bool practised = std::cmp_less_equal(hands, rules.hands);
        const double score = practised ? (plain.by_hands_left[hands - 1] + usual) / 2 : std::min(usual, own);
        last_hands_[hands] = last_hands_[hands - 1] + score;
        for (std::size_t left = 0; left <= most_discards; ++left) {
            const double tries =
                static_cast<double>(hands) + 0.26 * of_use(static_cast<int>(left), static_cast<int>(hands));
            steepness_[hands][left] = static_cast<float>(steepness * std::pow(tries, 0.64));
        }
    }
}

double TableProspects::worth(double lacking, Allowance left, Halves halves, double dollars) const {
    // The price of a discard only keeps the search from toying with a hand that is good enough.
    const double discard_pay = (discard_pay_ + 0.001) * left.discards;
    if (lacking <= 0) return 1 + dollar_ * (dollars + hand_pay_ * left.hands + discard_pay);
    const int hands = left.hands + halves.count;
    if (hands == 0) return 0;

    // The odds against are a power of the strain. The numbers here and in the steepness are a maximum-likelihood fit
    // to some 50,000 hands of the expert's own play.
    const auto row = [](int count) { return std::min(static_cast<std::size_t>(count), Form::most_hands); };
    const double plain = 1 + last_hands_[row(left.hands)] + halves.score;
    const double from_discards = per_discard_ * of_use(left.discards, hands);
    const double even_odds = steadiness_ * (1.7 - 0.85 / hands) * (plain + discard_edge * from_discards);
    const float steepness = steepness_[row(hands)][std::min(static_cast<std::size_t>(left.discards), most_discards)];
    const auto odds_against = static_cast<double>(std::pow(static_cast<float>(lacking / even_odds), steepness));
    const double spare_hands = std::max(0.0, left.hands - 1 - 0.8 * hands * lacking / (plain + from_discards));
    return (1 + dollar_ * (dollars + hand_pay_ * spare_hands)) / (1 + odds_against);
}

}  // namespace jokerjack::bots
