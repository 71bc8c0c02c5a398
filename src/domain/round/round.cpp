// The order of play, and the dealer's part in it.

#include "jokerjack/domain/round/round.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"
#include "running_total.hpp"

namespace jokerjack {

Round::Round(const TableRules& rules, Deck player_deck, std::optional<Deck> dealer_deck)
    : rules_(rules), player_deck_(std::move(player_deck)), dealer_deck_(std::move(dealer_deck)) {
    take_stock();
}

void Round::deal(EventSink events) {
    assert(!in_play());
    clear_felt(events);
    open_round(events);
    let_dealer_play(events);
}

void Round::play(Move move, EventSink events) {
    make_move(move, events);
    let_dealer_play(events);
}

JOKERJACK_FLATTEN void Round::open_round(EventSink events) {
    state_.start_round(rules_);
    draw_for_player(events);
    draw_for_dealer(rules_.up_card, events);
    draw_for_player(events);
    draw_for_dealer(!rules_.hole_card, events);
    events.emit(TurnPassed{state_.active});
    if (dealer_deck_) state_.up_card = state_.dealt_to_dealer[0];

    if (rules_.insurance && rules_.hole_card && dealer_[0].rank == Rank::Ace) {
        state_.phase = RoundPhase::Insurance;
    } else {
        begin_play(events);
    }
}

void Round::begin_play(EventSink events) {
    if (rules_.naturals) {
        const bool natural = is_blackjack(state_.hand(), rules_);
        const bool peeks_now = natural || !peek_waits(dealer_[0].rank, rules_);
        if ((peeks_now && peek(events)) || natural) {
            state_.phase = RoundPhase::DealersTurn;
            return;
        }
    }
    state_.play_on(rules_, events);
    carry_on(events);
}

bool Round::peek(EventSink events) const {
    const Rank up = dealer_[0].rank;
    const bool peeks = rules_.hole_card && rules_.peek;
    if (events.listens() && peeks && (up == Rank::Ace || hard_value(up) == 10)) events.emit(DealerPeeked{});
    return (peeks || !rules_.hole_card) && is_ace_and_ten(dealer_);
}

JOKERJACK_FLATTEN void Round::make_move(Move move, EventSink events) {
    const bool peeks_first =
        peek_waits(dealer_[0].rank, rules_) && state_.awaits_first_move() && move.action != Action::Surrender;
    if (peeks_first && peek(events)) {
        state_.phase = RoundPhase::DealersTurn;
        return;
    }
    if (const std::optional<Card> used = state_.apply(move, rules_, events)) player_deck_.put_used(*used);
    if (move.action == Action::Insure || move.action == Action::Decline) return begin_play(events);
    if (move.action == Action::Take) {
        deck(Side::Dealer).put_used(dealer_.take(0));
        draw_for_dealer(false, events);
    }
    if (rules_.dealer_draws_on_hit && (move.action == Action::Hit || move.action == Action::Double)) {
        draw_for_player(events);
        if (dealer_must_draw(dealer_total(), rules_)) draw_for_dealer(true, events);
        state_.dealer_is_bust = dealer_total().bust;
        state_.play_on(rules_, events);
    }
    carry_on(events);
}

void Round::change_rules(const TableRules& rules, EventSink events) {
    if (const std::optional<Card> used = state_.change_rules(rules_, rules, events)) player_deck_.put_used(*used);
    rules_ = rules;
    carry_on(events);
    let_dealer_play(events);
}

void Round::carry_on(EventSink events) {
    while (state_.awaits_card()) {
        draw_for_player(events);
        if (!state_.awaits_card()) state_.play_on(rules_, events);
    }
}

void Round::let_dealer_play(EventSink events) {
    if (state_.phase == RoundPhase::DealersTurn) play_dealer(events);
}

JOKERJACK_FLATTEN void Round::play_dealer(EventSink events) {
    events.emit(TurnPassed{});
    if (events.listens()) reveal_dealer(events);
    state_.dealt_to_dealer[0].emplace(dealer_[0]);
    state_.dealt_to_dealer[1].emplace(dealer_[1]);
    state_.dealer_is_bust = false;
    const auto counting = [this](Total before, Card card) {
        return rules_.dealer_limit == twenty_one ? running_totals.after(before, card.rank, rules_.soft_aces)
                                                 : dealer_total();
    };
    Total dealer;
    for (const Card card : dealer_) dealer = counting(dealer, card);
    const bool dealer_natural = rules_.naturals && is_ace_and_ten(dealer_);
    if (!dealer_natural && dealer_has_to_play(state_.hands, rules_)) {
        while (dealer_must_draw(dealer, rules_) && deck(Side::Dealer).can_draw()) {
            draw_for_dealer(true, events);
            dealer = counting(dealer, dealer_.back());
        }
    }
    for (std::size_t i = 0; i < state_.hands.size(); ++i) {
        Hand& hand = state_.hands[i];
        hand.result = judge(hand, dealer, dealer_natural, rules_);
        if (events.listens()) events.emit(HandSettled{i, *hand.result});
    }
    state_.phase = RoundPhase::Settled;
}

Decimal Round::winnings() const {
    std::int64_t millionths = 0;
    for (const Hand& hand : hands()) millionths += jokerjack::winnings(hand, rules_).millionths();
    const Decimal net = Decimal::from_millionths(millionths);
    const bool spares_later_bets = rules_.original_bets_only && rules_.naturals && is_ace_and_ten(dealer_);
    return spares_later_bets ? std::max(net, -one) : net;
}

Decimal Round::insurance_winnings() const {
    if (!state_.insured) return {};
    return are_ace_and_ten(dealer_[0].rank, dealer_[1].rank) ? one : -one_half;
}

RoundView Round::view() const {
    RoundView view{state_, rules_, {}, dealer_total_shown()};
    if (rules_.next_card_shown && phase() == RoundPhase::Playing) view.stock.next = player_deck_.next();
    view.shared_deck = !dealer_deck_;
    view.used[Side::Player] = player_deck_.used().to_vector();
    view.used[Side::Dealer] = dealers_refill();
    for (const Side side : all<Side>()) {
        std::ranges::sort(view.used[side]);
        view.cards_left[side] = deck(side).left();
        view.unseen[side] = deck(side).cards_left();
    }
    for (std::size_t i = 0; i < dealer_.size(); ++i) {
        view.dealer.push_back(is_face_down(i) ? std::nullopt : std::optional(dealer_[i]));
        std::vector<Card>& unseen = view.unseen[Side::Dealer];
        if (is_face_down(i)) unseen.insert(std::ranges::upper_bound(unseen, dealer_[i]), dealer_[i]);
    }
    if (view.shared_deck) view.unseen[Side::Player] = view.unseen[Side::Dealer];
    return view;
}

}  // namespace jokerjack
