#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/events.hpp"
#include "jokerjack/domain/round/round_view.hpp"

namespace jokerjack {

/// The blackjack engine behind every table: the decks, the cards on the felt, and whose turn it is.
/// It knows nothing of what a round is played for; its owner adds bets or scores.
class Round {
public:
    Round() = default;
    /// Without a deck of their own, the dealer draws from the player's.
    Round(const TableRules& rules, Deck player_deck, std::optional<Deck> dealer_deck = std::nullopt);

    /// Clears the felt and deals. No round may be in play.
    void deal(EventSink events);
    [[nodiscard]] Verdict check(Move move) const;
    /// The move must have passed `check`.
    void play(Move move, EventSink events);
    /// Takes effect at once, in the middle of a hand too.
    void change_rules(const TableRules& rules, EventSink events);
    /// Tricks work on the hand in play through these, and must end with `change_rules`, which plays on from there.
    void replace_card(std::size_t position, Card card, EventSink events);
    void destroy_card(std::size_t position, EventSink events);
    void conjure_card(Card card, EventSink events);
    void redeal(EventSink events);
    void reveal_dealer(EventSink events);

    void add_to_deck(Card card, EventSink events);
    /// More discards, at this table only.
    void grant_discards(int discards) { discards_used_ = std::min(discards_used_, rules_.discards) - discards; }
    /// Whether the hand in play can take another card.
    [[nodiscard]] Verdict check_room() const;
    [[nodiscard]] bool can_draw(Side side) const { return !deck(side).empty() || !deck(side).used().empty(); }
    [[nodiscard]] bool hides_a_card() const { return !face_down_.empty(); }

    /// See Deck::stack. A settled round is cleared away first, since the next deal may shuffle its cards back.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order);

    [[nodiscard]] RoundView view() const;
    /// Every move that names something present, allowed or not.
    [[nodiscard]] std::vector<Move> candidate_moves() const;
    [[nodiscard]] const TableRules& rules() const { return rules_; }
    [[nodiscard]] RoundPhase phase() const { return phase_; }
    [[nodiscard]] bool in_play() const { return phase_ == RoundPhase::Insurance || phase_ == RoundPhase::Playing; }
    [[nodiscard]] const Hands& hands() const { return hands_; }
    /// A round must be in play.
    [[nodiscard]] const Hand& active_hand() const { return hands_[active_]; }
    [[nodiscard]] bool insured() const { return insured_; }
    [[nodiscard]] int discards_left() const { return std::max(0, rules_.discards - discards_used_); }
    /// Hidden from the player until the round is settled.
    [[nodiscard]] const Cards& dealer_cards() const { return dealer_; }
    /// Every card that belongs to a side's deck, wherever it now lies.
    [[nodiscard]] std::vector<Card> census(Side side) const;

    /// Whether play could have led here. Loading a save and the random playouts both ask.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const Round&) const = default;

private:
    friend struct Snapshot;

    Deck& deck(Side side) { return side == Side::Dealer && dealer_deck_ ? *dealer_deck_ : player_deck_; }
    [[nodiscard]] const Deck& deck(Side side) const {
        return side == Side::Dealer && dealer_deck_ ? *dealer_deck_ : player_deck_;
    }

    [[nodiscard]] Total dealer_total() const { return total_of(dealer_, rules_.dealer_counting()); }
    [[nodiscard]] Total dealer_total_shown() const;

    // round_checks.cpp

    [[nodiscard]] Verdict check_draw() const;
    [[nodiscard]] Verdict check_first_two() const;
    [[nodiscard]] Verdict check_double() const;
    [[nodiscard]] Verdict check_split() const;
    [[nodiscard]] Verdict check_removal(Move move) const;
    [[nodiscard]] Verdict check_take() const;
    [[nodiscard]] bool can_save_bust() const;

    // round_dealing.cpp
    void clear_felt(EventSink events);
    void shuffle(Side side, EventSink events);
    /// False if there are no used cards to refill from.
    bool refill(Side side, EventSink events);
    void give_player(Card card, bool from_sleeve, EventSink events);
    void draw_for_player(EventSink events);
    void draw_for_dealer(bool face_up, EventSink events);
    /// Tells of the card that a side has just been given.
    void announce(Side side, bool from_sleeve, EventSink events) const;
    void remove_card(Move move, EventSink events);
    void split(EventSink events);
    void take_dealer_card(EventSink events);
    /// Puts a card that has left the player's hand on the used pile, unless it was the dealer's.
    void put_away(Card card) {
        if (card.id != borrowed) player_deck_.put_used(card);
    }
    void recount(Hand& hand) const { hand.total = total_of(hand.cards, rules_.player_counting()); }

    // round.cpp
    void begin_play(EventSink events);
    [[nodiscard]] bool stays_by_itself(const Hand& hand) const;
    [[nodiscard]] bool awaits_dealer(const Hand& hand) const;
    void after_hand_changed(EventSink events);
    void finish_hand(EventSink events);
    void start_next_hand(EventSink events);
    void settle(EventSink events);

    TableRules rules_;
    Deck player_deck_;
    std::optional<Deck> dealer_deck_;
    RoundPhase phase_ = RoundPhase::Idle;
    Hands hands_;
    std::size_t active_ = 0;
    Cards dealer_;
    CardSet face_down_;
    std::optional<Card> sleeve_;
    bool sleeved_this_round_ = false;
    bool insured_ = false;
    int discards_used_ = 0;
};

}  // namespace jokerjack
