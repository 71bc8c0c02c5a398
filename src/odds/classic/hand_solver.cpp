#include "hand_solver.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::classic {

bool HandSolver::can_draw(const Table& table) const {
    return table.cards_to_draw() > 0 || (!table.refilled && used_.size() > 0);
}

bool HandSolver::may_hit(Sum hand, const Table& table) const {
    return !stops_by_itself(hand.total(rules_.soft_aces), rules_) && can_draw(table);
}

bool HandSolver::may_double(Sum two_cards, const Table& table) const {
    return may_hit(two_cards, table) && may_double_on(two_cards.total(rules_.soft_aces), rules_);
}

double HandSolver::dealer_blackjack(const Table& table) const {
    return rules_.naturals ? table.given(table.blackjack_holes()).weight() : 0.0;
}

Table HandSolver::refill(const Table& table) const {
    Table refilled = table;
    // With the shoe empty, the one card unseen is the hole card.
    if (table.holes.hidden()) {
        if (table.weight() == 0) return {};
        refilled = table.hole_turned(table.shoe.pips());
    }
    refilled.shoe = used_;
    refilled.refilled = true;
    return refilled;
}

Holes HandSolver::holes_that_draw(const Table& table) const {
    return table.holes.where(
        [&](int hole) { return dealer_must_draw(table.dealer.plus(hole).total(rules_.soft_aces), rules_); });
}

HandSolver::Choice HandSolver::choice(Sum hand, const Table& table) {
    return choices_.get(hand, table, [&]() -> Choice {
        if (stop_.stop_requested() || table.weight() == 0) return {};
        const double stays = stay(hand, table);
        if (!may_hit(hand, table)) return {stays, stays};
        double played_on = 0;
        const double busts = for_each_hit(hand, table, [&](double chance, Sum drawn, const Table& after) {
            played_on += chance * choice(drawn, after).best();
        });
        return {stays, played_on + busts};
    });
}

double HandSolver::doubled(Sum hand, const Table& table) {
    double stayed = 0;
    const double busts = for_each_hit(hand, table, [&](double chance, Sum drawn, const Table& after) {
        stayed += chance * choice(drawn, after).stay;
    });
    return 2 * (stayed + busts);
}

double HandSolver::stay(Sum hand, const Table& table) {
    const StayChances chances = showdown(hand, table);
    return chances.win - chances.loss;
}

StayChances HandSolver::showdown(Sum hand, const Table& table) {
    const int total = hand.total(rules_.soft_aces).value;
    const Table contested = rules_.naturals ? table.given(table.holes.without(table.blackjack_holes())) : table;
    const double weight = contested.weight();
    const bool always_wins = total == twenty_one && rules_.on_21 >= TwentyOneRule::Wins;
    const auto [level, above] = always_wins || weight == 0 ? DealerPlan::Finish{} : dealer_finish(total, contested);

    StayChances chances{.win = weight - level - above, .loss = above + (table.weight() - weight)};
    switch (rules_.ties) {
        case TieRule::Push: chances.push += level; break;
        case TieRule::Player: chances.win += level; break;
        case TieRule::Dealer: chances.loss += level; break;
    }
    return chances;
}

DealerPlan::Finish HandSolver::dealer_finish(int total, const Table& table) {
    const Total shown = table.dealer.total(rules_.soft_aces);
    const bool hidden = table.holes.hidden();
    if (!hidden && (!dealer_must_draw(shown, rules_) || !can_draw(table))) {
        return {shown.value == total ? 1.0 : 0.0, shown.value > total && !shown.bust ? 1.0 : 0.0};
    }
    if (table.dealer.hard + table.shoe.pips() >= rules_.dealer_stays_on) {
        const std::uint32_t start = table.dealer.key() | table.holes.key() << 6U;
        return plans_.try_emplace(start, rules_, table.dealer, table.holes).first->second.finish(total, table.shoe);
    }

    // The shoe may run out, so its last few cards are dealt one at a time.
    if (table.shoe.size() == 0) return dealer_finish(total, refill(table));
    DealerPlan::Finish finish;
    for (const int card : card_values) {
        if (table.shoe.count(card) == 0 || (hidden && !table.holes.contains(card))) continue;
        const DealerPlan::Finish after = dealer_finish(total, table.hole_turned(card));
        finish.level += table.shoe.chance(card) * after.level;
        finish.above += table.shoe.chance(card) * after.above;
    }
    return finish;
}

}  // namespace jokerjack::odds::classic
