// Using a trick, and the changes to the deck that follow.
#include <algorithm>
#include <bitset>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

Verdict Run::check_trick_slot(std::size_t slot) const {
    if (status_.is_over()) return refuse(Reason::RunOver);
    return slot < status_.tricks.size() ? Verdict{} : refuse(Reason::NoSuchTrick, std::ssize(status_.tricks));
}

Verdict Run::check_deck_room(std::size_t cards) const {
    return player_cards_.size() + cards > largest_deck ? refuse(Reason::DeckTooLarge, largest_deck) : Verdict{};
}

Verdict Run::check_trick(UseTrick use) const {
    if (const Verdict refusal = check_trick_slot(use.slot)) return refusal;
    const TrickSpec& trick = *status_.tricks[use.slot];
    if (trick.effect != TrickEffect::AddCards && status_.phase != RunPhase::Table) return refuse(Reason::NoHandInPlay);
    if (trick.needs_a_hand() && !round_.in_play()) return refuse(Reason::NoHandInPlay);
    if (trick.names_a_card()) return use.card ? check_trick_on(trick, *use.card) : refuse(Reason::CardNeeded);
    if (use.card) return refuse(Reason::NoCardNeeded);

    switch (trick.effect) {
        case TrickEffect::Conjure:
            if (const Verdict refusal = round_.check_room()) return refusal;
            return check_deck_room(1);
        case TrickEffect::AddCards: return check_deck_room(trick.cards.size());
        case TrickEffect::Reveal: return round_.hides_a_card() ? Verdict{} : refuse(Reason::ChangesNothing);
        case TrickEffect::Redeal: return round_.can_draw(Side::Player) ? Verdict{} : refuse(Reason::NoCardToDraw);
        default: return {};
    }
}

Verdict Run::check_trick_on(const TrickSpec& trick, std::size_t card) const {
    const Cards& cards = round_.active_hand().cards;
    if (card >= cards.size()) return refuse(Reason::NoSuchCard, std::ssize(cards));
    if (trick.effect == TrickEffect::Copy) return check_deck_room(static_cast<std::size_t>(trick.amount));
    if (cards[card].id == borrowed && trick.effect != TrickEffect::SpreadSuit) return refuse(Reason::BorrowedCard);
    if (trick.effect == TrickEffect::Destroy) {
        if (cards.size() < 2) return refuse(Reason::TooFewCards, 2);
        if (player_cards_.size() <= smallest_deck) return refuse(Reason::DeckTooSmall, smallest_deck);
    }
    return trick.changed(cards, card) == cards ? refuse(Reason::ChangesNothing) : Verdict{};
}

Card Run::enrol(Card card) {
    std::bitset<largest_deck> taken;
    for (const Card other : player_cards_) {
        if (index_of(other.id) < taken.size()) taken.set(index_of(other.id));
    }
    std::size_t id = 0;
    while (taken[id]) ++id;
    card.id = static_cast<CardId>(id);
    return player_cards_.emplace_back(card);
}

void Run::change_hand(const TrickSpec& trick, std::size_t chosen, EventSink events) {
    const Cards before = round_.active_hand().cards;
    if (trick.effect == TrickEffect::Destroy) {
        std::erase(player_cards_, before[chosen]);
        return round_.destroy_card(chosen, events);
    }
    const Cards after = trick.changed(before, chosen);
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (after[i] == before[i]) continue;
        std::ranges::replace(player_cards_, before[i], after[i]);
        round_.replace_card(i, after[i], events);
    }
}

void Run::use_trick(UseTrick use, EventSink events) {
    const TrickSpec& trick = *status_.tricks.take(use.slot);
    const std::size_t chosen = use.card.value_or(0);
    events.emit(TrickSpent{use.slot, &trick});
    trigger(Trigger::Trick, events);
    switch (trick.effect) {
        case TrickEffect::Enhance:
        case TrickEffect::ShiftRank:
        case TrickEffect::SetRank:
        case TrickEffect::SpreadSuit:
        case TrickEffect::Destroy: change_hand(trick, chosen, events); break;
        case TrickEffect::Copy:
            for (int copy = 0; copy < trick.amount; ++copy)
                round_.add_to_deck(enrol(round_.active_hand().cards[chosen]), events);
            break;
        case TrickEffect::Conjure: round_.conjure_card(enrol(trick.cards.front()), events); break;
        case TrickEffect::Redeal: round_.redeal(events); break;
        case TrickEffect::Reveal: round_.reveal_dealer(events); break;
        case TrickEffect::Learn: learn(ranking_of(round_.active_hand(), context()), trick.amount, events); break;
        case TrickEffect::PayPerCard: add_money({trick.amount * std::ssize(round_.active_hand().cards)}, events); break;
        case TrickEffect::AddHands: grant({.hands = trick.amount}); break;
        case TrickEffect::AddDiscards: grant({.discards = trick.amount}); break;
        case TrickEffect::AddCards:
            for (const Card card : trick.cards) round_.add_to_deck(enrol(card), events);
            break;
    }
    play_on(events);
}

void Run::sell_trick(SellTrick sale, EventSink events) {
    const TrickSpec* trick = status_.tricks.take(sale.slot);
    events.emit(TrickSpent{sale.slot, trick, true});
    add_money(trick->sale_price(), events);
    refresh_rules(events);
}

}  // namespace jokerjack
