#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "jokerjack/domain/core/enums.hpp"
#include "jokerjack/domain/core/numbers.hpp"

// The only way into a game. A command is applied at once, or refused and changes nothing.
namespace jokerjack {

enum class Action : std::uint8_t {
    Hit,
    Stay,
    Double,
    Split,
    Surrender,
    Insure,
    Decline,
    Discard,
    Sleeve,
    Unsleeve,
    Take
};
constexpr auto names(Action /*tag*/) {
    return ids("hit", "stay", "double", "split", "surrender", "insure", "decline", "discard", "sleeve", "unsleeve",
               "take");
}
constexpr bool names_a_card(Action action) {
    return action == Action::Discard || action == Action::Sleeve;
}

/// A move within a round.
struct Move {
    Action action{};
    std::size_t card = 0;  ///< A position in the hand, for the actions that name a card.
    bool operator==(const Move&) const = default;
};

struct Deal {
    bool operator==(const Deal&) const = default;
};
struct PlaceBet {
    Decimal amount;
    bool operator==(const PlaceBet&) const = default;
};
struct NewBankroll {
    bool operator==(const NewBankroll&) const = default;
};
/// Takes a cleared table's pay and enters the shop.
struct Collect {
    bool operator==(const Collect&) const = default;
};
enum class Shelf : std::uint8_t { Joker, Lesson, Trick, Perk, Pack };
constexpr auto names(Shelf /*tag*/) {
    return ids("jokers", "lesson", "trick", "perk", "pack");
}
/// Buys the ware in one place of the shop.
struct Buy {
    std::size_t offer = 0;
    Shelf shelf = Shelf::Joker;
    bool operator==(const Buy&) const = default;
};
/// With a full rack: sells a joker, and buys one from the shelf.
struct Swap {
    std::size_t offer = 0;
    std::size_t slot = 0;
    bool operator==(const Swap&) const = default;
};
/// Pays to take one of the cards laid out in the shop out of the deck.
struct RemoveCard {
    std::size_t card = 0;
    bool operator==(const RemoveCard&) const = default;
};
struct Reroll {
    bool operator==(const Reroll&) const = default;
};
struct Sell {
    std::size_t slot = 0;
    bool operator==(const Sell&) const = default;
};
struct Reorder {
    std::size_t from = 0;
    std::size_t to = 0;
    bool operator==(const Reorder&) const = default;
};
enum class Door : std::uint8_t { Usual, High };
constexpr auto names(Door /*tag*/) {
    return ids("usual", "high");
}
struct NextTable {
    Door door = Door::Usual;
    bool operator==(const NextTable&) const = default;
};
/// Pays for another boss in place of this ante's.
struct ChangeBoss {
    bool operator==(const ChangeBoss&) const = default;
};
/// Plays on after winning the run.
struct GoEndless {
    bool operator==(const GoEndless&) const = default;
};

/// Takes one prize from the open pack.
struct Pick {
    std::size_t prize = 0;
    bool operator==(const Pick&) const = default;
};
/// Closes the open pack and takes nothing.
struct SkipPack {
    bool operator==(const SkipPack&) const = default;
};
struct UseTrick {
    std::size_t slot = 0;
    std::optional<std::size_t> card;  ///< In the hand, or among the cards laid out in the shop.
    bool operator==(const UseTrick&) const = default;
};
struct SellTrick {
    std::size_t slot = 0;
    bool operator==(const SellTrick&) const = default;
};

using Command = std::variant<Move, Deal, PlaceBet, NewBankroll, Collect, Buy, Reroll, Sell, Reorder, NextTable,
                             GoEndless, Pick, SkipPack, UseTrick, SellTrick, Swap, RemoveCard, ChangeBoss>;

enum class Reason : std::uint8_t {
    NotAtThisTable,
    NoHandInPlay,
    HandInPlay,
    NotInShop,
    NotNow,
    RunOver,
    InsuranceFirst,
    NoInsuranceOffered,
    HandIsBust,
    HandIsFull,
    NoCardToDraw,
    FirstTwoCardsOnly,
    DoubleTotal,
    NotAfterSplit,
    UnequalCards,
    TooManyHands,
    NoSpareHand,
    TooFewCards,
    NoDiscards,
    NoSuchCard,
    NoSleeve,
    SleeveFull,
    SleeveEmpty,
    SleeveUsed,
    NotEnoughMoney,
    NotEnoughBankroll,
    BetNeeded,
    BetTooSmall,
    BetNotWhole,
    BetOverBankroll,
    StillSolvent,
    NothingOnOffer,
    NoFreeSlot,
    NoSuchJoker,
    LastHandNeeded,
    Watching,
    NoTaking,
    NoUpCard,
    PackIsOpen,
    NoPackOpen,
    NoFreeTrickSlot,
    NoSuchTrick,
    CardNeeded,
    NoCardNeeded,
    BorrowedCard,
    ChangesNothing,
    DeckTooSmall,
    DeckTooLarge,
    RackHasRoom,
    NoHighTable,
    NoOtherBoss,
    JokerIsBolted,
    BetOverLimit,
    OneCardToSplitAce,
    DoubleNineOrTen,
};
constexpr auto names(Reason /*tag*/) {
    return ids("not-at-this-table", "no-hand-in-play", "hand-in-play", "not-in-shop", "not-now", "run-over",
               "insurance-first", "no-insurance-offered", "hand-is-bust", "hand-is-full", "no-card-to-draw",
               "first-two-cards-only", "double-total", "not-after-split", "unequal-cards", "too-many-hands",
               "no-spare-hand", "too-few-cards", "no-discards", "no-such-card", "no-sleeve", "sleeve-full",
               "sleeve-empty", "sleeve-used", "not-enough-money", "not-enough-bankroll", "bet-needed", "bet-too-small",
               "bet-not-whole", "bet-over-bankroll", "still-solvent", "nothing-on-offer", "no-free-slot",
               "no-such-joker", "last-hand-needed", "watching", "no-taking", "no-up-card", "pack-is-open",
               "no-pack-open", "no-free-trick-slot", "no-such-trick", "card-needed", "no-card-needed", "borrowed-card",
               "changes-nothing", "deck-too-small", "deck-too-large", "rack-has-room", "no-high-table", "no-other-boss",
               "joker-is-bolted", "bet-over-limit", "one-card-to-split-ace", "double-nine-or-ten");
}

/// Why a command cannot be applied: a code, so that each front end words it in its own language.
struct Refusal {
    Reason reason{};
    Decimal amount;  ///< The price, limit or total that the reason speaks of.
};

/// Whether a command is allowed, and if not, why.
class Verdict {
public:
    Verdict() = default;
    Verdict(Refusal refusal) : refusal_(refusal) {}

    [[nodiscard]] bool allowed() const { return !refusal_; }
    [[nodiscard]] bool refused() const { return refusal_.has_value(); }
    /// It must have been refused.
    [[nodiscard]] const Refusal& refusal() const { return *refusal_; }
    [[nodiscard]] bool is(Reason reason) const { return refusal_ && refusal_->reason == reason; }

private:
    std::optional<Refusal> refusal_;
};

inline Verdict allow() {
    return {};
}
inline Verdict refuse(Reason reason, std::int64_t amount = 0) {
    return Refusal{reason, Decimal::whole(amount)};
}

}  // namespace jokerjack
