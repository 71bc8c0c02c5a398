#include "line_up.hpp"

#include <algorithm>

namespace jokerjack::planner {
namespace {

int natural_place(const Joker& joker) {
    if (joker.has(Role::Copies)) return 4;
    if (joker.has(Role::Repeats)) return 2;
    if (!joker.has(Role::Multiplier)) return 0;
    return joker.spec->clauses.summary().triggers.contains(Trigger::Card) ? 1 : 3;
}

}  // namespace

Jokers natural_order(const Jokers& held) {
    const auto place = [](const Joker& joker) { return std::pair(natural_place(joker), joker.spec); };
    Jokers jokers;
    for (const Joker& joker : held) {
        const auto* after = std::ranges::upper_bound(jokers, place(joker), {}, place);
        jokers.insert(static_cast<std::size_t>(after - jokers.begin()), joker);
    }
    return jokers;
}

Jokers best_order(const Outfit& outfit, Gym& gym, std::size_t tables) {
    Build best = outfit.build;
    best.jokers = natural_order(best.jokers);
    const std::size_t held = best.jokers.size();
    const auto copiers = static_cast<std::size_t>(
        std::ranges::count_if(best.jokers, [](const Joker& joker) { return joker.has(Role::Copies); }));
    if (copiers == 0 && outfit.rules().silenced_jokers == 0) return best.jokers;

    Practice& practice = gym.practice({best, outfit.house_rules, outfit.boss});
    double most = practice.rescored(best, tables);
    const auto try_moves = [&](auto move_of) {
        Build tried = best;
        const Jokers start = best.jokers;
        for (std::size_t slot = 1; slot < held; ++slot) {
            tried.jokers = reordered(start, move_of(slot));
            if (const double score = practice.rescored(tried, tables); score > most)
                std::tie(most, best) = std::tie(score, tried);
        }
    };
    // The copiers stand last, and each is tried further to the left. Then each joker is tried in the first place.
    for (std::size_t copier = 0; copier < copiers; ++copier)
        try_moves([&](std::size_t slot) { return Reorder{held - 1, slot - 1}; });
    try_moves([](std::size_t slot) { return Reorder{slot, 0}; });
    return best.jokers;
}

std::optional<Reorder> step_towards(const Jokers& present, const Jokers& wanted) {
    for (std::size_t to = 0; to < wanted.size(); ++to) {
        const auto from =
            static_cast<std::size_t>(std::ranges::find(present, wanted[to].spec, &Joker::spec) - present.begin());
        if (from != to) return Reorder{from, to};
    }
    return std::nullopt;
}

}  // namespace jokerjack::planner
