#pragma once

#include <cstdint>

#include "jokerjack/domain/cards/hand.hpp"
#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack {

enum class Mode : std::uint8_t { Classic, Run };
constexpr auto names(Mode /*tag*/) {
    return ids("classic", "run");
}

/// What the player's reaching 21 does.
enum class TwentyOneRule : std::uint8_t { Ordinary, Stays, Wins, WinsAtOnce };
constexpr auto names(TwentyOneRule /*tag*/) {
    return ids("ordinary", "stays", "wins", "wins-at-once");
}

enum class DoubleRule : std::uint8_t { Any, NineToEleven, TenToEleven, Never, NineToTen };
constexpr auto names(DoubleRule /*tag*/) {
    return ids("any", "9-11", "10-11", "none", "9-10");
}

enum class TieRule : std::uint8_t { Push, Player, Dealer };
constexpr auto names(TieRule /*tag*/) {
    return ids("push", "player", "dealer");
}

enum class ScoringCards : std::uint8_t { All, Ranking, NoFaces, NoRed };
constexpr auto names(ScoringCards /*tag*/) {
    return ids("all", "ranking", "no-faces", "no-red");
}

/// One more than the suit or rank, and 0 for none.
enum class SuitOrNone : std::uint8_t {};
enum class RankOrNone : std::uint8_t {};
template <class E>
constexpr auto none_or_names() {
    std::array<std::string_view, names_of<E>.size() + 1> listed{"none"};
    std::ranges::copy(names_of<E>, listed.begin() + 1);
    return listed;
}
constexpr auto names(SuitOrNone /*tag*/) {
    return none_or_names<Suit>();
}
constexpr auto names(RankOrNone /*tag*/) {
    return none_or_names<Rank>();
}

// Everything that makes one table differ from another, grouped by who reads it. Table files set these options, and
// jokers and bosses bend them. docs/tables.md describes each, and options.cpp has its key and range.

/// How a round is dealt, played and judged.
struct RoundRules {
    Mode mode = Mode::Classic;

    int decks = 1;
    int ranks = 13;
    int suits = 4;
    Decimal penetration;

    bool soft_aces = true;
    int bust_limit = twenty_one;  ///< The player's.
    int dealer_limit = twenty_one;
    int face_value = 10;   ///< In the player's hand.
    int wins_from = 0;     ///< A total that wins whatever the dealer has; 0 for none.
    int cards_to_win = 0;  ///< Likewise a number of cards.
    TwentyOneRule on_21 = TwentyOneRule::Ordinary;
    bool naturals = false;  ///< A blackjack beats every other hand and ends the round.
    TieRule ties = TieRule::Push;

    bool up_card = true;
    bool hole_card = true;
    bool peek = false;
    int dealer_stays_on = 17;
    bool hit_soft_17 = false;
    bool dealer_draws_on_hit = false;

    int max_cards = Cards::capacity;
    DoubleRule doubling = DoubleRule::Never;
    bool double_after_split = true;
    bool double_any_time = false;
    bool free_double = false;
    int max_hands = 1;
    bool split_unlike = false;
    bool split_hands_are_new = false;  ///< Split aces play on, and a half may be a blackjack.
    bool free_split = false;
    bool resplit_aces = false;
    bool hit_split_aces = false;
    bool surrender = false;
    bool early_surrender = false;  ///< Before the peek.
    bool insurance = false;

    int hands = 1;
    int discards = 0;
    int discard_from = 3;
    bool sleeve = false;
    bool take = false;
    bool next_card_shown = false;

    [[nodiscard]] constexpr Counting player_counting() const { return {soft_aces, bust_limit, face_value}; }
    [[nodiscard]] constexpr Counting dealer_counting() const { return {soft_aces, dealer_limit}; }
    bool operator==(const RoundRules&) const = default;
};

/// What a classic table pays.
struct BetRules {
    bool bets = false;
    Decimal natural_pays = one;
    bool original_bets_only = false;  ///< A dealer's blackjack takes no doubled or split bet.
    int min_bet = 1;
    int max_bet = 0;  ///< 0 for none.

    bool operator==(const BetRules&) const = default;
};

/// How a run ranks and scores a hand.
struct ScoringRules {
    ScoringCards scoring_cards = ScoringCards::All;
    SuitOrNone silenced_suit{};
    RankOrNone silenced_rank{};
    Decimal win_scores;
    Decimal dealer_bust_bonus;  ///< Added to `win_scores`.
    Decimal push_scores;
    Decimal loss_scores;
    Decimal bust_scores;
    int charlie_cards = 5;
    bool flush_by_colour = false;
    bool straight_gaps = false;
    bool faces_match = false;
    bool lessons_count = true;
    bool ornaments_count = true;  ///< Enhancements and finishes add to a score.
    int silenced_jokers = 0;

    bool operator==(const ScoringRules&) const = default;
};

/// What a run asks at each table, and what it pays.
struct RunRules {
    int starting_money = 0;
    int target_percent = 100;
    int target_growth_percent = 0;
    int extra_pay = 0;
    int extra_interest = 0;
    int discard_pay = 0;
    int usual_table_percent = 0;  ///< That targets rise by, each time the usual door is chosen.
    int rent = 2;                 ///< For each rented joker, at each table.

    bool operator==(const RunRules&) const = default;
};

/// What the shop offers and asks, and how much of it the player can hold.
struct ShopRules {
    int joker_slots = 0;
    int trick_slots = 0;
    int discount = 0;
    int reroll_discount = 0;
    int extra_prizes = 0;
    int lesson_levels = 1;
    int rarity_boost = 1;
    int finish_boost = 1;
    int extra_picks = 0;
    /// Of the jokers offered, so many in a hundred come on each term.
    int bolted_percent = 0;
    int worn_percent = 0;
    int rented_percent = 0;
    int worn_tables = 6;  ///< That a worn joker lasts.

    bool operator==(const ShopRules&) const = default;
};

struct TableRules : RoundRules, BetRules, ScoringRules, RunRules, ShopRules {
    bool operator==(const TableRules&) const = default;
};

inline constexpr int most_split_hands = 8;
inline constexpr int most_joker_slots = 7;
/// With those that take no slot.
inline constexpr int most_jokers = 10;
inline constexpr int most_trick_slots = 4;
inline constexpr int most_worn_tables = 24;
inline constexpr int highest_dealer_limit = 25;

/// A number of hands and of discards.
struct Allowance {
    int hands = 0;
    int discards = 0;

    friend Allowance operator+(Allowance a, Allowance b) { return {a.hands + b.hands, a.discards + b.discards}; }
    friend Allowance operator-(Allowance a, Allowance b) { return {a.hands - b.hands, a.discards - b.discards}; }
    bool operator==(const Allowance&) const = default;
};

}  // namespace jokerjack
