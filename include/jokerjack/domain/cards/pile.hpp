#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "jokerjack/domain/cards/hand.hpp"

namespace jokerjack {

/// A list of cards that keeps spare room past its end. So a hand can be added by one copy of a fixed size, where a
/// vector would loop over its cards, and the processor would guess the length of that loop wrongly.
class Pile {
public:
    Pile() = default;
    explicit Pile(std::span<const Card> cards) { append(cards); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    Card* begin() { return room_.data(); }
    Card* end() { return room_.data() + size_; }
    [[nodiscard]] const Card* begin() const { return room_.data(); }
    [[nodiscard]] const Card* end() const { return room_.data() + size_; }
    [[nodiscard]] std::vector<Card> to_vector() const { return {begin(), end()}; }

    void push_back(Card card) { append(std::span(&card, 1)); }
    void append(std::span<const Card> cards) {
        make_room(cards.size());
        std::copy_n(cards.data(), cards.size(), end());
        size_ += cards.size();
    }
    void append(const Cards& hand) {
        if (hand.size() > usual_hand || size_ >= full_from_) [[unlikely]]
            return append_slowly(hand);
        std::memcpy(end(), hand.begin(), usual_hand * sizeof(Card));
        size_ += hand.size();
    }
    /// Removes a card and returns it. The last one takes its place.
    Card take(std::size_t position) {
        assert(position < size_);
        // As one word, or the compiler takes the card apart into its fields and puts it together again.
        const auto card = std::bit_cast<std::uint32_t>(room_[position]);
        room_[position] = room_[--size_];
        return std::bit_cast<Card>(card);
    }
    void erase(Card card) { size_ = static_cast<std::size_t>(std::remove(begin(), end(), card) - begin()); }
    void clear() { size_ = 0; }

    friend bool operator==(const Pile& a, const Pile& b) { return std::ranges::equal(a, b); }

private:
    static constexpr std::size_t usual_hand = 8;

    void make_room(std::size_t more);
    void append_slowly(std::span<const Card> cards);

    std::vector<Card> room_;
    std::size_t size_ = 0;
    std::size_t full_from_ = 0;  ///< The size at which there is no longer room for a usual hand.
};

}  // namespace jokerjack
