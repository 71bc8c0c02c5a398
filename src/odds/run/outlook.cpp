#include "outlook.hpp"

#include <algorithm>
#include <utility>

namespace jokerjack::odds::run {
namespace {

/// Each rehearsed score also stands for hands somewhat worse and better, which a small sample misses.
constexpr std::array<std::pair<double, double>, 3> blur{{{0.3, 0.75}, {0.5, 1.0}, {0.2, 1.375}}};
/// The worth of scoring all that is lacking once more: so small that it only ever breaks ties.
constexpr double score_preference = 1e-9;

/// What is left now, and one refund if a joker gives them.
Allowance most_in_sight(const RunView& view) {
    const int refund = Interests(scoring_context(view)).refunds ? 1 : 0;
    return {view.hands_left + refund, view.discards_left + refund};
}

}  // namespace

Outlook::Outlook(const RunView& view, Prices prices)
    : most_(most_in_sight(view)),
      lacking_(static_cast<double>((view.table.target - view.table.score).value)),
      prospects_(place_of(most_) + 1) {
    std::vector<Plan> plans;
    std::vector<Plan> last_plans;
    if (most_.hands > 0) {
        Payoffs payoffs(view, later_dealer_endings(view.round));
        plans = plans_for(view, payoffs, {});
        last_plans = payoffs.interests().last_hand ? plans_for(view, payoffs, {.last = true}) : plans;
        usual_score_ = plans.front().mean;
    }
    for (int hands = 0; hands <= most_.hands; ++hands) {
        for (int discards = 0; discards <= most_.discards; ++discards) {
            Prospect& prospect = prospects_[place_of({hands, discards})];
            if (hands > 0) prospect.chance = best_of(hands == 1 ? last_plans : plans, {hands - 1, discards}).chance;
            const Allowance spent{std::max(0, view.hands_left - hands), std::max(0, view.discards_left - discards)};
            prospect.cleared = 1 - prices.hand * spent.hands - prices.discard * spent.discards;
        }
    }
}

void Outlook::add_half(const RunView& view, Card card) {
    Payoffs payoffs(view, dealer_endings(view.round));
    const std::vector<Plan> plans = plans_for(view, payoffs, {card});
    const std::vector<Plan> last_plans = payoffs.interests().last_hand ? plans_for(view, payoffs, {card, true}) : plans;
    std::vector<Prospect> earlier(prospects_.size());
    for (int hands = 0; hands <= most_.hands; ++hands) {
        for (int discards = 0; discards <= most_.discards; ++discards) {
            earlier[place_of({hands, discards})] = best_of(hands == 0 ? last_plans : plans, {hands, discards});
        }
    }
    prospects_ = std::move(earlier);
    has_halves_ = true;
}

std::size_t Outlook::place_of(Allowance left) const {
    const int place = left.hands * (most_.discards + 1) + left.discards;
    return static_cast<std::size_t>(place);
}

std::vector<Outlook::Plan> Outlook::plans_for(const RunView& view, Payoffs& payoffs, HandToCome hand) const {
    std::vector<Plan> plans;
    for (const Rehearsal& rehearsal : rehearse(view, payoffs, hand)) {
        Plan plan{.needs = rehearsal.needs, .mean = rehearsal.mean};
        for (const Takings& takings : rehearsal.takings) {
            Stepped stepped{takings.spent};
            for (const Payoff& payoff : takings.payoffs) {
                for (const auto& [share, factor] : blur) {
                    const double at = std::min(payoff.score * factor / lacking_ * steps, steps + 1.0);
                    const std::size_t below = std::min(static_cast<std::size_t>(at), steps);
                    const double beyond = at - static_cast<double>(below);
                    stepped.chance[below] += payoff.chance * share * (1 - beyond);
                    stepped.chance[below + 1] += payoff.chance * share * beyond;
                }
            }
            plan.takings.push_back(stepped);
        }
        plans.push_back(std::move(plan));
    }
    return plans;
}

Outlook::Prospect Outlook::follow(const Plan& plan, Allowance left) const {
    Prospect prospect{.cleared = prospects_[place_of(left)].cleared, .round_score = plan.mean};
    for (const Stepped& takings : plan.takings) {
        const Prospect& then = prospects_[place_of(left - takings.spent)];
        double scores_more = takings.chance.back();
        for (std::size_t lacking = steps + 1; lacking-- > 0;) {
            // A score on the very step is as likely to lie just above what is lacking as just below.
            const double just_enough = lacking == 0 ? 0 : takings.chance[lacking] / 2;
            double chance = scores_more * then.cleared + just_enough * (then.cleared - then.chance[0]);
            for (std::size_t score = 0; score <= lacking; ++score) {
                chance += takings.chance[score] * then.chance[lacking - score];
            }
            prospect.chance[lacking] += chance;
            scores_more += takings.chance[lacking];
        }
        prospect.round_score += scores_more * then.round_score;
    }
    return prospect;
}

Outlook::Prospect Outlook::best_of(std::span<const Plan> plans, Allowance left) const {
    // The style may depend on what is lacking. The score is that of the best style for half the way.
    Prospect best = follow(plans.front(), left);
    for (const Plan& plan : plans.subspan(1)) {
        if (plan.needs.hands > left.hands || plan.needs.discards > left.discards) continue;
        const Prospect prospect = follow(plan, left);
        if (prospect.chance[steps / 2] > best.chance[steps / 2]) best.round_score = prospect.round_score;
        for (std::size_t i = 0; i <= steps; ++i) best.chance[i] = std::max(best.chance[i], prospect.chance[i]);
    }
    return best;
}

double Outlook::chance(double score, Allowance left) const {
    const Prospect& prospect = prospects_[place_of(left)];
    if (score >= lacking_) return prospect.cleared;
    const double at = (1 - score / lacking_) * steps;
    const std::size_t below = std::min(static_cast<std::size_t>(at), steps - 1);
    const double beyond = at - static_cast<double>(below);
    return prospect.chance[below] * (1 - beyond) + prospect.chance[below + 1] * beyond;
}

Value Outlook::after(std::span<const Payoff> payoffs, Allowance left) const {
    Value value{.score = mean_score(payoffs) + prospects_[place_of(left)].round_score, .estimated = has_halves_};
    for (const Payoff& payoff : payoffs) {
        const Allowance then = left + payoff.refund;
        value.worth += payoff.chance * chance(payoff.score, {std::min(then.hands, most_.hands),
                                                             std::min(then.discards, most_.discards)});
    }
    // The hands to come count too, or at a hopeless table a double would seem to cost nothing.
    const double all_scores = value.score + left.hands * usual_score_;
    value.worth += score_preference * all_scores / std::max(lacking_, usual_score_);
    return value;
}

double chance_before_deal(const RunView& view) {
    return Outlook(view, {}).chance(0, {view.hands_left, view.discards_left});
}

}  // namespace jokerjack::odds::run
