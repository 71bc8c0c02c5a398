#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "jokerjack/domain/cards/hand.hpp"

// A classic table as the solver sees it. Suits and faces change nothing here, so a card is its value, 1 to 10.
namespace jokerjack::odds::classic {

inline constexpr int ace = 1;
inline constexpr int ten = 10;
inline constexpr std::array<int, ten> card_values{ace, 2, 3, 4, 5, 6, 7, 8, 9, ten};

constexpr bool make_blackjack(int first, int second) {
    return first + second == ace + ten && (first == ace || second == ace);
}

/// How many cards there are of each value, packed so that one word tells two shoes apart.
class Shoe {
public:
    Shoe() = default;
    explicit Shoe(std::span<const Card> cards) {
        for (const Card card : cards) *this = with(hard_value(card.rank));
    }

    [[nodiscard]] int count(int card) const {
        // Eight decks hold 32 of a value. The 128 tens come last, where there is room for them.
        const auto rest = counts_ >> shift(card);
        return static_cast<int>(card == ten ? rest : rest % (1U << bits_per_value));
    }
    [[nodiscard]] double chance(int card) const { return static_cast<double>(count(card)) / size_; }
    [[nodiscard]] int size() const { return size_; }
    /// All the values added up.
    [[nodiscard]] int pips() const { return pips_; }
    [[nodiscard]] std::uint64_t key() const { return counts_; }

    [[nodiscard]] Shoe with(int card) const { return {counts_ + unit(card), size_ + 1, pips_ + card}; }
    [[nodiscard]] Shoe without(int card) const { return {counts_ - unit(card), size_ - 1, pips_ - card}; }

private:
    static constexpr unsigned bits_per_value = 6;
    static constexpr unsigned shift(int card) { return static_cast<unsigned>(card - ace) * bits_per_value; }
    static constexpr std::uint64_t unit(int card) { return std::uint64_t{1} << shift(card); }

    Shoe(std::uint64_t counts, int size, int pips) : counts_(counts), size_(size), pips_(pips) {}

    std::uint64_t counts_ = 0;
    int size_ = 0;
    int pips_ = 0;
};

/// All that the rules need to know of some cards.
struct Sum {
    std::uint8_t hard = 0;
    bool has_ace = false;  ///< Forgotten once an ace can only count 1, so that more positions are alike.
    std::uint8_t cards = 0;
    bool cannot_double = false;  ///< Whatever its total: for want of money, or since it was split.

    [[nodiscard]] constexpr Sum plus(int card) const {
        return {static_cast<std::uint8_t>(hard + card), (has_ace || card == ace) && hard + card + 10 <= twenty_one,
                static_cast<std::uint8_t>(cards + 1), cannot_double};
    }
    [[nodiscard]] constexpr Total total(bool soft_aces) const {
        const bool soft = soft_aces && has_ace;
        return {soft ? hard + 10 : hard, soft, bust()};
    }
    [[nodiscard]] constexpr bool bust() const { return hard > twenty_one; }
    /// Six bits, of the total alone.
    [[nodiscard]] constexpr std::uint32_t key() const { return hard * 2U + (has_ace ? 1U : 0U); }
};

/// The values that the hole card may have. Where no card is face down, its only member is 0.
class Holes {
public:
    static constexpr Holes face_up() { return Holes(1U); }
    static constexpr Holes any() { return Holes((2U << unsigned{ten}) - 2U); }

    [[nodiscard]] constexpr bool contains(int card) const { return (bits_ & bit(card)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool hidden() const { return !contains(0); }
    [[nodiscard]] constexpr Holes without(Holes others) const { return Holes(bits_ & ~unsigned{others.bits_}); }
    [[nodiscard]] constexpr Holes just(int card) const { return Holes(bits_ & bit(card)); }
    template <class Test>
    [[nodiscard]] constexpr Holes where(Test test) const {
        if (!hidden()) return Holes(test(0) ? 1U : 0U);
        unsigned passed = 0;
        for (const int card : card_values) passed |= contains(card) && test(card) ? bit(card) : 0U;
        return Holes(passed);
    }
    /// Eleven bits.
    [[nodiscard]] constexpr std::uint32_t key() const { return bits_; }

private:
    constexpr explicit Holes(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
    static constexpr unsigned bit(int card) { return 1U << static_cast<unsigned>(card); }

    std::uint16_t bits_;
};

/// Everything but the player's hand.
///
/// Unseen cards may be dealt in any order, so the solver deals the hole card last. A value at a table is
/// therefore weighted: it counts only the deals whose hole card turns out to be one of `holes`. Weighted
/// values add up and compare like plain ones, and dividing by `weight()` makes one plain.
struct Table {
    Shoe shoe;                      ///< The unseen cards, with the hole card.
    Sum dealer;                     ///< Of the dealer's known cards.
    std::uint8_t dealer_cards = 0;  ///< How many are known; more than three count as three.
    bool refilled = false;
    Holes holes = Holes::face_up();

    [[nodiscard]] double weight() const {
        if (!holes.hidden()) return 1.0;
        // Seldom is more than one value ruled out.
        int possible = shoe.size();
        for (unsigned out = Holes::any().without(holes).key(); out != 0; out &= out - 1) {
            possible -= shoe.count(std::countr_zero(out));
        }
        return possible == 0 ? 0.0 : static_cast<double>(possible) / shoe.size();
    }
    [[nodiscard]] int cards_to_draw() const { return shoe.size() - (holes.hidden() ? 1 : 0); }
    /// The hole cards with which the dealer holds just an ace and a ten.
    [[nodiscard]] Holes blackjack_holes() const {
        const int hole = ace + ten - dealer.hard;
        const bool makes_one = dealer_cards == (holes.hidden() ? 1 : 2) && (dealer.has_ace || hole == ace);
        return makes_one && hole >= 0 ? holes.just(hole) : holes.without(holes);
    }
    /// Those deals of this table in which the dealer has no blackjack.
    [[nodiscard]] Table without_blackjack() const { return given(holes.without(blackjack_holes())); }

    [[nodiscard]] Table without(int card) const { return {shoe.without(card), dealer, dealer_cards, refilled, holes}; }
    [[nodiscard]] Table given(Holes possible) const { return {shoe, dealer, dealer_cards, refilled, possible}; }
    [[nodiscard]] Table dealer_takes(int card) const {
        const auto known = static_cast<std::uint8_t>(dealer_cards < 3 ? dealer_cards + 1 : 3);
        return {shoe.without(card), dealer.plus(card), known, refilled, holes};
    }
    [[nodiscard]] Table hole_turned(int card) const { return dealer_takes(card).given(Holes::face_up()); }
};

/// A hand, and the table that it is played at.
struct Spot {
    Sum hand;
    Table table;
};

}  // namespace jokerjack::odds::classic
