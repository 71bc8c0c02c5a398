#include "door_plan.hpp"

#include <cmath>

#include "../model/line_up.hpp"
#include "../model/outlook.hpp"

// These numbers are judgements of the game, like those of the appraiser.
namespace jokerjack::planner {
namespace {

/// What shopping usually adds to the log score from one table to the next, and how unsure that is.
constexpr double usual_growth = 0.36;
constexpr double growth_doubt = 0.22;
/// How much a unit of gain raises the chance of winning a run that is in danger, as a share of that chance.
constexpr double leverage = 1.1;
/// What seems more than this to a young build will be a small part of the grown one.
constexpr double most_from_a_favour = 0.7;
/// A high table uses up hands that would have been paid for, and makes the next one harder.
constexpr double cost_of_trying = 0.04;
/// No table is tried whose target is over this share of what practice scores with all its hands.
constexpr double furthest_reach = 1.5;

/// Roughly, the chance that the build as it grows will still fall short at the last table.
double danger(const RunView& view, double reach) {
    if (view.endless) return 1;
    const double tables = tables_to_go(view) - 1;
    const double last_target = view.content->target(view.content->antes(), Stage::Boss, view.house_rules).to_double();
    const double margin = reach + usual_growth * tables - std::log(last_target);
    return 1 / (1 + std::exp(margin / (growth_doubt * std::sqrt(tables + 3))));
}

}  // namespace

double chance_of_clearing(const TableOffer& door, const RunView& view, Gym& gym) {
    Outfit outfit{static_cast<const Build&>(view), view.house_rules, view.deck, door.dealer};
    outfit.build.jokers = best_order(outfit, gym);
    Strength strength = practise(outfit, gym);
    strength.rescues = static_cast<int>(std::ranges::count_if(view.tricks, &TrickSpec::may_rescue));
    const TableRules rules = outfit.rules();
    return Outlook(strength).prospect({rules.hands, rules.discards}).chance(door.target.to_double());
}

Door choose_door(const RunView& view, Appraiser& appraiser, Gym& gym) {
    if (!view.allows(NextTable{Door::High}) || tables_to_go(view) == 1) return Door::Usual;
    const TableOffer& high = view.doors[index_of(Door::High)];
    const double reach = gym.practice(appraiser.present()).record(gym.tables()).log_score;
    if (std::log(high.target.to_double()) > reach + std::log(furthest_reach)) return Door::Usual;

    const double spared = std::log1p(view.house_rules.usual_table_percent / 100.0);
    const double gain = std::min(most_from_a_favour, appraiser.worth(*high.favour)) + spared - cost_of_trying;
    if (gain <= 0) return Door::Usual;
    const double value = chance_of_clearing(high, view, gym) * (1 + leverage * danger(view, reach) * gain);
    // The usual table need not be practised where even a sure clear would be worth less.
    const bool is_better = value > 1 || value > chance_of_clearing(view.doors[index_of(Door::Usual)], view, gym);
    return is_better ? Door::High : Door::Usual;
}

}  // namespace jokerjack::planner
