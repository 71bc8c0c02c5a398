// What is expected of things that cannot be seen yet: a fresh shelf, a pack, and the favour of a table to come.

#include <cmath>
#include <limits>

#include "appraiser.hpp"

namespace jokerjack::planner {
namespace {

/// Of a fresh shelf: with every slot full, and with one free.
constexpr double reroll_hope = 0.06;
constexpr double free_slot_hope = 0.28;
/// A pack of jokers counts as this many rerolls.
constexpr double joker_pack_rerolls = 1.7;
constexpr double lesson_pack_hope = 0.09;
constexpr double trick_pack_hope = 0.06;
constexpr double card_pack_hope = 0.04;
constexpr double usual_prizes = 3;
constexpr double removal_hope = 0.025;

}  // namespace

double Appraiser::hope_of(Rarity new_joker) {
    constexpr EnumMap<Rarity, double> hopes{{0.05, 0.2, 0.5, 1.1}};
    return hopes[new_joker];
}

double Appraiser::hope_of_reroll() const {
    return slots_taken(view_.jokers) < view_.round.rules.joker_slots ? free_slot_hope : reroll_hope;
}

double Appraiser::hope_of(const PackSpec& pack) const {
    const ShopRules& rules = view_.round.rules;
    // A second pick is the second best.
    const double picks = std::sqrt(pack.picks + rules.extra_picks) * std::sqrt(pack.prizes / usual_prizes);
    switch (pack.holds) {
        case PackKind::Joker:
            if (pack.rarity) return hope_of(*pack.rarity) * picks;
            return joker_pack_rerolls * hope_of_reroll() * picks * std::sqrt(pack.rarity_boost);
        case PackKind::Lesson: return lesson_pack_hope * rules.lesson_levels * picks;
        case PackKind::Trick: return std::ssize(view_.tricks) < rules.trick_slots ? trick_pack_hope * picks : 0;
        case PackKind::Card: return card_pack_hope * picks;
    }
    return 0;
}

double Appraiser::worth(const FavourSpec& favour) {
    double sum = worth(view_.money + favour.money) - worth(view_.money) + removal_hope * favour.removals;
    if (favour.pack) sum += hope_of(*favour.pack);
    Outfit after = present_;
    for (int& level : after.build.lessons.values) level += favour.levels;
    if (favour.finish != Finish::None) after.build.finish_joker(favour.finish);
    bend(after.house_rules, favour.rule_changes);
    // A bar that nothing can reach keeps the trial short.
    return sum + (after == present_ ? 0 : gain(after, std::numeric_limits<double>::infinity()).total());
}

}  // namespace jokerjack::planner
