// From what a player sees at a classic table to advice.

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/advice.hpp"
#include "position.hpp"

namespace jokerjack::odds {
namespace classic {
namespace {

constexpr double insurance_premium = 0.5;

Sum sum_of(const Cards& cards) {
    Sum sum;
    for (const Card card : cards) sum = sum.plus(hard_value(card.rank));
    return sum;
}

/// Where the dealer draws on every hit, each card drawn or not drawn narrows down the hole card.
bool explains_dealer(int hole, const RoundView& view) {
    const auto must_draw = [&](Sum sum) { return dealer_must_draw(sum.total(view.rules.soft_aces), view.rules); };
    Sum dealer = Sum{}.plus(hard_value(view.dealer[0]->rank)).plus(hole);
    for (std::size_t i = 2; i < view.dealer.size(); ++i) {
        if (!must_draw(dealer)) return false;
        dealer = dealer.plus(hard_value(view.dealer[i]->rank));
    }
    std::size_t hits = 0;
    for (const Hand& hand : view.hands) hits += std::max<std::size_t>(hand.cards.size(), 2) - 2;
    const bool passed_a_turn = hits > view.dealer.size() - 2;
    return !dealer.bust() && !(passed_a_turn && must_draw(dealer));
}

bool peek_is_to_come(const RoundView& view) {
    return view.awaits_first_move() && peek_waits(view.dealer[0]->rank, view.rules);
}

Table table_of(const RoundView& view) {
    Table table{Shoe(view.unseen[Side::Player])};
    // The peek was made on the first two cards, whatever the dealer has drawn since.
    for (std::size_t i = 0; i < view.dealer.size(); ++i) {
        if (const std::optional<Card>& card = view.dealer[i]) {
            table.shoe = table.shoe.with(hard_value(card->rank));
            table = table.dealer_takes(hard_value(card->rank));
        } else {
            table.holes = Holes::any();
        }
        if (i == 1 && view.phase == RoundPhase::Playing && !peek_is_to_come(view))
            table = after_peek(table, view.rules);
    }
    if (view.rules.dealer_draws_on_hit && table.holes.hidden()) {
        const Table narrowed = table.given(table.holes.where([&](int hole) { return explains_dealer(hole, view); }));
        // Nothing explains a dealer who had to draw and found no card.
        if (narrowed.weight() > 0) return narrowed;
    }
    return table;
}

int spare_bets(const ClassicView& view, Decimal also_staked = {}) {
    if (!view.round.rules.bets) return ample_bets;
    const Decimal spare = view.bankroll - view.staked - also_staked;
    return static_cast<int>(std::min<std::int64_t>(spare.millionths() / view.bet.millionths(), ample_bets));
}

Position position_of(const ClassicView& view) {
    const RoundView& round = view.round;
    const Hand& hand = round.hands[round.active];
    Position position{.table = table_of(round), .hand = sum_of(hand.cards), .peek_waits = peek_is_to_come(round)};
    if (hand.untouched && hand.cards.size() == 2) {
        position.first_two = {hard_value(hand.cards[0].rank), hard_value(hand.cards[1].rank)};
    }
    position.hand.cannot_double = is_split_ace(hand, round.rules);
    position.undealt = position.table.shoe;
    for (std::size_t i = 0; i < round.hands.size(); ++i) {
        const Cards& cards = round.hands[i].cards;
        for (const Card card : cards) position.undealt = position.undealt.with(hard_value(card.rank));
        if (i > round.active) position.waiting.cards.push_back(hard_value(cards[0].rank));
    }
    position.waiting.hands = static_cast<int>(round.hands.size());
    position.waiting.spare_bets = spare_bets(view);
    return position;
}

/// Insurance is taken against an ace, and is paid on a ten in the hole whatever the dealer has drawn since.
Worth insurance_worth(const Table& table) {
    const double pays = table.given(table.holes.where([](int hole) { return hole == ten; })).weight();
    return {insurance_premium * (3 * pays - table.weight()), true};
}

/// What is staked on the hands already played and on insurance, which no move changes any more.
Worth settled_worth(HandSolver& solver, const Position& position, const RoundView& view) {
    Worth worth = view.insured ? insurance_worth(position.table) : Worth{};
    const Table table = played_out(solver, position);
    for (std::size_t i = 0; i < view.active; ++i) {
        const Hand& hand = view.hands[i];
        const double each = hand.total.bust ? -table.weight() : solver.stay(sum_of(hand.cards), table);
        worth.value += hand.stakes() * each;
    }
    if (view.hands.size() > 1) {
        const int hands_to_come = view.rules.max_hands - static_cast<int>(view.active);
        worth.exact &= hands_are_independent(view.rules, position.table, hands_to_come, position.hand.hard);
    }
    return worth;
}

std::vector<ActionWorth> weigh_insurance(HandSolver& solver, Position position, const ClassicView& view) {
    const Worth declined = peeked_worth(solver, position);
    std::vector<ActionWorth> moves{{Action::Decline, declined}};
    if (view.round.rules.early_surrender)
        add_in_order(moves, {Action::Surrender, early_surrender_worth(position.table)});
    const Decimal premium = view.bet * one_half;
    if (view.round.rules.bets && view.staked + premium > view.bankroll) return moves;

    // The premium may be the money that a double or a split would have needed.
    const int spare = std::exchange(position.waiting.spare_bets, spare_bets(view, premium));
    const Worth hand = spare == position.waiting.spare_bets ? declined : peeked_worth(solver, position);
    const Worth side_bet = insurance_worth(position.table);
    add_in_order(moves, {Action::Insure, {hand.value + side_bet.value, hand.exact && side_bet.exact}});
    return moves;
}

StayChances stay_chances(HandSolver& solver, const Position& position) {
    const double weight = position.table.weight();
    if (position.is_blackjack(solver.rules())) {
        const double push = solver.dealer_blackjack(position.table) / weight;
        return {.win = 1 - push, .push = push};
    }
    const StayChances weighted = solver.showdown(position.hand, position.table);
    const auto plain = [weight](double chance) { return chance < rounding ? 0.0 : std::min(chance / weight, 1.0); };
    return {plain(weighted.win), plain(weighted.push), plain(weighted.loss)};
}

double chance_to_bust(const HandSolver& solver, const Position& position) {
    if (!solver.can_draw(position.table)) return 0;
    const auto busts = [&](int card, const Table& after) {
        return position.hand.plus(card).bust() ? after.weight() : 0;
    };
    const double chance = solver.over_cards(position.table, busts) / position.table.weight();
    return chance > 1 - rounding ? 1.0 : chance;
}

Why reason_for(const Advice& advice) {
    switch (advice.best().move.action) {
        case Action::Hit: return advice.bust == 0 ? Why::CannotBust : Why::WorthTheRisk;
        case Action::Double: return Why::PressAdvantage;
        case Action::Split: return Why::TwoHandsBetter;
        case Action::Surrender: return Why::CutLosses;
        case Action::Insure: return Why::InsurancePays;
        case Action::Decline: return Why::InsuranceCosts;
        default: return advice.stay.win >= advice.stay.loss ? Why::LikelyToWin : Why::TooRisky;
    }
}

}  // namespace
}  // namespace classic

std::optional<Advice> advise(const ClassicView& view, const std::stop_token& stop) {
    const RoundView& round = view.round;
    const classic::Position position = classic::position_of(view);
    classic::HandSolver solver(round.rules, classic::Shoe(round.used[Side::Player]), stop);
    const classic::Worth settled = classic::settled_worth(solver, position, round);

    Advice advice{.bust = classic::chance_to_bust(solver, position), .stay = classic::stay_chances(solver, position)};
    for (const auto& [action, worth] : round.phase == RoundPhase::Insurance
                                           ? classic::weigh_insurance(solver, position, view)
                                           : classic::weigh_moves(solver, position)) {
        const double expected = (worth.value + settled.value) / position.table.weight();
        advice.moves.push_back({{action}, expected, expected, !(worth.exact && settled.exact)});
    }
    if (stop.stop_requested()) return std::nullopt;
    advice.why = classic::reason_for(advice);
    return advice;
}

}  // namespace jokerjack::odds
