#include "jokerjack/domain/scoring/clause.hpp"

#include <utility>

namespace jokerjack {

Range Condition::range_of(Measure measure) const {
    const auto bound = std::ranges::find(bounds, measure, &Bound::measure);
    return bound == bounds.end() ? Range{} : bound->range;
}

Clauses::Clauses(std::vector<Clause> clauses) : clauses_(std::move(clauses)) {
    for (const Clause& clause : clauses_) {
        const Condition& condition = clause.condition;
        Interests& minds = summary_.minds;
        summary_.triggers.insert(clause.trigger);
        summary_.roles.insert(traits(clause.operation).role);
        minds |= traits(clause.trigger).minds;
        minds |= traits(clause.operation).minds;
        minds |= traits(clause.per).minds;
        if (clause.one_in > 1) minds.insert(Interest::Chance);
        if (condition.outcomes.contains(Outcome::Bust)) minds.insert(Interest::Busts);
        if (condition.suit) minds.insert(Interest::Suits);
        for (const Bound& bound : condition.bounds) minds |= traits(bound.measure).minds;
        for (const Fact fact : all<Fact>()) {
            if (condition.minds(fact)) minds |= traits(fact).minds;
        }
        for (const Outcome a : all<Outcome>()) {
            for (const Outcome b : all<Outcome>()) {
                if (condition.outcomes.contains(a) != condition.outcomes.contains(b)) summary_.told_from[a].insert(b);
            }
        }
    }
}

}  // namespace jokerjack
