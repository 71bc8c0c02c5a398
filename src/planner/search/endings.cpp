#include "endings.hpp"

#include <bit>

namespace jokerjack::planner {
namespace {

/// What a dollar is worth in chance of clearing the table, and at the last one, where it can buy nothing more.
constexpr double chance_per_dollar = 0.002;
constexpr double chance_per_last_dollar = 1e-6;
/// In dollars. It only keeps the search from toying with a hand that is good enough.
constexpr double discard_price = 0.001;
/// Real play needs about this share of the hands that the rule of thumb would.
constexpr double share_of_hands_needed = 0.8;
/// The worth of scoring all that is lacking once more: so small that it only ever breaks ties.
constexpr double score_preference = 1e-9;

}  // namespace

Endings::Endings(const RunView& view, const Outlook& outlook, Gains& gains, Practice& practice)
    : view_(view),
      outlook_(outlook),
      gains_(gains),
      practice_(practice),
      context_(view.scoring_context()),
      lacking_((view.table.target - view.table.score).to_double()),
      dollar_(tables_to_go(view) == 1 ? chance_per_last_dollar : chance_per_dollar),
      usual_score_(outlook.prospect({.hands = 1}).mean) {}

Halves Endings::halves_of(const RoundState& round, const DealerOdds& odds) {
    Halves halves;
    for (std::size_t half = view_.round.active + 1; half < round.hands.size(); ++half) {
        const Card card = round.hands[half].cards[0];
        if (!halves_.contains(card)) halves_[card] = practice_.half(card, odds);
        halves = {halves.count + 1, halves.score + halves_[card]};
    }
    return halves;
}

const Outlook::Prospect& Endings::prospect(Allowance left, Halves halves) {
    const Key key = extend(std::bit_cast<Key>(halves.score),
                           static_cast<Key>(left.hands) << 32U | static_cast<Key>(left.discards * 16 + halves.count));
    if (prospects_.find(key) == nullptr) prospects_.insert(key, outlook_.prospect(left, halves));
    return *prospects_.find(key);
}

Value Endings::value(const RoundState& round, const Standing& standing, const DealerOdds& odds) {
    const Halves halves = halves_of(round, odds);
    context_.left = round.left(context_.rules);
    const bool is_worthless = round.hands.size() == 1 && context_.is_worthless(round.hand());
    if (is_worthless) {
        nothing_.after = standing;
    } else {
        context_.go_on_from(standing);
        settle({{round.hands.begin(), view_.round.active + 1}, halves.count > 0}, odds, context_, settlements_);
    }
    const Settlement no_score{.chance = 1, .last = &nothing_};

    const auto hand_pay = static_cast<double>(view_.content->economy.per_unused_hand.value);
    Value value{.score = halves.score, .estimated = halves.count > 0 || (!is_worthless && settlements_.are_sampled())};
    cleared_surely_ = true;
    for (const Settlement& settlement :
         is_worthless ? std::span(&no_score, 1) : std::span(settlements_.begin(), settlements_.end())) {
        const Standing& after = settlement.last->after;
        const Allowance left = context_.left + after.progress.refunded - standing.progress.refunded;
        const double score = settlement.score.to_double();
        // Whole numbers decide, since a double cannot tell a huge score from one just short of it.
        const bool clears = view_.table.score + settlement.score >= view_.table.target;
        double chance = clears ? 1 : 0;
        double dollars = hand_pay * left.hands + (context_.rules.discard_pay + discard_price) * left.discards;
        if (const int hands = left.hands + halves.count; !clears && hands > 0) {
            const Outlook::Prospect& to_come = prospect(left, halves);
            const double lacking = std::max(1.0, lacking_ - score);
            chance = to_come.chance(lacking);
            dollars = hand_pay * std::max(0.0, left.hands - 1 - share_of_hands_needed * hands * lacking / to_come.mean);
        }
        cleared_surely_ = cleared_surely_ && clears;
        // However rich a gain, it is not worth a table.
        const double lasting = std::clamp(dollar_ * dollars + worth_of_gain(gains_.between(view_, after)), -0.1, 0.1);
        value.clears += settlement.chance * chance;
        value.worth += settlement.chance * chance * (1 + lasting);
        value.score += settlement.chance * score;
    }
    // The hands to come count too, or at a hopeless table a double would seem to cost nothing.
    const double all_scores = value.score + context_.left.hands * usual_score_;
    value.worth += score_preference * std::min(1e3, all_scores / std::max(lacking_, usual_score_));
    return value;
}

}  // namespace jokerjack::planner
