// What each move does, and whose turn it is next.

#include "jokerjack/domain/round/round_state.hpp"

#include <utility>

#include "jokerjack/domain/round/showdown.hpp"
#include "running_total.hpp"

namespace jokerjack {
namespace {

/// Splits can put a whole small deck on the felt; the last half then plays on with its one card.
void ask_for_a_card(RoundState& state, const RoundRules& rules, EventSink events) {
    state.cards_due = std::min(1, state.cards_to_draw);
    if (state.cards_due == 0) state.play_on(rules, events);
}

JOKERJACK_OUT_OF_LINE void start_next_hand(RoundState& state, const RoundRules& rules, EventSink events) {
    events.emit(TurnPassed{++state.active});
    ask_for_a_card(state, rules, events);
}

void finish_hand(RoundState& state, const RoundRules& rules, EventSink events) {
    if (state.active + 1 < state.hands.size()) return start_next_hand(state, rules, events);
    state.phase = RoundPhase::DealersTurn;
}

JOKERJACK_OUT_OF_LINE bool split_ace_plays_on(const RoundState& state, const RoundRules& rules) {
    return rules.hit_split_aces || state.check({Action::Split}, rules).allowed();
}

bool stays_by_itself(const RoundState& state, const RoundRules& rules) {
    const Hand& hand = state.hand();
    return hand.doubled || stops_by_itself(hand.total, rules) ||
           (is_split_ace(hand, rules) && !split_ace_plays_on(state, rules));
}

JOKERJACK_OUT_OF_LINE bool can_save_bust(const RoundState& state, const RoundRules& rules) {
    return state.trick_may_rescue || state.check({Action::Discard}, rules).allowed() ||
           state.check({Action::Sleeve}, rules).allowed();
}

JOKERJACK_OUT_OF_LINE void split(RoundState& state, const RoundRules& rules, EventSink events) {
    Hand& first = state.hands[state.active];
    Hand second{.from_split = true};
    second.add(first.remove(1, rules.player_counting()), rules.player_counting());
    first.from_split = first.untouched = second.untouched = true;
    state.hands.insert(state.active + 1, second);
    events.emit(HandSplit{state.active, first.total, second.total});
}

JOKERJACK_RARE void take_dealers_card(RoundState& state, const RoundRules& rules, EventSink events) {
    // The hand gets a stand-in, so the dealer's deck stays whole whatever becomes of the card.
    Card card = *state.dealt_to_dealer[0];
    card.id = borrowed;
    state.dealt_to_dealer = {state.dealt_to_dealer[1], std::nullopt};
    state.hands[state.active].add(card, rules.player_counting());
    const Cards shown = state.dealt_to_dealer[0] ? Cards{*state.dealt_to_dealer[0]} : Cards{};
    events.emit(CardTaken{state.active, card, state.hand().total, total_of(shown, rules.dealer_counting())});
}

JOKERJACK_RARE void unsleeve(RoundState& state, const RoundRules& rules, EventSink events) {
    const Card card = *std::exchange(state.sleeve, std::nullopt);
    state.hands[state.active].add(card, rules.player_counting());
    events.emit(CardDealt{Side::Player, state.active, card, state.hand().total, state.stock.cards_left(), true});
}

JOKERJACK_OUT_OF_LINE std::optional<Card> remove_card(RoundState& state, Move move, const RoundRules& rules,
                                                      EventSink events) {
    const Card card = state.hands[state.active].remove(move.card, rules.player_counting());
    const bool to_sleeve = move.action == Action::Sleeve;
    events.emit(CardRemoved{state.active, move.card, card, state.hand().total, to_sleeve});
    if (to_sleeve) {
        state.sleeve = card;
        state.sleeve_used = true;
        return std::nullopt;
    }
    ++state.spent.discards;
    return state.put_away(card) ? std::optional(card) : std::nullopt;
}

constexpr std::array kinds_of_allowance{std::pair(&Allowance::hands, &RoundRules::hands),
                                        std::pair(&Allowance::discards, &RoundRules::discards)};

}  // namespace

void RoundState::start_round(const RoundRules& rules) {
    if (rules.mode == Mode::Run) ++spent.hands;
    phase = RoundPhase::Playing;
    hands.clear();
    hands.reuse_next().reset();
    active = 0;
    dealt_to_dealer = {};
    up_card.reset();
    dealer_is_bust = sleeve_used = insured = false;
    cards_due = 2;
}

std::optional<Card> RoundState::apply(Move move, const RoundRules& rules, EventSink events) {
    assert(check(move, rules).allowed());
    spent.hands += hands_spent_on(move.action, rules);
    std::optional<Card> used;
    switch (move.action) {
        case Action::Insure:
        case Action::Decline:
            insured = move.action == Action::Insure;
            phase = RoundPhase::Playing;
            return {};
        case Action::Surrender: hands[active].surrendered = true; [[fallthrough]];
        case Action::Stay: finish_hand(*this, rules, events); return {};
        case Action::Double:
            hands[active].doubled = true;
            events.emit(HandDoubled{active});
            [[fallthrough]];
        case Action::Hit:
            hands[active].untouched = false;
            cards_due = 1;
            return {};
        case Action::Split:
            split(*this, rules, events);
            cards_due = 1;
            return {};
        case Action::Discard:
        case Action::Sleeve: used = remove_card(*this, move, rules, events); break;
        case Action::Unsleeve: unsleeve(*this, rules, events); break;
        case Action::Take: take_dealers_card(*this, rules, events); break;
    }
    play_on(rules, events);
    return used;
}

void RoundState::add_drawn_card(Card card, const RoundRules& rules) {
    Hand& held = hands[active];
    held.cards.push_back(card);
    --cards_due;
    --cards_to_draw;
    if (rules.mode == Mode::Classic) {
        held.total = running_totals.after(held.total, card.rank, rules.soft_aces);
    } else {
        held.total = total_of(held.cards, rules.player_counting());
        stock.draw(card);
    }
}

void RoundState::receive(Card card, const RoundRules& rules, EventSink events) {
    add_drawn_card(card, rules);
    if (!awaits_card()) play_on(rules, events);
}

void RoundState::play_on(const RoundRules& rules, EventSink events) {
    const Hand& held = hand();
    const bool lost = held.total.bust && (rules.mode == Mode::Classic || held.doubled || !can_save_bust(*this, rules));
    if (held.total.bust) events.emit(HandBust{active, !lost});
    if (dealer_is_bust) {
        phase = RoundPhase::DealersTurn;
    } else if (lost || stays_by_itself(*this, rules)) {
        finish_hand(*this, rules, events);
    }
}

bool RoundState::put_away(Card card) {
    if (card.id == borrowed) return false;
    stock.put_used(card);
    ++cards_to_draw;
    return true;
}

// A joker that takes discards away can leave more spent than are allowed. What is granted then must still be usable, so
// the excess is forgiven, until the allowance that it was spent from comes back.
void RoundState::grant(Allowance more, const RoundRules& rules) {
    for (const auto& [kind, allowed] : kinds_of_allowance) {
        if (more.*kind == 0) continue;
        const int excess = std::max(0, spent.*kind - rules.*allowed);
        forgiven.*kind += excess;
        spent.*kind -= excess + more.*kind;
    }
}

std::optional<Card> RoundState::change_rules(const RoundRules& before, const RoundRules& rules, EventSink events) {
    for (const auto& [kind, allowed] : kinds_of_allowance) {
        const int owed = std::clamp(rules.*allowed - before.*allowed, 0, forgiven.*kind);
        forgiven.*kind -= owed;
        spent.*kind += owed;
    }
    std::optional<Card> used;
    if (sleeve && !rules.sleeve) {
        if (put_away(*sleeve)) used = sleeve;
        sleeve.reset();
        events.emit(SleeveLost{});
    }
    if (phase != RoundPhase::Playing) return used;
    for (std::size_t i = 0; i < hands.size(); ++i) {
        const Total total = total_of(hands[i].cards, rules.player_counting());
        if (std::exchange(hands[i].total, total) != total) events.emit(HandRecounted{i, total});
    }
    if (!awaits_card()) play_on(rules, events);
    return used;
}

}  // namespace jokerjack
