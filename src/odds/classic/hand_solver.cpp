#include "hand_solver.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::classic {

bool HandSolver::can_draw(const Table& table) const {
    return table.cards_to_draw() > 0 || (!table.refilled && used_.size() > 0);
}

bool HandSolver::may_hit(Sum hand, const Table& table) const {
    return !stops_by_itself(hand.total(rules_.soft_aces), rules_) && can_draw(table);
}

bool HandSolver::may_double(Sum hand, const Table& table) const {
    return !hand.cannot_double && may_hit(hand, table) && may_double_on(hand.total(rules_.soft_aces), rules_);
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
    const Place place = explore(hand, table);
    solve_listed();
    return choices_[place];
}

HandSolver::Place HandSolver::explore(Sum hand, const Table& table) {
    return places_.get(hand, table, [&] {
        Unsolved unsolved{.may_hit = !stop_.stop_requested() && table.weight() > 0 && may_hit(hand, table)};
        if (unsolved.may_hit) {
            unsolved.busts = for_each_hit(hand, table, [&](double chance, Sum drawn, const Table& after) {
                const Place place = explore(drawn, after);
                steps_being_explored_.push_back({chance, place, may_double_late(drawn, after)});
                ++unsolved.steps;
            });
            const auto own = steps_being_explored_.end() - unsolved.steps;
            steps_.insert(steps_.end(), own, steps_being_explored_.end());
            steps_being_explored_.erase(own, steps_being_explored_.end());
        }
        listed_.push_back({hand, table});
        unsolved_.push_back(unsolved);
        const auto place = static_cast<Place>(choices_.size() + listed_.size() - 1);
        // Enough to fill the dealer's lanes, and few enough to stay in the processor's cache.
        constexpr std::size_t most_listed = 512;
        if (listed_.size() == most_listed) solve_listed();
        return place;
    });
}

void HandSolver::solve_listed() {
    if (listed_.empty()) return;
    const std::vector<double> stayed = stays(listed_);
    std::span<const Step> steps = steps_;
    for (std::size_t i = 0; i < unsolved_.size(); ++i) {
        const Unsolved& unsolved = unsolved_[i];
        double played_on = unsolved.busts;
        double stayed_next = unsolved.busts;
        for (const Step& step : steps.first(unsolved.steps)) {
            const Choice& next = choices_[step.to];
            played_on += step.chance * (step.may_double ? std::max(next.best(), next.doubled) : next.best());
            stayed_next += step.chance * next.stay;
        }
        steps = steps.subspan(unsolved.steps);
        choices_.push_back({stayed[i], unsolved.may_hit ? played_on : stayed[i], 2 * stayed_next});
    }
    listed_.clear();
    unsolved_.clear();
    steps_.clear();
}

double HandSolver::stay(Sum hand, const Table& table) {
    const StayChances chances = showdown(hand, table);
    return chances.win - chances.loss;
}

std::vector<double> HandSolver::stays(std::span<const Spot> spots) {
    std::vector<Finish> finishes(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i) ask_showdown(spots[i], finishes[i]);
    answer_all();
    std::vector<double> values(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const StayChances chances = chances_of(spots[i].table, finishes[i]);
        values[i] = chances.win - chances.loss;
    }
    return values;
}

StayChances HandSolver::showdown(Sum hand, const Table& table) {
    Finish finish;
    ask_showdown({hand, table}, finish);
    answer_all();
    return chances_of(table, finish);
}

StayChances HandSolver::chances_of(const Table& table, Finish finish) const {
    const double weight = contested(table).weight();
    StayChances chances{.win = weight - finish.level - finish.above, .loss = finish.above + (table.weight() - weight)};
    switch (rules_.ties) {
        case TieRule::Push: chances.push += finish.level; break;
        case TieRule::Player: chances.win += finish.level; break;
        case TieRule::Dealer: chances.loss += finish.level; break;
    }
    return chances;
}

void HandSolver::ask_showdown(const Spot& spot, Finish& finish) {
    const int total = spot.hand.total(rules_.soft_aces).value;
    const bool always_wins = (total == twenty_one && rules_.on_21 >= TwentyOneRule::Wins) ||
                             (rules_.cards_to_win > 0 && spot.hand.cards >= rules_.cards_to_win);
    if (const Table table = contested(spot.table); !always_wins && table.weight() > 0) ask_dealer(total, table, finish);
}

void HandSolver::ask_dealer(int total, const Table& table, Finish& finish) {
    const Total shown = table.dealer.total(rules_.soft_aces);
    const bool hidden = table.holes.hidden();
    if (!hidden && (!dealer_must_draw(shown, rules_) || !can_draw(table))) {
        finish = {shown.value == total ? 1.0 : 0.0, shown.value > total && !shown.bust ? 1.0 : 0.0};
        return;
    }
    if (table.dealer.hard + table.shoe.pips() >= rules_.dealer_stays_on) {
        DealerPlan& plan = plan_for(table);
        if (!plan.is_asked()) asked_.push_back(&plan);
        return plan.ask(total, table.shoe, finish);
    }

    // The shoe may run out, so its last few cards are dealt one at a time.
    if (table.shoe.size() == 0) return ask_dealer(total, refill(table), finish);
    for (const int card : card_values) {
        if (table.shoe.count(card) == 0 || (hidden && !table.holes.contains(card))) continue;
        Finish after;
        ask_dealer(total, table.hole_turned(card), after);
        answer_all();
        finish.level += table.shoe.chance(card) * after.level;
        finish.above += table.shoe.chance(card) * after.above;
    }
}

DealerPlan& HandSolver::plan_for(const Table& table) {
    const std::uint32_t start = table.dealer.key() | table.holes.key() << 6U;
    if (start != last_start_) {
        last_plan_ = &plans_.try_emplace(start, rules_, table.dealer, table.holes).first->second;
        last_start_ = start;
    }
    return *last_plan_;
}

void HandSolver::answer_all() {
    for (DealerPlan* plan : asked_) plan->answer_all();
    asked_.clear();
}

}  // namespace jokerjack::odds::classic
