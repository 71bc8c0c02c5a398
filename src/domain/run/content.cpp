#include "jokerjack/domain/run/content.hpp"

#include <algorithm>

namespace jokerjack {

Points Content::target(int ante, Stage stage) const {
    Points base = ante_targets[static_cast<std::size_t>(std::min(ante, antes()) - 1)];
    for (int beyond = antes(); beyond < ante; ++beyond) base = base * endless_growth;
    return base * stages[stage].target_factor;
}

const JokerSpec* Content::find_joker(std::string_view id) const {
    const auto found = std::ranges::find(jokers, id, &JokerSpec::id);
    return found == jokers.end() ? nullptr : &*found;
}

TableRules bent_rules(TableRules rules, const Jokers& jokers, const BossSpec* boss) {
    for (const Joker& joker : jokers) {
        for (const RuleChange& change : joker.spec->rule_changes) change.apply_to(rules);
    }
    if (boss != nullptr) {
        for (const RuleChange& change : boss->rule_changes) change.apply_to(rules);
    }
    return rules;
}

}  // namespace jokerjack
