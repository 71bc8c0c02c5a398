#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/domain/round/round_view.hpp"

namespace jokerjack {

/// The blackjack engine behind every table. To the rules in `RoundState` it adds what the player cannot see: the order
/// of the decks and the dealer's face-down cards. It knows nothing of what a round is played for; its owner adds bets
/// or scores.
class Round {
public:
    Round() = default;
    /// Without a deck of their own, the dealer draws from the player's.
    Round(const TableRules& rules, Deck player_deck, std::optional<Deck> dealer_deck = std::nullopt);

    /// Clears the felt and deals. No round may be in play.
    void deal(EventSink events);
    [[nodiscard]] Verdict check(Move move) const { return state_.check(move, rules_); }
    /// The move must have passed `check`.
    void play(Move move, EventSink events);
    /// Takes effect at once, in the middle of a hand too, which it may end.
    void change_rules(const TableRules& rules, EventSink events);

    /// Tricks and jokers work on the state itself. The decks must then `follow`, and `change_rules` plays on.
    RoundState& state() { return state_; }
    void follow(const DeckChanges& changes, EventSink events);
    /// Changes or destroys a card of the player's, wherever it lies. In a settled hand it leaves a stand-in behind, so
    /// that the hand still shows what was scored.
    void replace(Card card, std::optional<Card> by);

    /// See Deck::stack. A settled round is cleared away first, since the next deal may shuffle its cards back.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order);

    [[nodiscard]] RoundView view() const;
    [[nodiscard]] const RoundState& state() const { return state_; }
    [[nodiscard]] const TableRules& rules() const { return rules_; }
    [[nodiscard]] RoundPhase phase() const { return state_.phase; }
    [[nodiscard]] bool in_play() const { return state_.in_play(); }
    [[nodiscard]] const Hands& hands() const { return state_.hands; }
    /// A round must be in play.
    [[nodiscard]] const Hand& active_hand() const { return state_.hand(); }
    [[nodiscard]] Allowance left() const { return state_.left(rules_); }
    /// Hidden from the player until the round is settled.
    [[nodiscard]] const Cards& dealer_cards() const { return dealer_; }
    [[nodiscard]] Total dealer_total() const { return total_of(dealer_, rules_.dealer_counting()); }
    /// What the hands of a settled round net at a classic table, per unit bet.
    [[nodiscard]] Decimal winnings() const;
    /// The same for its insurance; 0 if none was taken.
    [[nodiscard]] Decimal insurance_winnings() const;
    /// Every card that belongs to a side's deck, wherever it now lies.
    [[nodiscard]] std::vector<Card> census(Side side) const;

    /// Whether play could have led here. Loading a save and the random playouts both ask.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const Round&) const = default;

private:
    friend struct Snapshot;
    friend class Autoplayer;

    Deck& deck(Side side) { return side == Side::Dealer && dealer_deck_ ? *dealer_deck_ : player_deck_; }
    [[nodiscard]] const Deck& deck(Side side) const {
        return side == Side::Dealer && dealer_deck_ ? *dealer_deck_ : player_deck_;
    }
    [[nodiscard]] bool is_face_down(std::size_t position) const {
        return position < 2 && !state_.dealt_to_dealer[position];
    }
    [[nodiscard]] Total dealer_total_shown() const;

    // round_dealing.cpp
    /// Tells the state which cards the player's deck holds.
    void take_stock();
    void clear_felt(EventSink events);
    /// False if there are no used cards to refill from.
    bool refill(Side side, EventSink events);
    /// What the dealer's pile is refilled from.
    [[nodiscard]] std::vector<Card> dealers_refill() const;
    void draw_for_player(EventSink events);
    void draw_for_dealer(bool face_up, EventSink events);
    /// Tells of the card that a side has just been given.
    void announce(Side side, EventSink events) const;
    void reveal_dealer(EventSink events);

    // round.cpp
    /// `deal` on a clear felt, and `play`, up to the dealer's turn.
    void open_round(EventSink events);
    void make_move(Move move, EventSink events);
    void begin_play(EventSink events);
    /// Whether the dealer looks, or shows, and has a blackjack.
    [[nodiscard]] bool peek(EventSink events) const;
    /// Deals the cards that the state awaits.
    void carry_on(EventSink events);
    /// Does nothing before its turn has come.
    void let_dealer_play(EventSink events);
    void play_dealer(EventSink events);

    TableRules rules_;
    RoundState state_;
    Deck player_deck_;
    std::optional<Deck> dealer_deck_;
    Cards dealer_;
};

}  // namespace jokerjack
