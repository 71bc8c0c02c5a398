// Which moves are allowed, and why not.

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

bool table_has(Action action, const TableRules& rules) {
    switch (action) {
        case Action::Hit:
        case Action::Stay: return true;
        case Action::Double: return rules.doubling != DoubleRule::Never;
        case Action::Split: return rules.max_hands > 1;
        case Action::Surrender: return rules.surrender;
        case Action::Insure:
        case Action::Decline: return rules.insurance;
        case Action::Discard:
        case Action::Sleeve:
        case Action::Take:
        case Action::Unsleeve: return rules.mode == Mode::Run;
    }
    return false;
}

}  // namespace

JOKERJACK_FLATTEN Verdict Round::check(Move move) const {
    if (!table_has(move.action, rules_)) return refuse(Reason::NotAtThisTable);
    if (!in_play()) return refuse(Reason::NoHandInPlay);
    const bool answers_insurance = move.action == Action::Insure || move.action == Action::Decline;
    if (phase_ == RoundPhase::Insurance) return answers_insurance ? Verdict{} : refuse(Reason::InsuranceFirst);

    switch (move.action) {
        case Action::Insure:
        case Action::Decline: return refuse(Reason::NoInsuranceOffered);
        case Action::Stay: return {};
        case Action::Hit: return check_draw();
        case Action::Double: return check_double();
        case Action::Split: return check_split();
        case Action::Surrender: return hands_[active_].from_split ? refuse(Reason::NotAfterSplit) : check_first_two();
        case Action::Discard:
        case Action::Sleeve: return check_removal(move);
        case Action::Take: return check_take();
        case Action::Unsleeve:
            if (!rules_.sleeve) return refuse(Reason::NoSleeve);
            return sleeve_ ? check_room() : refuse(Reason::SleeveEmpty);
    }
    return refuse(Reason::NotAtThisTable);
}

Verdict Round::check_room() const {
    const Hand& hand = hands_[active_];
    if (hand.total.bust) return refuse(Reason::HandIsBust);
    if (std::ssize(hand.cards) >= rules_.max_cards) return refuse(Reason::HandIsFull, rules_.max_cards);
    return {};
}

Verdict Round::check_draw() const {
    if (const Verdict refusal = check_room()) return refusal;
    return can_draw(Side::Player) ? Verdict{} : refuse(Reason::NoCardToDraw);
}

Verdict Round::check_first_two() const {
    const Hand& hand = hands_[active_];
    return hand.untouched && hand.cards.size() == 2 ? Verdict{} : refuse(Reason::FirstTwoCardsOnly);
}

Verdict Round::check_take() const {
    if (!rules_.take) return refuse(Reason::NoTaking);
    if (hands_.size() > 1) return refuse(Reason::NotAfterSplit);
    if (const Verdict refusal = check_first_two()) return refusal;
    return face_down_.contains(0) ? refuse(Reason::NoUpCard) : check_room();
}

Verdict Round::check_double() const {
    if (const Verdict refusal = check_first_two(); refusal && !rules_.double_any_time) return refusal;
    const Hand& hand = hands_[active_];
    if (hand.from_split && !rules_.double_after_split) return refuse(Reason::NotAfterSplit);
    if (!may_double_on(hand.total, rules_)) return refuse(Reason::DoubleTotal, least_total_to_double(rules_));
    return check_draw();
}

Verdict Round::check_split() const {
    if (const Verdict refusal = check_first_two()) return refusal;
    const Cards& cards = hands_[active_].cards;
    if (!may_split(cards[0], cards[1], rules_)) return refuse(Reason::UnequalCards);
    if (std::ssize(hands_) >= rules_.max_hands) return refuse(Reason::TooManyHands, rules_.max_hands);
    return check_draw();
}

Verdict Round::check_removal(Move move) const {
    if (move.action == Action::Discard) {
        if (discards_left() == 0) return refuse(Reason::NoDiscards);
    } else {
        if (!rules_.sleeve) return refuse(Reason::NoSleeve);
        if (sleeve_) return refuse(Reason::SleeveFull);
        if (sleeved_this_round_) return refuse(Reason::SleeveUsed);
    }
    const std::size_t held = hands_[active_].cards.size();
    if (static_cast<int>(held) < rules_.discard_from) return refuse(Reason::TooFewCards, rules_.discard_from);
    return move.card < held ? Verdict{} : refuse(Reason::NoSuchCard, static_cast<std::int64_t>(held));
}

JOKERJACK_OUT_OF_LINE bool Round::can_save_bust() const {
    return rules_.mode == Mode::Run &&
           (rules_.trick_may_rescue || !check({Action::Discard}) || !check({Action::Sleeve}));
}

std::vector<Move> Round::candidate_moves() const {
    std::vector<Move> moves;
    if (!in_play()) return moves;
    for (const Action action : all<Action>()) {
        const std::size_t choices = names_a_card(action) ? hands_[active_].cards.size() : 1;
        for (std::size_t card = 0; card < choices; ++card) moves.push_back({action, card});
    }
    return moves;
}

}  // namespace jokerjack
