#include "jokerjack/domain/scoring/misses.hpp"

namespace jokerjack {

std::vector<ConditionPart> parts_of(const Condition& condition) {
    std::vector<ConditionPart> parts;
    if (condition.suit) parts.push_back({"suit", {.suit = condition.suit}});
    if (!condition.ranks.empty()) parts.push_back({"ranks", {.ranks = condition.ranks}});
    if (condition.enhanced) parts.push_back({"enhanced", {.enhanced = condition.enhanced}});
    if (condition.contains) parts.push_back({"contains", {.contains = condition.contains}});
    if (!condition.outcomes.empty()) parts.push_back({"outcomes", {.outcomes = condition.outcomes}});
    for (const auto& [measure, range] : condition.bounds) {
        const std::string name(name_of(measure));
        if (range.least != Range{}.least)
            parts.push_back({"min_" + name, {.bounds = {Bound{measure, {.least = range.least}}}}});
        if (range.most != Range{}.most)
            parts.push_back({"max_" + name, {.bounds = {Bound{measure, {.most = range.most}}}}});
    }
    for (const Fact fact : condition.required) parts.push_back({std::string(name_of(fact)), {.required = {fact}}});
    for (const Fact fact : condition.forbidden) parts.push_back({std::string(name_of(fact)), {.forbidden = {fact}}});
    return parts;
}

}  // namespace jokerjack
