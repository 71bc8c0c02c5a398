#pragma once

#include <array>
#include <optional>

#include "jokerjack/domain/cards/stock.hpp"
#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/events.hpp"

namespace jokerjack {

enum class RoundPhase : std::uint8_t { Idle, Insurance, Playing, Settled, DealersTurn };

using Hands = FixedList<Hand, most_split_hands>;
using Moves = FixedList<Move, 2 * Cards::capacity + names_of<Action>.size()>;

/// What a change to the public state asks of the hidden cards.
struct DeckChanges {
    Cards used;   ///< They have left the hand, in this order.
    Cards added;  ///< They are new, and are shuffled into the pile.
    bool shows_dealer = false;
};

/// The rules of a hand, over all that the player can see of it. Real play and every search move through this one
/// state, so they cannot disagree.
///
/// It never picks a card. A move that needs one leaves it waiting: real play then gives it the top of a hidden deck,
/// and a search gives a copy of it each of its `draws` in turn.
struct RoundState {
    [[nodiscard]] Verdict check(Move move, const RoundRules& rules) const;
    [[nodiscard]] Moves legal_moves(const RoundRules& rules) const;
    /// The move must have passed `check`. Returns the card that it sends to the used pile, if any.
    std::optional<Card> apply(Move move, const RoundRules& rules, EventSink events = {});

    [[nodiscard]] bool awaits_card() const { return cards_due > 0; }
    /// The chance outcomes while a card is awaited. `deck` holds all the player's cards, sorted.
    [[nodiscard]] Draws draws(std::span<const Card> deck) const { return stock.draws(deck); }
    /// Gives the hand in play a card from the deck, and plays on if it awaits no more.
    void receive(Card card, const RoundRules& rules, EventSink events = {});

    /// Spends a hand, and awaits its first two cards.
    void start_round(const RoundRules& rules);
    /// `receive` in its two steps, for a deal in which the dealer's cards come in between.
    void add_drawn_card(Card card, const RoundRules& rules);
    void play_on(const RoundRules& rules, EventSink events = {});
    /// New rules take effect at once, in the middle of a hand too. Returns the card of a sleeve that is gone.
    std::optional<Card> change_rules(const RoundRules& before, const RoundRules& rules, EventSink events = {});
    /// More hands or discards, at this table only.
    void grant(Allowance more, const RoundRules& rules);
    /// Notes that a card of the player's has gone to the used pile. False for one that was taken from the dealer.
    bool put_away(Card card);

    [[nodiscard]] bool in_play() const { return phase == RoundPhase::Insurance || phase == RoundPhase::Playing; }
    [[nodiscard]] bool awaits_first_move() const {
        return phase == RoundPhase::Playing && hands.size() == 1 && hand().untouched;
    }
    /// A round must have been dealt.
    [[nodiscard]] const Hand& hand() const { return hands[active]; }
    [[nodiscard]] Allowance left(const RoundRules& rules) const {
        return {std::max(0, rules.hands - spent.hands), std::max(0, rules.discards - spent.discards)};
    }
    /// Whether the hand in play can take another card.
    [[nodiscard]] Verdict check_room(const RoundRules& rules) const;

    bool operator==(const RoundState&) const = default;

    RoundPhase phase = RoundPhase::Idle;
    Hands hands;
    std::size_t active = 0;
    std::array<std::optional<Card>, 2> dealt_to_dealer;  ///< The first two cards; a face-down one is empty.
    std::optional<Card> up_card;  ///< In a run, as it was dealt. It stays so even if it is taken or turned later.
    bool dealer_is_bust = false;  ///< Only where the dealer draws on the player's hit.
    std::optional<Card> sleeve;
    bool sleeve_used = false;  ///< In this round.
    bool insured = false;
    bool trick_may_rescue = false;  ///< The player holds a trick that could undo a bust.

    Allowance spent;     ///< At this table, less what was granted, so it may be negative.
    Allowance forgiven;  ///< See `grant`.

    int cards_due = 0;
    int cards_to_draw = 0;  ///< In the pile and the used cards together.
    Stock stock;            ///< Empty at a classic table, whose shoe is the dealer's too.
};

}  // namespace jokerjack
