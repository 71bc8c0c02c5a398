#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/odds/key_table.hpp"

namespace jokerjack::odds::run {

inline constexpr std::size_t plain_faces = names_of<Rank>.size() * names_of<Suit>.size();
inline constexpr std::size_t card_faces = plain_faces * names_of<Enhancement>.size();

constexpr std::size_t face_of(Card card) {
    return index_of(card.enhancement) * plain_faces + index_of(card.rank) * names_of<Suit>.size() + index_of(card.suit);
}

/// One for each card, and then one for each rank. Added up, they make the key of a set.
inline constexpr auto card_keys = [] {
    std::array<Key, card_faces + names_of<Rank>.size()> keys{};
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = extend(0, i);
    return keys;
}();

constexpr Key key_of_card(Card card) {
    return card_keys[face_of(card)];
}
constexpr Key key_of_rank(Rank rank) {
    return card_keys[card_faces + index_of(rank)];
}

/// The same for the same cards in any order.
Key key_of_cards(std::span<const Card> cards);
Key key_of_cards_in_order(std::span<const Card> cards);

/// Cards in no order, counted by rank, suit and enhancement.
class Pile {
public:
    Pile() = default;
    explicit Pile(std::span<const Card> cards);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int copies(Card card) const { return copies_[face_of(card)]; }
    [[nodiscard]] Key key() const { return key_; }
    /// Those that it has held at any time.
    [[nodiscard]] SmallSet<Enhancement> enhancements() const { return enhancements_; }
    void add(Card card);
    void remove(Card card);

private:
    std::array<std::uint8_t, card_faces> copies_{};
    int size_ = 0;
    SmallSet<Enhancement> enhancements_;
    Key key_ = 0;
};

/// Marks a card that the search has drawn, as against one that the player really holds.
inline constexpr CardId imagined{0xFFF};

using Moves = FixedList<Move, 2 * Cards::capacity + names_of<Action>.size()>;

/// The player's side of a round as the player knows it. Round cannot serve a search: it holds the secrets,
/// and draws one card where a search must try each.
struct Position {
    explicit Position(const RunView& view);

    [[nodiscard]] bool allows(Action action) const;
    /// Stay comes first.
    [[nodiscard]] Moves legal_moves() const;
    /// The hand has ended by itself.
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool can_remove_later() const { return left.discards > 0 || (rules->sleeve && !sleeve_used); }
    [[nodiscard]] int imagined_cards() const;

    /// Plays a move but for the card that it draws. After a split, the first half is in play.
    void begin(Move move);
    void refill_if_empty();
    void draw(Card card);

    const TableRules* rules;
    Hand hand;
    Allowance left;
    int hands_on_felt;
    Pile pile;
    Pile used;
    std::optional<Card> next;  ///< It is still counted in the pile.
    std::optional<Card> sleeve;
    bool sleeve_used;

private:
    [[nodiscard]] bool has_room() const { return !hand.total.bust && std::ssize(hand.cards) < rules->max_cards; }
    [[nodiscard]] bool can_draw() const { return has_room() && pile.size() + used.size() > 0; }
    [[nodiscard]] bool can_afford(Action action) const;
    [[nodiscard]] bool holds_first_two() const { return hand.untouched && hand.cards.size() == 2; }
    [[nodiscard]] bool can_double() const;
    [[nodiscard]] bool can_split() const;
};

}  // namespace jokerjack::odds::run
