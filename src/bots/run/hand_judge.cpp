#include "hand_judge.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/domain/core/inlining.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::bots {
namespace {

constexpr float dollars_per_growth = 1.0F;
constexpr float dollars_per_level = 3.0F;

float lasting_gain(const ScoringContext& before, const HandScore& after) {
    float dollars = static_cast<float>((after.money - before.money).value) +
                    dollars_per_level * static_cast<float>(after.levels_gained);
    for (std::size_t slot = 0; slot < after.jokers.size(); ++slot) {
        dollars += dollars_per_growth * static_cast<float>(after.jokers[slot].growth - before.jokers[slot].growth);
    }
    return dollars;
}

float before_outcome(const Hand& hand, const HandScore& scored) {
    return static_cast<float>(scored.chips.value) * static_cast<float>(scored.mult.to_double()) *
           static_cast<float>(hand.stakes());
}

bool tells_apart(const ScoringContext& context, Outcome a, Outcome b) {
    const auto differs = [&](const Clause& clause) {
        return clause.condition.outcomes.contains(a) != clause.condition.outcomes.contains(b);
    };
    return (context.boss != nullptr && std::ranges::any_of(context.boss->clauses, differs)) ||
           std::ranges::any_of(context.jokers,
                               [&](const Joker& joker) { return std::ranges::any_of(joker.spec->clauses, differs); });
}

}  // namespace

HandJudge::HandJudge(const ScoringContext& start) : context(start), interests(start) {
    const auto outcomes = all<Outcome>();
    for (const Outcome outcome : outcomes) {
        factors_[outcome] = static_cast<float>(outcome_factor(outcome, context.rules).to_double());
        alike_[outcome] =
            *std::ranges::find_if(outcomes, [&](Outcome other) { return !tells_apart(context, outcome, other); });
    }
}

JOKERJACK_FLATTEN HandJudge::Outcomes HandJudge::outcomes_of(const Hand& hand) const {
    const auto against = [&](Total dealer) { return judge(hand, dealer, false, context.rules).outcome; };
    const int mine = hand.total.value;
    return {against({mine - 1}), against({mine}), against({mine + 1}), against({.value = mine + 1, .bust = true})};
}

template <class Use>
void HandJudge::for_each_ending(const Hand& hand, const DealerOdds& dealer, Use use) {
    const Outcomes outcomes = outcomes_of(hand);
    const int mine = hand.total.value;
    for (const DealerEnding& ending : dealer) {
        const Total theirs = ending.total;
        const Outcome outcome =
            outcomes[theirs.bust ? 3 : std::size_t{theirs.value >= mine} + std::size_t{theirs.value > mine}];
        std::size_t kind = index_of(alike_[outcome]) << 2U;
        if (interests.dealer_bust || interests.close) {
            context.face(hand, hand.total.bust ? Total{} : theirs);
            kind |=
                (interests.dealer_bust && context.dealer_bust ? 2U : 0U) | (interests.close && context.close ? 1U : 0U);
        }
        use(ending.chance, outcome, kind);
    }
}

Fates HandJudge::fates(const Hand& hand, const DealerOdds& dealer) {
    if (hand.total.bust && factors_[Outcome::Bust] == 0 && !interests.outcome) return {{.chance = 1}};
    Fates fates;
    std::array<Fate, kinds_of_ending> by_kind;
    SmallSet<std::size_t> known;
    std::pair<Outcome, std::size_t> last;
    for_each_ending(hand, dealer, [&](float chance, Outcome outcome, std::size_t kind) {
        Fate& plain = by_kind[kind];
        if (!known.contains(kind)) {
            const HandScore scored = score_hand(hand, outcome, context);
            plain = {0, before_outcome(hand, scored), lasting_gain(context, scored), scored.refund};
            known.insert(kind);
        }
        // The endings come in order, so those that fare alike lie side by side.
        if ((std::exchange(last, {outcome, kind}) != std::pair(outcome, kind) || fates.empty()) && !fates.full()) {
            fates.push_back({0, plain.score * factors_[outcome], plain.dollars, plain.refund});
        }
        fates[fates.size() - 1].chance += chance;
    });
    return fates;
}

double HandJudge::mean_score(const Hand& hand, const DealerOdds& dealer) {
    if (hand.total.bust && factors_[Outcome::Bust] == 0) return 0;
    float mean = 0;
    std::array<float, kinds_of_ending> by_kind{};
    for_each_ending(hand, dealer, [&](float chance, Outcome outcome, std::size_t kind) {
        float& score = by_kind[kind];
        if (score == 0 && factors_[outcome] > 0) score = before_outcome(hand, score_hand(hand, outcome, context));
        mean += chance * factors_[outcome] * score;
    });
    return static_cast<double>(mean);
}

HandScore HandJudge::settle(const Hand& hand, const DealerOdds& dealer, float luck) {
    const DealerEnding* ending = dealer.begin();
    while (ending + 1 != dealer.end() && luck >= ending->chance) luck -= ending++->chance;
    context.face(hand, hand.total.bust ? Total{} : ending->total);
    const HandScore scored = score_hand(hand, judge(hand, ending->total, false, context.rules).outcome, context);
    context.advance(scored);
    return scored;
}

}  // namespace jokerjack::bots
