// The order of play.

#include "jokerjack/domain/round/round.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"
#include "running_total.hpp"

namespace jokerjack {

Round::Round(const TableRules& rules, Deck player_deck, std::optional<Deck> dealer_deck)
    : rules_(rules), player_deck_(std::move(player_deck)), dealer_deck_(std::move(dealer_deck)) {}

JOKERJACK_FLATTEN void Round::deal(EventSink events) {
    assert(!in_play());
    clear_felt(events);
    hands_.reuse_next().reset();
    draw_for_player(events);
    draw_for_dealer(rules_.up_card, events);
    draw_for_player(events);
    draw_for_dealer(!rules_.hole_card, events);
    events.emit(TurnPassed{active_});

    if (rules_.insurance && rules_.hole_card && dealer_[0].rank == Rank::Ace) {
        phase_ = RoundPhase::Insurance;
    } else {
        begin_play(events);
    }
}

void Round::begin_play(EventSink events) {
    phase_ = RoundPhase::Playing;
    if (rules_.naturals) {
        const Rank up = dealer_[0].rank;
        const bool peeks = rules_.hole_card && rules_.peek;
        if (events.listens() && peeks && (up == Rank::Ace || hard_value(up) == 10)) events.emit(DealerPeeked{});
        const bool dealer_shows_blackjack = (peeks || !rules_.hole_card) && is_ace_and_ten(dealer_);
        if (dealer_shows_blackjack || is_blackjack(hands_[0], rules_)) return settle(events);
    }
    after_hand_changed(events);
}

JOKERJACK_FLATTEN void Round::play(Move move, EventSink events) {
    assert(!check(move));
    Hand& hand = hands_[active_];
    switch (move.action) {
        case Action::Insure:
        case Action::Decline: insured_ = move.action == Action::Insure; return begin_play(events);
        case Action::Stay: return finish_hand(events);
        case Action::Surrender: hand.surrendered = true; return finish_hand(events);
        case Action::Split: split(events); return after_hand_changed(events);
        case Action::Discard:
        case Action::Sleeve: remove_card(move, events); break;
        case Action::Unsleeve: give_player(*std::exchange(sleeve_, std::nullopt), true, events); break;
        case Action::Take: take_dealer_card(events); break;
        case Action::Double:
            hand.doubled = true;
            events.emit(HandDoubled{active_});
            [[fallthrough]];
        case Action::Hit:
            draw_for_player(events);
            if (rules_.dealer_draws_on_hit && dealer_must_draw(dealer_total(), rules_)) draw_for_dealer(true, events);
            break;
    }
    hand.untouched = false;
    after_hand_changed(events);
}

void Round::change_rules(const TableRules& rules, EventSink events) {
    rules_ = rules;
    if (sleeve_ && !rules_.sleeve) {
        put_away(*std::exchange(sleeve_, std::nullopt));
        events.emit(SleeveLost{});
    }
    if (phase_ != RoundPhase::Playing) return;
    for (std::size_t i = 0; i < hands_.size(); ++i) {
        const Total total = total_of(hands_[i].cards, rules_.player_counting());
        if (std::exchange(hands_[i].total, total) != total) events.emit(HandRecounted{i, total});
    }
    after_hand_changed(events);
}

bool Round::stays_by_itself(const Hand& hand) const {
    const bool split_ace = hand.from_split && hand.cards[0].rank == Rank::Ace && !rules_.split_hands_are_new;
    return hand.doubled || split_ace || stops_by_itself(hand.total, rules_);
}

bool Round::awaits_dealer(const Hand& hand) const {
    const bool has_won = (rules_.naturals && is_blackjack(hand, rules_)) ||
                         (rules_.on_21 == TwentyOneRule::WinsAtOnce && hand.total.value == twenty_one);
    return !hand.total.bust && !hand.surrendered && !has_won;
}

void Round::after_hand_changed(EventSink events) {
    const Hand& hand = hands_[active_];
    const bool lost = hand.total.bust && (hand.doubled || !can_save_bust());
    if (hand.total.bust) events.emit(HandBust{active_, !lost});
    if (dealer_.size() > 2 && dealer_total().bust) return settle(events);
    if (lost || stays_by_itself(hand)) finish_hand(events);
}

void Round::finish_hand(EventSink events) {
    if (active_ + 1 == hands_.size()) return settle(events);
    start_next_hand(events);
}

JOKERJACK_OUT_OF_LINE void Round::start_next_hand(EventSink events) {
    ++active_;
    events.emit(TurnPassed{active_});
    draw_for_player(events);
    after_hand_changed(events);
}

JOKERJACK_FLATTEN JOKERJACK_OUT_OF_LINE void Round::settle(EventSink events) {
    events.emit(TurnPassed{});
    if (events.listens()) reveal_dealer(events);
    face_down_ = {};
    const auto counting = [this](Total before, Card card) {
        return rules_.dealer_limit == twenty_one ? running_totals.after(before, card.rank, rules_.soft_aces)
                                                 : dealer_total();
    };
    Total dealer;
    for (const Card card : dealer_) dealer = counting(dealer, card);
    const bool dealer_natural = rules_.naturals && is_ace_and_ten(dealer_);
    if (!dealer_natural && std::ranges::any_of(hands_, [this](const Hand& hand) { return awaits_dealer(hand); })) {
        while (dealer_must_draw(dealer, rules_) && can_draw(Side::Dealer)) {
            draw_for_dealer(true, events);
            dealer = counting(dealer, dealer_.back());
        }
    }
    for (std::size_t i = 0; i < hands_.size(); ++i) {
        hands_[i].result = judge(hands_[i], dealer, dealer_natural, rules_);
        if (events.listens()) events.emit(HandSettled{i, *hands_[i].result});
    }
    phase_ = RoundPhase::Settled;
}

RoundView Round::view() const {
    RoundView view{.rules = rules_, .phase = phase_, .hands = hands_, .active = active_};
    view.dealer_total = dealer_total_shown();
    view.sleeve = sleeve_;
    view.insured = insured_;
    if (rules_.next_card_shown && phase_ == RoundPhase::Playing) view.next_card = player_deck_.next();
    view.shared_deck = !dealer_deck_;
    view.used = player_deck_.used();
    std::ranges::sort(view.used);
    for (const Side side : all<Side>()) {
        view.cards_left[side] = deck(side).left();
        view.unseen[side] = deck(side).cards_left();
    }
    for (std::size_t i = 0; i < dealer_.size(); ++i) {
        if (!face_down_.contains(i)) {
            view.dealer.emplace_back(dealer_[i]);
            continue;
        }
        view.dealer.emplace_back();
        std::vector<Card>& unseen = view.unseen[Side::Dealer];
        unseen.insert(std::ranges::upper_bound(unseen, dealer_[i]), dealer_[i]);
    }
    if (view.shared_deck) view.unseen[Side::Player] = view.unseen[Side::Dealer];
    return view;
}

}  // namespace jokerjack
