#include "position.hpp"

#include <algorithm>

namespace jokerjack::odds::classic {

Position Position::dealt(const Table& table, int first, int second) {
    return {table.without(first).without(second), table.shoe, Sum{}.plus(first).plus(second), {{first, second}}};
}

bool Position::is_blackjack(const TableRules& rules) const {
    return rules.naturals && waiting.hands == 1 && first_two && make_blackjack(first_two->first, first_two->second);
}

Table played_out(const HandSolver& solver, const Position& position) {
    const bool spared = position.peek_waits || solver.rules().original_bets_only;
    return spared ? solver.contested(position.table) : position.table;
}

Worth early_surrender_worth(const Table& table) {
    return {-table.weight() / 2};
}

void add_in_order(std::vector<ActionWorth>& moves, const ActionWorth& added) {
    const auto worse = [&](const ActionWorth& move) { return move.worth.value + rounding < added.worth.value; };
    moves.insert(std::ranges::find_if(moves, worse), added);
}

std::vector<ActionWorth> weigh_moves(HandSolver& solver, const Position& position) {
    const TableRules& rules = solver.rules();
    const double beaten = solver.dealer_blackjack(position.table);
    const double unbeaten = position.table.weight() - beaten;
    if (position.is_blackjack(rules)) return {{Action::Stay, {rules.natural_pays.to_double() * unbeaten}}};

    std::vector<ActionWorth> moves;
    const Table table = played_out(solver, position);
    const double first_bet_lost = position.table.weight() - table.weight();
    const bool undone = first_bet_lost > 0 && !position.peek_waits && hit_may_undo_blackjack(rules);
    const auto add = [&](Action action, double own, Worth later) {
        add_in_order(moves, {action, {own + later.value - first_bet_lost, later.exact && !undone}});
    };

    const Waiting& waiting = position.waiting;
    const auto later_worth = [&](const Waiting& hands) {
        return waiting_worth(solver, table, position.undealt, hands);
    };
    const bool from_split = waiting.hands > 1;
    Sum hand = position.hand;
    hand.cannot_double |= waiting.spare_bets == 0 || (from_split && !rules.double_after_split);
    const auto& first_two = position.first_two;
    const bool can_play = solver.may_hit(hand, table);
    const bool gets_one_card = from_split && first_two && first_two->first == ace && !rules.hit_split_aces;
    const bool draws = can_play && !gets_one_card;
    const bool doubles = draws && (first_two || rules.double_any_time) && solver.may_double(hand, table);
    const bool doubles_late = draws && rules.double_any_time && !hand.cannot_double;

    const Worth later = later_worth(waiting);
    const bool money_matters = waiting.spare_bets < ample_bets && (doubles || doubles_late);
    const Worth later_if_doubled = money_matters ? later_worth(waiting.after_double()) : later;
    const HandSolver::Choice choice = solver.choice(hand, table);
    add(Action::Stay, choice.stay, later);
    if (draws) {
        const bool may_starve_others = doubles_late && later_if_doubled.value != later.value;
        add(Action::Hit, choice.hit, {later.value, later.exact && !may_starve_others});
    }
    if (doubles) add(Action::Double, choice.doubled, later_if_doubled);
    if (!first_two || !can_play) return moves;

    if (const auto [first, second] = *first_two; waiting.may_split(first, second, rules)) {
        add(Action::Split, 0, later_worth(waiting.split(first, second)));
    }
    if (from_split) return moves;
    if (rules.early_surrender) {
        add_in_order(moves, {Action::Surrender, early_surrender_worth(position.table)});
    } else if (rules.surrender) {
        add_in_order(moves, {Action::Surrender, {-beaten - unbeaten / 2}});
    }
    return moves;
}

Table after_peek(const Table& table, const TableRules& rules) {
    const bool checked = rules.naturals && (rules.peek || !rules.hole_card);
    return checked ? table.without_blackjack() : table;
}

Worth peeked_worth(HandSolver& solver, const Position& position) {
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

Worth deal_worth(HandSolver& solver, const Position& position) {
    Worth worth = peeked_worth(solver, position);
    if (solver.rules().early_surrender && solver.rules().hole_card) {
        worth.value = std::max(worth.value, early_surrender_worth(position.table).value);
    }
    return worth;
}

}  // namespace jokerjack::odds::classic
