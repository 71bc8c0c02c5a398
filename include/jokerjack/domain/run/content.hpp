#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/scoring/joker.hpp"

namespace jokerjack {

/// The three tables of an ante.
enum class Stage : std::uint8_t { Small, Big, Boss };
constexpr auto names(Stage /*tag*/) {
    return ids("small", "big", "boss");
}

struct BossSpec {
    std::string id;
    int first_ante = 1;
    std::vector<RuleChange> rule_changes;
};

struct StageSpec {
    Decimal target_factor;
    Dollars reward;
};

struct Economy {
    Dollars per_unused_hand;
    Dollars interest_step;  ///< Each this much held earns $1.
    Dollars interest_cap;
    Dollars lesson_price;
    Dollars reroll_price;
    Dollars reroll_increase;
    EnumMap<Rarity, int> rarity_weights;
};

/// All that a run is made of. It is fixed when the run starts.
struct Content {
    std::vector<JokerSpec> jokers;
    std::vector<BossSpec> bosses;
    RankingSpecs rankings;
    std::vector<Points> ante_targets;  ///< Clearing the last one wins the run.
    Decimal endless_growth;
    EnumMap<Stage, StageSpec> stages;
    Economy economy;

    [[nodiscard]] int antes() const { return static_cast<int>(ante_targets.size()); }
    [[nodiscard]] Points target(int ante, Stage stage) const;
    [[nodiscard]] const JokerSpec* find_joker(std::string_view id) const;
};

/// The rules of a table once the jokers, and then the boss if there is one, have bent them.
TableRules bent_rules(TableRules rules, const Jokers& jokers, const BossSpec* boss);

}  // namespace jokerjack
