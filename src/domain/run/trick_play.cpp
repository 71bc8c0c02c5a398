// When each effect of trick.hpp can be used, and what it does.

#include "jokerjack/domain/run/trick_play.hpp"

#include <utility>

namespace jokerjack {
namespace {

/// The ranks form a ring: above a king is an ace.
Rank shifted(Rank rank, int steps) {
    constexpr int ranks = names_of<Rank>.size();
    return static_cast<Rank>((static_cast<int>(rank) + steps + ranks) % ranks);
}

Verdict unless_it_changes_nothing(bool changes) {
    return changes ? allow() : refuse(Reason::ChangesNothing);
}

Verdict check_effect(const TrickSpec& trick, Card card, const RoundState& round, const TableRules& rules,
                     const Holdings& player) {
    const std::span<const Card> deck = player.deck;
    const auto check_change = [&](bool changes) {
        return card.id == borrowed ? refuse(Reason::BorrowedCard) : unless_it_changes_nothing(changes);
    };
    const auto check_all = [&](const CardChange& into) {
        return unless_it_changes_nothing(std::ranges::any_of(
            round.hand().cards, [&](Card other) { return other.id != borrowed && into.applied_to(other) != other; }));
    };
    switch (trick.effect) {
        case TrickEffect::Enhance: return check_change(card.enhancement != trick.enhancement);
        case TrickEffect::ShiftRank: return check_change(trick.amount != 0);
        case TrickEffect::SetRank: return check_change(card.rank != trick.rank);
        case TrickEffect::SpreadSuit: return check_all({.suit = card.suit});
        case TrickEffect::SpreadRank: return check_all({.rank = card.rank});
        case TrickEffect::EnhanceAll: return check_all({.enhancement = trick.enhancement});
        case TrickEffect::DestroyOthers:
            if (round.hand().cards.size() < 2) return refuse(Reason::TooFewCards, 2);
            return deck.size() + 1 >= smallest_deck + round.hand().cards.size()
                       ? allow()
                       : refuse(Reason::DeckTooSmall, smallest_deck);
        case TrickEffect::MakeJoker: {
            const Jokers kept = trick.forfeit == Forfeit::LeftmostJoker ? without(player.jokers, 0) : player.jokers;
            return slots_taken(kept) < rules.joker_slots && !kept.full()
                       ? allow()
                       : refuse(Reason::NoFreeSlot, rules.joker_slots);
        }
        case TrickEffect::FinishJoker: return unless_it_changes_nothing(joker_to_finish(player.jokers).has_value());
        case TrickEffect::Destroy:
            if (card.id == borrowed) return refuse(Reason::BorrowedCard);
            if (round.hand().cards.size() < 2) return refuse(Reason::TooFewCards, 2);
            return deck.size() > smallest_deck ? allow() : refuse(Reason::DeckTooSmall, smallest_deck);
        case TrickEffect::Copy: return check_deck_room(deck, static_cast<std::size_t>(trick.amount));
        case TrickEffect::Conjure:
            if (const Verdict room = round.check_room(rules); room.refused()) return room;
            return check_deck_room(deck, 1);
        case TrickEffect::Redeal: return round.cards_to_draw > 0 ? allow() : refuse(Reason::NoCardToDraw);
        case TrickEffect::Reveal:
            return unless_it_changes_nothing(!round.dealt_to_dealer[0] || !round.dealt_to_dealer[1]);
        case TrickEffect::AddCards: return check_deck_room(deck, trick.cards.size());
        case TrickEffect::Learn:
        case TrickEffect::LearnAll:
        case TrickEffect::Pay:
        case TrickEffect::PayPerCard:
        case TrickEffect::AddHands:
        case TrickEffect::AddDiscards: break;
    }
    return allow();
}

struct TrickPlayer {
    void play(const TrickSpec& trick, std::size_t chosen) {
        Card card = trick.names_a_card() ? hand().cards[chosen] : Card{};
        switch (trick.effect) {
            case TrickEffect::Enhance: card.enhancement = trick.enhancement; return change(chosen, card);
            case TrickEffect::ShiftRank: card.rank = shifted(card.rank, trick.amount); return change(chosen, card);
            case TrickEffect::SetRank: card.rank = trick.rank; return change(chosen, card);
            case TrickEffect::SpreadSuit: return change_all({.suit = card.suit});
            case TrickEffect::SpreadRank: return change_all({.rank = card.rank});
            case TrickEffect::EnhanceAll: return change_all({.enhancement = trick.enhancement});
            case TrickEffect::DestroyOthers: return destroy_all_but(chosen);
            case TrickEffect::LearnAll: return context.learn_all(trick.amount, events);
            case TrickEffect::MakeJoker:
                return context.send({.operation = Operation::MakeJoker, .rarity = trick.rarity});
            case TrickEffect::FinishJoker: return context.finish_joker(trick.finish, events);
            case TrickEffect::Pay: return context.earn({trick.amount}, events);
            case TrickEffect::Destroy: return destroy(chosen);
            case TrickEffect::Copy: return add(std::vector(static_cast<std::size_t>(trick.amount), card));
            case TrickEffect::Conjure: return conjure(trick.cards.front());
            case TrickEffect::Redeal: return redeal();
            case TrickEffect::Reveal: changes.shows_dealer = true; return;
            case TrickEffect::Learn: return context.learn(ranking_of(hand(), context), trick.amount, events);
            case TrickEffect::PayPerCard: return context.earn({trick.amount * std::ssize(hand().cards)}, events);
            case TrickEffect::AddHands: return round.grant({.hands = trick.amount}, context.rules);
            case TrickEffect::AddDiscards: return round.grant({.discards = trick.amount}, context.rules);
            case TrickEffect::AddCards: return add(trick.cards);
        }
    }

