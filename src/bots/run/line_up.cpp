#include "line_up.hpp"

#include <algorithm>

namespace jokerjack::bots {
namespace {

int natural_place(const Joker& joker) {
    const bool on_cards = std::ranges::count(joker.spec->clauses, Trigger::Card, &Clause::trigger) > 0;
    if (does(joker, Operation::CopyNext) || does(joker, Operation::CopyFirst)) return 4;
    if (does(joker, Operation::Retrigger)) return 2;
    if (does(joker, Operation::TimesMult)) return on_cards ? 1 : 3;
    return 0;
}

Jokers moved(Jokers jokers, std::size_t from, std::size_t to) {
    jokers.insert(to, jokers.take(from));
    return jokers;
}

}  // namespace

bool does(const Joker& joker, Operation operation) {
    return std::ranges::count(joker.spec->clauses, operation, &Clause::operation) > 0;
}

std::vector<Jokers> likely_orders(const Jokers& held, bool first_is_silenced) {
    // The tie is broken too, so that one set of jokers always has one first order.
    const auto place = [](const Joker& joker) { return std::pair(natural_place(joker), joker.spec); };
    Jokers jokers;
    for (const Joker& joker : held) {
        jokers.insert(
            static_cast<std::size_t>(std::ranges::upper_bound(jokers, place(joker), {}, place) - jokers.begin()),
            joker);
    }
    std::vector<Jokers> orders{jokers};
    const auto holds = [&](Operation operation) {
        return std::ranges::any_of(jokers, [&](const Joker& joker) { return does(joker, operation); });
    };
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
        if (slot > 0 && (first_is_silenced || holds(Operation::CopyFirst))) orders.push_back(moved(jokers, slot, 0));
        if (does(jokers[slot], Operation::CopyNext)) {
            for (std::size_t to = slot; to-- > 0;)
                orders.insert(to + 1 == slot ? orders.begin() : orders.end(), moved(jokers, slot, to));
        }
    }
    return orders;
}

std::optional<Reorder> step_towards(const Jokers& present, const Jokers& wanted) {
    for (std::size_t to = 0; to < wanted.size(); ++to) {
        const auto from =
            static_cast<std::size_t>(std::ranges::find(present, wanted[to].spec, &Joker::spec) - present.begin());
        if (from != to) return Reorder{from, to};
    }
    return std::nullopt;
}

}  // namespace jokerjack::bots
