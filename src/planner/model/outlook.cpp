#include "outlook.hpp"

#include <cmath>

#include "line_up.hpp"

namespace jokerjack::planner {
namespace {

/// A joker may reward the discards that are kept, so each adds this share of a hand even where practice wasted them.
constexpr double least_discard_gain = 0.06;
constexpr double least_swing = 0.1;
/// A table that lacks this many times an even chance's score is lost, and is played for the score alone.
constexpr double hopeless_ratio = 1000;
/// Beyond this ratio every curve falls alike. A steeper one would cross a flatter one, and fewer hands look better.
constexpr float tail_start = 4;

}  // namespace

double Outlook::Prospect::chance(double lacking) const {
    if (lacking > hopeless_ratio * even) return 0;
    const float ratio = static_cast<float>(lacking) / even;
    const float beyond = std::max(1.0F, ratio / tail_start);
    const auto band = static_cast<std::size_t>(std::ranges::lower_bound(shares, lacking) - shares.begin());
    return escapes[band] /
           (1 + static_cast<double>(std::pow(std::min(ratio, tail_start), steepness) * beyond * beyond));
}

Outlook::Prospect Outlook::prospect(Allowance left, Halves halves) const {
    const double hands = left.hands + halves.count;
    // Discards beyond two a hand add less.
    const double discards = std::min<double>(left.discards, left.discards / 2.0 + hands);
    const double plain =
        1 + strength_.last_hands[std::min(static_cast<std::size_t>(left.hands), Record::most_hands)] + halves.score;
    const double from_discards = strength_.per_discard * discards;
    const double even =
        curve_.skill * (plain + curve_.discard_edge * from_discards) *
        std::exp(curve_.trick_edge * strength_.rescues - curve_.swing_drag * strength_.swing * strength_.swing);
    const double steepness = curve_.steepness * std::pow(strength_.swing, -curve_.swing_flattens) *
                             std::pow(hands + curve_.discard_tries * discards, curve_.tries_steepen);
    Prospect prospect{plain + from_discards, std::max(1e-3F, static_cast<float>(even)), static_cast<float>(steepness)};
    std::ranges::transform(strength_.usual_hands, prospect.shares.begin(),
                           [&](float score) { return score * static_cast<float>(hands); });
    const double tries = curve_.poor_hands * hands + curve_.poor_discards * discards;
    for (std::size_t band = 0; band < prospect.escapes.size(); ++band) {
        const double share = static_cast<double>(band) / static_cast<double>(prospect.shares.size());
        prospect.escapes[band] = static_cast<float>(
            1 - std::pow(std::min(1.0, std::lerp(curve_.least_poor, curve_.most_poor, share)), tries));
    }
    return prospect;
}

const Outfit& outfit_at_table(const RunView& view, Gym& gym) {
    std::optional<Outfit>& outfit = gym.start.outfit;
    if (!outfit || !std::ranges::is_permutation(outfit->build.jokers, view.jokers, {}, &Joker::spec, &Joker::spec)) {
        gym.start = {Outfit{static_cast<const Build&>(view), view.house_rules, view.deck, view.dealer}};
        outfit->build.jokers = best_order(*outfit, gym);
    }
    return *outfit;
}

Strength practise(Outfit outfit, Gym& gym) {
    const std::size_t tables = gym.tables();
    const TableRules rules = outfit.rules();
    const Record full = gym.practice(outfit).record(tables);
    outfit.without_discards = rules.discards > 0;
    const Record plain = gym.practice(outfit).record(tables);

    const double usual = plain.score / rules.hands;
    Strength strength{
        .per_discard = std::max(least_discard_gain * usual, (full.score - plain.score) / std::max(1, rules.discards)),
        // For a log-normal score it follows from the gap between the two means.
        .swing = std::sqrt(std::max(least_swing * least_swing, 2 * (std::log(full.score + 1) - full.log_score)))};
    for (std::size_t hands = 1; hands < strength.last_hands.size(); ++hands) {
        // The few samples of one place at the table are noisy, so they are taken half-way back to the mean.
        const bool practised = std::cmp_less_equal(hands, rules.hands);
        strength.last_hands[hands] =
            strength.last_hands[hands - 1] + (practised ? (plain.by_hands_left[hands - 1] + usual) / 2 : usual);
    }
    std::vector<PlayedHand> played =
        gym.practice(outfit).first_hands(static_cast<std::size_t>(plain.hands * static_cast<double>(tables - 1)));
    std::ranges::sort(played, {}, &PlayedHand::sampled_score);
    const std::size_t shares = strength.usual_hands.size();
    for (std::size_t share = 0; share < shares; ++share)
        strength.usual_hands[share] =
            static_cast<float>(played[(2 * share + 1) * played.size() / (2 * shares)].sampled_score);
    return strength;
}

Strength strength_of(const RunView& view, Gym& gym) {
    const Outfit& outfit = outfit_at_table(view, gym);
    if (!gym.start.strength) gym.start.strength = practise(outfit, gym);
    gym.start.strength->rescues = static_cast<int>(std::ranges::count_if(view.tricks, &TrickSpec::may_rescue));
    return *gym.start.strength;
}

}  // namespace jokerjack::planner