    [[nodiscard]] Hand& hand() const { return round.hands[round.active]; }
    [[nodiscard]] Counting counting() const { return context.rules.player_counting(); }

    void change(std::size_t position, Card card) {
        std::ranges::replace(deck, std::exchange(hand().cards[position], card), card);
        hand().total = total_of(hand().cards, counting());
        events.emit(CardChanged{round.active, position, card, hand().total});
    }

    void change_all(const CardChange& into) {
        for (std::size_t position = 0; position < hand().cards.size(); ++position) {
            const Card card = hand().cards[position];
            if (card.id != borrowed && into.applied_to(card) != card) change(position, into.applied_to(card));
        }
    }

    void destroy(std::size_t position) {
        const Card card = hand().remove(position, counting());
        events.emit(CardRemoved{round.active, position, card, hand().total, false, true});
        if (std::erase(deck, card) > 0) context.set_off(Trigger::CardDestroyed, {&hand(), card}, events);
    }

    void destroy_all_but(std::size_t kept) {
        for (std::size_t position = hand().cards.size(); position-- > 0;) {
            if (position != kept) destroy(position);
        }
    }

    void add(std::span<const Card> cards) {
        for (const Card card : cards) {
            changes.added.push_back(enrol(deck, card));
            context.set_off(Trigger::CardAdded, {.card = deck.back()}, events);
        }
    }

    void conjure(Card card) {
        hand().add(enrol(deck, card), counting());
        events.emit(
            CardDealt{Side::Player, round.active, deck.back(), hand().total, round.stock.cards_left(), false, true});
        context.set_off(Trigger::CardAdded, {&hand(), deck.back()}, events);
    }

    void forfeit(Forfeit what) {
        switch (what) {
            case Forfeit::Nothing: return;
            case Forfeit::Money: return context.earn(Dollars{} - context.money, events);
            case Forfeit::LeftmostJoker:
                return context.send({.operation = Operation::DestroyNext, .victim = context.jokers[0].spec});
        }
    }

    void redeal() {
        for (std::size_t position = hand().cards.size(); position-- > 0;) {
            const Card card = hand().remove(position, counting());
            if (round.put_away(card)) changes.used.push_back(card);
            events.emit(CardRemoved{round.active, position, card, hand().total});
        }
        hand().untouched = true;
        round.cards_due = std::min(2, round.cards_to_draw);
    }

    RoundState& round;
    ScoringContext& context;
    std::vector<Card>& deck;
    EventSink events;
    DeckChanges changes;
};

}  // namespace

RoundState round_of(const Cards& cards) {
    return {.phase = cards.empty() ? RoundPhase::Idle : RoundPhase::Playing, .hands = {Hand{cards}}};
}

Verdict check_trick(const TrickSpec& trick, std::optional<std::size_t> card, const RoundState& round,
                    const TableRules& rules, const Holdings& player) {
    if (trick.forfeit == Forfeit::LeftmostJoker && player.jokers.empty()) return refuse(Reason::NoSuchJoker);
    const bool needs_a_hand = trick.names_a_card() || traits(trick.effect).target == TrickTarget::Hand;
    if (needs_a_hand && !round.in_play()) return refuse(Reason::NoHandInPlay);
    if (trick.names_a_card() != card.has_value()) return refuse(card ? Reason::NoCardNeeded : Reason::CardNeeded);
    if (card && *card >= round.hand().cards.size()) return refuse(Reason::NoSuchCard, std::ssize(round.hand().cards));
    return check_effect(trick, card ? round.hand().cards[*card] : Card{}, round, rules, player);
}

DeckChanges play_trick(const TrickSpec& trick, std::optional<std::size_t> card, RoundState& round,
                       ScoringContext& context, std::vector<Card>& deck, EventSink events) {
    context.set_off(Trigger::Trick, {round.in_play() ? &round.hand() : nullptr}, events);
    TrickPlayer player{round, context, deck, events};
    player.forfeit(trick.forfeit);
    player.play(trick, card.value_or(0));
    return player.changes;
}

}  // namespace jokerjack
