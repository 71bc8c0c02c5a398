#include "position.hpp"

#include <algorithm>

namespace jokerjack::odds::classic {

Position Position::dealt(const Table& table, int first, int second) {
    return {table.without(first).without(second), table.shoe, Sum{}.plus(first).plus(second), {{first, second}}};
}

bool Position::is_blackjack(const TableRules& rules) const {
    return rules.naturals && waiting.hands == 1 && first_two && make_blackjack(first_two->first, first_two->second);
}

std::vector<ActionWorth> weigh_moves(HandSolver& solver, const Position& position) {
    const TableRules& rules = solver.rules();
    const auto& [table, undealt, hand, first_two, waiting] = position;
    const double beaten = solver.dealer_blackjack(table);
    const double unbeaten = table.weight() - beaten;
    if (position.is_blackjack(rules)) return {{Action::Stay, {rules.natural_pays.to_double() * unbeaten}}};

    std::vector<ActionWorth> moves;
    const auto add = [&moves](Action action, double own, Worth later) {
        // A move goes before another only if it is truly better.
        const double value = own + later.value;
        const auto worse = [value](const ActionWorth& move) { return move.worth.value + rounding < value; };
        moves.insert(std::ranges::find_if(moves, worse), {action, {value, later.exact}});
    };
    const Worth later = waiting_worth(solver, table, undealt, waiting);
    const HandSolver::Choice choice = solver.choice(hand, table);
    add(Action::Stay, choice.stay, later);
    if (solver.may_hit(hand, table)) add(Action::Hit, choice.hit, later);
    if (!first_two || !solver.may_hit(hand, table)) return moves;

    const bool from_split = waiting.hands > 1;
    if (solver.may_double(hand, table) && waiting.spare_bets > 0 && (!from_split || rules.double_after_split)) {
        const bool money_matters = waiting.spare_bets < ample_bets;
        add(Action::Double, solver.doubled(hand, table),
            money_matters ? waiting_worth(solver, table, undealt, waiting.after_double()) : later);
    }
    if (const auto [first, second] = *first_two; waiting.may_split(first, second, rules)) {
        add(Action::Split, 0, waiting_worth(solver, table, undealt, waiting.split(first, second)));
    }
    if (rules.surrender && !from_split) add(Action::Surrender, -beaten - unbeaten / 2, {});
    return moves;
}

Table after_peek(const Table& table, const TableRules& rules) {
    const bool checked = rules.naturals && (rules.peek || !rules.hole_card);
    return checked ? table.given(table.holes.without(table.blackjack_holes())) : table;
}

Worth deal_worth(HandSolver& solver, const Position& position) {
    Position played = position;
    played.table = after_peek(position.table, solver.rules());
    const double ended = position.table.weight() - played.table.weight();
    Worth worth{position.is_blackjack(solver.rules()) ? 0.0 : -ended};
    if (played.table.weight() == 0) return worth;

    // An estimate for a move that is passed over might have been too low.
    const std::vector<ActionWorth> moves = weigh_moves(solver, played);
    worth.value += moves.front().worth.value;
    worth.exact = std::ranges::all_of(moves, [](const ActionWorth& move) { return move.worth.exact; });
    return worth;
}

}  // namespace jokerjack::odds::classic
