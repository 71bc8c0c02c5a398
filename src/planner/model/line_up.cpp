#include "line_up.hpp"

#include <algorithm>

namespace jokerjack::planner {
namespace {

int natural_place(const Joker& joker) {
    if (joker.does(Operation::DestroyNext)) return 5;
    if (joker.has(Role::Copies)) return 4;
    if (joker.has(Role::Repeats)) return 2;
    if (!joker.has(Role::Multiplier)) return joker.finish == Finish::Gilt ? 1 : 0;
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

Jokers best_order(const Outfit& outfit, Gym& gym) {
    const std::size_t tables = gym.tables() / 4;
    Practice::Variant best{outfit.build};
    Jokers& jokers = best.build.jokers = natural_order(outfit.build.jokers);
    const auto count_of = [&](auto is) { return static_cast<std::size_t>(std::ranges::count_if(jokers, is)); };
    // Nothing is put to the right of a joker that would destroy it.
    const std::size_t movable = count_of([](const Joker& joker) { return !joker.does(Operation::DestroyNext); });
    const std::size_t copiers = count_of([](const Joker& joker) { return joker.has(Role::Copies); });
    if (copiers == 0 && outfit.rules().silenced_jokers == 0) return jokers;

    Practice& practice = gym.practice({best.build, outfit.house_rules, outfit.deck, outfit.dealer});
    if (practice.findings.best_order) return *practice.findings.best_order;
    double most = practice.rescored(best, tables);
    const auto try_moves = [&](auto move_of) {
        const Jokers start = jokers;
        for (std::size_t slot = 1; slot < movable; ++slot) {
            Practice::Variant tried = best;
            tried.build.jokers = reordered(start, move_of(slot));
            if (const double score = practice.rescored(tried, tables); score > most)
                std::tie(most, best) = std::tie(score, tried);
        }
    };
    // The copiers stand last, and each is tried further to the left. Then each joker is tried in the first place.
    for (std::size_t copier = 0; copier < copiers; ++copier)
        try_moves([&](std::size_t slot) { return Reorder{movable - 1, slot - 1}; });
    if (outfit.rules().silenced_jokers > 0 ||
        count_of([](const Joker& joker) { return joker.does(Operation::CopyFirst); }) > 0)
        try_moves([](std::size_t slot) { return Reorder{slot, 0}; });
    return practice.findings.best_order.emplace(jokers);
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
