#include "jokerjack/domain/run/content.hpp"

#include <algorithm>

namespace jokerjack {
namespace {

Decimal percent(int number) {
    return Decimal::from_millionths(Decimal::scale / 100 * number);
}

}  // namespace

Points rounded(Points target) {
    Wide unit = 5;
    while (target.value / unit >= 200) unit *= 10;
    return {std::max<Wide>(1, (target.value + unit / 2) / unit * unit)};
}

Points Content::target(int ante, Stage stage, TableRules rules, const DealerSpec* boss) const {
    Points base = ante_targets[static_cast<std::size_t>(std::min(ante, antes()) - 1)];
    WideDecimal growth = endless_growth;
    for (int beyond = antes(); beyond < ante && !base.is_at_limit(); ++beyond) {
        base = endless_acceleration == one ? base * growth : rounded(base * growth);
        growth = growth * endless_acceleration;
    }
    const std::size_t table = table_number(ante, stage);
    base = table < opening_targets.size() ? opening_targets[table] : base * stages[stage].target_factor;
    // What has stopped at the limit must stay there, or a target that is scaled down would never end the run.
    if (base.is_at_limit()) return base;

    if (boss != nullptr && stage == Stage::Boss) bend(rules, boss->rule_changes);
    WideDecimal factor = percent(rules.target_percent);
    for (int earlier = 1; earlier < ante; ++earlier) factor = factor * percent(100 + rules.target_growth_percent);
    return factor == one ? base : rounded(base * factor);
}

const DealerSpec* Content::find_dealer(std::string_view id) const {
    const DealerSpec* boss = find_by_id(bosses, id);
    return boss != nullptr ? boss : find_by_id(dealers, id);
}

Wanted draw_wanted(std::span<const Card> deck, Random& random) {
    const Card card = deck[random.below(deck.size())];
    return {card.rank, card.suit,
            Wanted::lowest_total + static_cast<int>(random.below(twenty_one - Wanted::lowest_total))};
}

TableRules bent_rules(TableRules rules, const Jokers& jokers, const DealerSpec* dealer) {
    if (dealer != nullptr && dealer->stays_on) rules.dealer_stays_on = *dealer->stays_on;
    for (const Joker& joker : jokers) bend(rules, joker.spec->rule_changes);
    if (dealer != nullptr) bend(rules, dealer->rule_changes);
    return rules;
}

}  // namespace jokerjack
