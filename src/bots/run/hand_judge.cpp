#include "hand_judge.hpp"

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

}  // namespace

HandJudge::HandJudge(const ScoringContext& start) : context(start), interests(start) {
    for (const Outcome outcome : all<Outcome>())
        factors_[outcome] = static_cast<float>(outcome_factor(outcome, context.rules).to_double());
}

JOKERJACK_FLATTEN HandJudge::Outcomes HandJudge::outcomes_of(const Hand& hand) const {
    const auto against = [&](Total dealer) { return judge(hand, dealer, false, context.rules).outcome; };
    const int mine = hand.total.value;
    return {against({mine - 1}), against({mine}), against({mine + 1}), against({.value = mine + 1, .bust = true})};
}

template <class Use>
void HandJudge::for_each_ending(const Hand& hand, const DealerOdds& dealer, Use use) {
    const Outcomes outcomes = outcomes_of(hand);
    const auto against = [&](Total theirs) {
        const int mine = hand.total.value;
        return outcomes[theirs.bust ? 3 : std::size_t{theirs.value >= mine} + std::size_t{theirs.value > mine}];
    };
    const auto notice = [&](const DealerEnding& ending, Outcome outcome) {
        if (interests.dealer_bust || interests.close) context.face(hand, hand.total.bust ? Total{} : ending.total);
        return (interests.outcome ? index_of(outcome) : 0) << 2U |
               (interests.dealer_bust && context.dealer_bust ? 2U : 0U) | (interests.close && context.close ? 1U : 0U);
    };
    // The endings come in order, so those that the jokers cannot tell apart lie side by side.
    const DealerEnding* ending = dealer.begin();
    Outcome outcome = against(ending->total);
    std::size_t noticed = notice(*ending, outcome);
    while (ending != dealer.end()) {
        const HandScore scored = score_hand(hand, outcome, context);
        const float score = static_cast<float>(scored.chips.value) * static_cast<float>(scored.mult.to_double()) *
                            static_cast<float>(hand.stakes());
        bool is_new = true;
        for (const std::size_t scored_for = noticed; noticed == scored_for; is_new = false) {
            use(ending->chance, score * factors_[outcome], scored, is_new);
            if (++ending == dealer.end()) return;
            outcome = against(ending->total);
            noticed = notice(*ending, outcome);
        }
    }
}

Fates HandJudge::fates(const Hand& hand, const DealerOdds& dealer) {
    if (hand.total.bust && factors_[Outcome::Bust] == 0 && !interests.outcome) return {{.chance = 1}};
    Fates fates;
    for_each_ending(hand, dealer, [&](float chance, float score, const HandScore& scored, bool is_new) {
        if ((is_new || score != fates.back().score) && !fates.full()) {
            fates.push_back({0, score, is_new ? lasting_gain(context, scored) : fates.back().dollars, scored.refund});
        }
        fates[fates.size() - 1].chance += chance;
    });
    return fates;
}

double HandJudge::mean_score(const Hand& hand, const DealerOdds& dealer) {
    if (hand.total.bust && factors_[Outcome::Bust] == 0) return 0;
    float mean = 0;
    for_each_ending(hand, dealer, [&](float chance, float score, const HandScore& /*scored*/, bool /*is_new*/) {
        mean += chance * score;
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
