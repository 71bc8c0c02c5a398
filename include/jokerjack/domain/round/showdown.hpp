#pragma once

#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

// The rules that depend on the cards alone.
namespace jokerjack {

bool is_blackjack(const Hand& hand, const TableRules& rules);
bool dealer_must_draw(Total dealer, const TableRules& rules);
HandResult judge(const Hand& hand, const Cards& dealer, const TableRules& rules);

}  // namespace jokerjack
