#pragma once

#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"
#include "position.hpp"

// The ways that a round can begin. The order of two cards is left out.
namespace jokerjack::odds::classic {

struct DealerStart {
    Table table;
    double chance = 0;
};

struct PlayerStart {
    Position position;
    double chance = 0;
};

Shoe full_shoe(const TableRules& rules);
/// By the cards that are face up, lowest first.
std::vector<DealerStart> dealer_starts(const TableRules& rules, const Shoe& shoe);
inline std::vector<DealerStart> dealer_starts(const TableRules& rules) {
    return dealer_starts(rules, full_shoe(rules));
}
/// Whether different starts of the dealer's often lead to the same position, and so are best given to one solver.
inline bool starts_share_positions(const TableRules& rules) {
    return rules.dealer_draws_on_hit && !rules.hole_card;
}
std::vector<PlayerStart> player_starts(const Table& table);

}  // namespace jokerjack::odds::classic
