#include "split_half.hpp"

namespace jokerjack::odds::classic {
namespace {

Action move_of_half(HandSolver& solver, Sum hand, const Table& unsplit) {
    const HandSolver::Choice choice = solver.choice(hand, unsplit);
    const bool may_double = hand.cards == 2 ? solver.may_double(hand, unsplit) : solver.may_double_late(hand, unsplit);
    if (may_double && choice.doubled > choice.best() + rounding) return Action::Double;
    return choice.hits() ? Action::Hit : Action::Stay;
}

}  // namespace

Half::Half(HandSolver& solver, const Table& table, const Shoe& undealt, Sum first)
    : solver_(solver), sets_{{.hand = first, .move = Action::Hit, .orders = {1, 0}}} {
    const bool gets_one_card = first.hard == ace && !solver.rules().hit_split_aces;
    Table start = table;
    start.shoe = undealt.without(first.hard);
    std::vector<Table> unsplit{start};
    std::array<Memo<std::uint32_t>, 2> places;  // Of hands that play on, and of doubled ones.

    // Breadth first, so that all the orders of a set are counted before it is extended.
    for (std::uint32_t from = 0; from < sets_.size(); ++from) {
        const Set set = sets_[from];
        if (set.move == Action::Stay) continue;
        const bool doubled = set.move == Action::Double;
        for (const int card : card_values) {
            const Sum hand = set.hand.plus(card);
            if (hand.bust()) break;
            if (unsplit[from].shoe.count(card) == 0) continue;
            const Table after = unsplit[from].without(card);
            Worth& orders = sets_[places[doubled ? 1 : 0].get(hand, after, [&] {
                                const Action move =
                                    doubled || gets_one_card ? Action::Stay : move_of_half(solver, hand, after);
                                sets_.push_back({hand, from, card, doubled, move});
                                unsplit.push_back(after);
                                return static_cast<std::uint32_t>(sets_.size() - 1);
                            })].orders;
            orders.any += set.orders.any;
            orders.paired += from == 0 && card == first.hard ? 1 : set.orders.paired;
        }
    }
}

// Each bet is taken off as it is made and comes back with a hand that stays, so busts need no listing.
Half::Worth Half::worth(const Table& table) const {
    Worth worth;
    const auto add = [&worth](Worth orders, double value) {
        worth = {worth.any + orders.any * value, worth.paired + orders.paired * value};
    };
    struct Priced {
        Table table;
        double chance = 0;  ///< Of one order.
    };
    std::vector<Priced> priced(sets_.size());
    priced[0] = {table, 1};
    std::vector<Spot> spots;
    std::vector<std::size_t> staying;
    for (std::size_t i = 1; i < sets_.size(); ++i) {
        const Set& set = sets_[i];
        const auto& [before, reached] = priced[set.from];
        if (reached == 0 || before.shoe.count(set.card) == 0) continue;
        const auto& [after, chance] = priced[i] = {before.without(set.card), reached * before.shoe.chance(set.card)};
        const int bets = (set.from == 0 ? 1 : 0) + (set.move == Action::Double ? 1 : 0);
        if (bets > 0) add(set.orders, -bets * chance * after.weight());
        if (set.move != Action::Stay) continue;
        spots.push_back({set.hand, after});
        staying.push_back(i);
    }
    const std::vector<double> stays = solver_.stays(spots);
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const Set& set = sets_[staying[i]];
        add(set.orders, (set.doubled ? 2 : 1) * priced[staying[i]].chance * (stays[i] + spots[i].table.weight()));
    }
    return worth;
}

}  // namespace jokerjack::odds::classic
