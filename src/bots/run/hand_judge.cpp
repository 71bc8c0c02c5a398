#include "hand_judge.hpp"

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

Outcome HandJudge::face(const Hand& hand, std::size_t ending) {
    const int value = DealerOdds::lowest + static_cast<int>(ending);
    const Total dealer{.value = value, .bust = value == DealerOdds::bust && !hand.total.bust};
    context.face(hand, dealer);
    return judge(hand, dealer, false, context.rules).outcome;
}

Fates HandJudge::fates(const Hand& hand, const DealerOdds& dealer) {
    Fates fates;
    if (hand.total.bust && context.rules.bust_scores == Decimal{} && !interests.outcome) return {{.chance = 1}};

    // The endings come in order, so those that the jokers cannot tell apart lie side by side.
    std::optional<std::tuple<Outcome, bool, bool>> scored_for;
    std::optional<Outcome> last_outcome;
    Fate unfactored;
    for (std::size_t ending = 0; ending < dealer.chance.size(); ++ending) {
        if (dealer.chance[ending] == 0) continue;
        const Outcome outcome = face(hand, ending);
        const std::tuple noticed{interests.outcome ? outcome : Outcome{}, interests.dealer_bust && context.dealer_bust,
                                 interests.close && context.close};
        if (noticed != scored_for) {
            const HandScore scored = score_hand(hand, outcome, context);
            const double score = static_cast<double>(scored.chips.value) * scored.mult.to_double() * hand.stakes();
            unfactored = {0, static_cast<float>(score), lasting_gain(context, scored), scored.refund};
            scored_for = noticed;
            last_outcome.reset();
        }
        if (outcome != last_outcome && !fates.full()) {
            Fate fate = unfactored;
            fate.score *= static_cast<float>(outcome_factor(outcome, context.rules).to_double());
            fates.push_back(fate);
            last_outcome = outcome;
        }
        fates[fates.size() - 1].chance += dealer.chance[ending];
    }
    return fates;
}

double HandJudge::mean_score(const Hand& hand, const DealerOdds& dealer) {
    if (hand.total.bust && context.rules.bust_scores == Decimal{}) return 0;
    double mean = 0;
    for (const Fate& fate : fates(hand, dealer)) mean += static_cast<double>(fate.chance * fate.score);
    return mean;
}

HandScore HandJudge::settle(const Hand& hand, const DealerOdds& dealer, float luck) {
    std::size_t ending = 0;
    while (ending + 1 < dealer.chance.size() && luck >= dealer.chance[ending]) luck -= dealer.chance[ending++];
    const Outcome outcome = face(hand, ending);
    const HandScore scored = score_hand(hand, outcome, context);
    context.advance(scored);
    return scored;
}

}  // namespace jokerjack::bots
