// Which moves are allowed, and why not.

#include "jokerjack/domain/round/round_state.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

bool table_has(Action action, const RoundRules& rules) {
    switch (action) {
        case Action::Hit:
        case Action::Stay: return true;
        case Action::Double: return rules.doubling != DoubleRule::Never;
        case Action::Split: return rules.max_hands > 1;
        case Action::Surrender: return rules.surrender || rules.early_surrender;
        case Action::Insure:
        case Action::Decline: return rules.insurance;
        case Action::Discard:
        case Action::Sleeve:
        case Action::Take:
        case Action::Unsleeve: return rules.mode == Mode::Run;
    }
    return false;
}

bool holds_first_two(const Hand& hand) {
    return hand.untouched && hand.cards.size() == 2;
}

Verdict check_draw(const RoundState& state, Action action, const RoundRules& rules) {
    if (const Verdict room = state.check_room(rules); room.refused()) return room;
    if (action == Action::Hit && is_split_ace(state.hand(), rules) && !rules.hit_split_aces) {
        return refuse(Reason::OneCardToSplitAce);
    }
    if (state.cards_to_draw == 0) return refuse(Reason::NoCardToDraw);
    return hands_spent_on(action, rules) > state.left(rules).hands ? refuse(Reason::NoSpareHand) : allow();
}

Verdict check_take(const RoundState& state, const RoundRules& rules) {
    if (!rules.take) return refuse(Reason::NoTaking);
    if (state.hands.size() > 1) return refuse(Reason::NotAfterSplit);
    if (!holds_first_two(state.hand())) return refuse(Reason::FirstTwoCardsOnly);
    return state.dealt_to_dealer[0] ? state.check_room(rules) : refuse(Reason::NoUpCard);
}

Verdict check_double(const RoundState& state, const RoundRules& rules) {
    const Hand& hand = state.hand();
    if (!holds_first_two(hand) && !rules.double_any_time) return refuse(Reason::FirstTwoCardsOnly);
    if (hand.from_split && (!rules.double_after_split || is_split_ace(hand, rules)))
        return refuse(Reason::NotAfterSplit);
    if (!may_double_on(hand.total, rules)) {
        if (rules.doubling == DoubleRule::NineToTen) return refuse(Reason::DoubleNineOrTen);
        return refuse(Reason::DoubleTotal, least_total_to_double(rules));
    }
    return check_draw(state, Action::Double, rules);
}

Verdict check_split(const RoundState& state, const RoundRules& rules) {
    const Hand& hand = state.hand();
    if (!holds_first_two(hand)) return refuse(Reason::FirstTwoCardsOnly);
    if (!may_split(hand.cards[0], hand.cards[1], rules)) return refuse(Reason::UnequalCards);
    if (is_split_ace(hand, rules) && !rules.resplit_aces) return refuse(Reason::NotAfterSplit);
    if (std::ssize(state.hands) >= rules.max_hands) return refuse(Reason::TooManyHands, rules.max_hands);
    return check_draw(state, Action::Split, rules);
}

Verdict check_surrender(const Hand& hand) {
    if (hand.from_split) return refuse(Reason::NotAfterSplit);
    return holds_first_two(hand) ? allow() : refuse(Reason::FirstTwoCardsOnly);
}

Verdict check_removal(const RoundState& state, Move move, const RoundRules& rules) {
    if (move.action == Action::Discard) {
        if (state.left(rules).discards == 0) return refuse(Reason::NoDiscards);
    } else {
        if (!rules.sleeve) return refuse(Reason::NoSleeve);
        if (state.sleeve) return refuse(Reason::SleeveFull);
        if (state.sleeve_used) return refuse(Reason::SleeveUsed);
    }
    const Cards& held = state.hand().cards;
    if (std::ssize(held) < rules.discard_from) return refuse(Reason::TooFewCards, rules.discard_from);
    return move.card < held.size() ? allow() : refuse(Reason::NoSuchCard, std::ssize(held));
}

}  // namespace

JOKERJACK_FLATTEN Verdict RoundState::check(Move move, const RoundRules& rules) const {
    if (!table_has(move.action, rules)) return refuse(Reason::NotAtThisTable);
    if (!in_play()) return refuse(Reason::NoHandInPlay);
    const bool answers_insurance = move.action == Action::Insure || move.action == Action::Decline ||
                                   (move.action == Action::Surrender && rules.early_surrender);
    if (phase == RoundPhase::Insurance) return answers_insurance ? allow() : refuse(Reason::InsuranceFirst);

    switch (move.action) {
        case Action::Insure:
        case Action::Decline: return refuse(Reason::NoInsuranceOffered);
        case Action::Stay: return allow();
        case Action::Hit: return check_draw(*this, Action::Hit, rules);
        case Action::Double: return check_double(*this, rules);
        case Action::Split: return check_split(*this, rules);
        case Action::Surrender: return check_surrender(hand());
        case Action::Discard:
        case Action::Sleeve: return check_removal(*this, move, rules);
        case Action::Take: return check_take(*this, rules);
        case Action::Unsleeve:
            if (!rules.sleeve) return refuse(Reason::NoSleeve);
            return sleeve ? check_room(rules) : refuse(Reason::SleeveEmpty);
    }
    return refuse(Reason::NotAtThisTable);
}

Verdict RoundState::check_room(const RoundRules& rules) const {
    if (hand().total.bust) return refuse(Reason::HandIsBust);
    return std::ssize(hand().cards) >= rules.max_cards ? refuse(Reason::HandIsFull, rules.max_cards) : allow();
}

Moves RoundState::legal_moves(const RoundRules& rules) const {
    Moves moves;
    for (const Action action : all<Action>()) {
        if (check({action}, rules).refused()) continue;
        const std::size_t choices = names_a_card(action) ? hand().cards.size() : 1;
        for (std::size_t card = 0; card < choices; ++card) moves.push_back({action, card});
    }
    return moves;
}

}  // namespace jokerjack
