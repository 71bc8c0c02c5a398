#pragma once

#include <cstdint>

#include "jokerjack/domain/cards/hand.hpp"

namespace jokerjack {

enum class Side : std::uint8_t { Player, Dealer };
constexpr auto names(Side /*tag*/) {
    return ids("player", "dealer");
}

enum class Outcome : std::uint8_t { Win, Push, Loss, Bust };
constexpr auto names(Outcome /*tag*/) {
    return ids("win", "push", "loss", "bust");
}

/// Why a hand ended as it did.
enum class Cause : std::uint8_t {
    Higher,
    Lower,
    Tie,
    TieWon,
    TieLost,
    PlayerBust,
    BothBust,
    DealerBust,
    TwentyOne,
    Blackjack,
    DealerBlackjack,
    BothBlackjack,
    Surrendered,
    HighEnough,
    ManyCards,
};
constexpr auto names(Cause /*tag*/) {
    return ids("higher", "lower", "tie", "tie-won", "tie-lost", "player-bust", "both-bust", "dealer-bust", "twenty-one",
               "blackjack", "dealer-blackjack", "both-blackjack", "surrendered", "high-enough", "many-cards");
}

struct HandResult {
    Outcome outcome{};
    Cause cause{};
    int player_total = 0;
    int dealer_total = 0;

    bool operator==(const HandResult&) const = default;
};

/// One of the player's hands. The alignment rounds its size to 128 bytes, so that finding one takes just a shift.
struct alignas(8) Hand {
    Cards cards;
    Total total;
    bool untouched = true;  ///< Nothing has been added to or taken from the cards first dealt.
    bool doubled = false;
    bool from_split = false;
    bool surrendered = false;
    std::optional<HandResult> result;

    [[nodiscard]] int stakes() const { return doubled ? 2 : 1; }
    /// These two change the hand otherwise than by dealing it.
    void add(Card card, Counting counting) {
        cards.push_back(card);
        total = total_of(cards, counting);
        untouched = false;
    }
    Card remove(std::size_t position, Counting counting) {
        const Card card = cards.take(position);
        total = total_of(cards, counting);
        untouched = false;
        return card;
    }
    /// Makes this equal to a new hand, without wiping the room for its cards.
    void reset() {
        cards.clear();
        total = {};
        untouched = true;
        doubled = from_split = surrendered = false;
        result.reset();
    }
    bool operator==(const Hand&) const = default;
};

/// Hands won by each side of a classic table.
struct Tally {
    int player_wins = 0;
    int dealer_wins = 0;
    int pushes = 0;

    bool operator==(const Tally&) const = default;
};

}  // namespace jokerjack
