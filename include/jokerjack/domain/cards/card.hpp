#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "jokerjack/domain/core/enums.hpp"

namespace jokerjack {

enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };
constexpr auto names(Suit /*tag*/) {
    return ids("spades", "hearts", "diamonds", "clubs");
}

enum class Rank : std::uint8_t { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King };
constexpr auto names(Rank /*tag*/) {
    return ids("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");
}

/// Ace 1 to king 13.
constexpr int number_of(Rank rank) {
    return static_cast<int>(rank) + 1;
}
constexpr bool is_face(Rank rank) {
    return rank >= Rank::Jack;
}
inline constexpr EnumMap<Rank, std::uint8_t> hard_values{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10}};
/// What the rank adds to a total, with an ace as 1.
constexpr int hard_value(Rank rank) {
    return hard_values[rank];
}

/// Tells apart cards of one deck that look alike.
enum class CardId : std::uint16_t {};

/// The id of a card taken from the dealer. It is in the player's hand, but never joins the player's deck.
inline constexpr CardId borrowed{0xFFE};

/// What a trick can make of a card. The content says how each scores; a feather also adds nothing to a total.
enum class Enhancement : std::uint8_t { None, Gilded, Inked, Leaded, Crystal, Feather };
constexpr auto names(Enhancement /*tag*/) {
    return ids("none", "gilded", "inked", "leaded", "crystal", "feather");
}

constexpr bool is_red(Suit suit) {
    return suit == Suit::Hearts || suit == Suit::Diamonds;
}

// Windows' own layout would give each bit-field a word of its own, and a card would no longer be one word.
#ifdef __MINGW32__
#define JOKERJACK_SHARED_BIT_FIELDS [[gnu::gcc_struct]]
#else
#define JOKERJACK_SHARED_BIT_FIELDS
#endif

struct JOKERJACK_SHARED_BIT_FIELDS alignas(std::uint32_t) Card {
    // Not an aggregate, since GCC 12 cannot brace-initialise one whose bit-fields have default values.
    constexpr Card() : Card(Rank{}, Suit{}) {}
    constexpr Card(Rank its_rank, Suit its_suit, CardId its_id = {}, Enhancement its_enhancement = {})
        : rank(its_rank), suit(its_suit), id(its_id), enhancement(its_enhancement) {}

    Rank rank;
    Suit suit;
    CardId id : 12;
    Enhancement enhancement : 4;

    [[nodiscard]] constexpr bool looks_like(Card other) const {
        return rank == other.rank && suit == other.suit && enhancement == other.enhancement;
    }
    auto operator<=>(const Card&) const = default;
};

/// What a joker makes of a card. Whatever is not given stays as it is.
struct CardChange {
    std::optional<Rank> rank;
    std::optional<Suit> suit;
    std::optional<Enhancement> enhancement;

    [[nodiscard]] constexpr Card applied_to(Card card) const {
        return {rank.value_or(card.rank), suit.value_or(card.suit), card.id,
                enhancement.value_or(Enhancement{card.enhancement})};
    }
    bool operator==(const CardChange&) const = default;
};

/// A card as a player writes it, perhaps without its suit.
struct CardPattern {
    Rank rank{};
    std::optional<Suit> suit;

    [[nodiscard]] bool matches(Card card) const { return card.rank == rank && suit.value_or(card.suit) == card.suit; }
    bool operator==(const CardPattern&) const = default;
};

/// Reads "AS", "10h", "T♦" or "K".
std::optional<CardPattern> parse_card(std::string_view text);
/// "10H"
std::string to_string(Card card);
std::string to_string(CardPattern pattern);
/// "♥"
std::string_view sign_of(Suit suit);

}  // namespace jokerjack
