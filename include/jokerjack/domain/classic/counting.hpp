#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "jokerjack/domain/round/round_view.hpp"

// Card counting: a system, the count that it gives, and the bets that follow. docs/counting.md describes them.
namespace jokerjack {

inline constexpr int cards_in_a_deck = 52;
/// No step of a ramp lies further from zero.
inline constexpr int widest_count = 99;

struct CountSystem {
    static constexpr int largest_tag = 10;
    /// So that the count of eight decks starts within `widest_count`.
    static constexpr int largest_imbalance = 12;

    std::string id;
    std::string name;
    std::array<int, 10> tags{};  ///< By the card's value, from the ace to the tens.

    [[nodiscard]] int tag(Rank rank) const { return tags[static_cast<std::size_t>(hard_value(rank) - 1)]; }
    [[nodiscard]] int sum_of(std::span<const Card> cards) const;
    /// What the tags of 52 cards add up to.
    [[nodiscard]] int imbalance() const;
    /// A balanced system is played by the true count, and any other by the running count.
    [[nodiscard]] bool is_balanced() const { return imbalance() == 0; }
    /// The running count after a shuffle: 0 if balanced, and for KO 4 - 4 × decks.
    [[nodiscard]] int initial_count(int decks) const { return imbalance() * (1 - decks); }
    /// The count that bets and indices go by.
    [[nodiscard]] int playing_count(int running, int cards_unseen) const;

    bool operator==(const CountSystem&) const = default;
};

constexpr double decks_left(int cards_unseen) {
    return static_cast<double>(cards_unseen) / cards_in_a_deck;
}

/// The running count for each deck left, rounded down: -0.5 is -1, and 2.9 is 2.
constexpr int true_count(int running, int cards_unseen) {
    const int cards = std::max(cards_unseen, 1);
    const int scaled = running * cards_in_a_deck;
    return scaled / cards - (scaled % cards < 0 ? 1 : 0);
}

struct ShoeCount {
    int running = 0;
    int cards_unseen = 0;  ///< With a face-down card.
    int playing = 0;       ///< See CountSystem::playing_count.

    bool operator==(const ShoeCount&) const = default;
};

/// Of every card shown since the shuffle, those on the felt included.
ShoeCount count_of(const CountSystem& system, const RoundView& view);

/// How many units to bet at each count. A unit is the table's least bet.
struct Ramp {
    static constexpr int most_units = 1'000'000;

    struct Step {
        int count = 0;  ///< From here up to the next step.
        int units = 1;

        bool operator==(const Step&) const = default;
    };
    std::vector<Step> steps;  ///< By rising count. Below the first the bet is 1.

    [[nodiscard]] int units_at(int count) const;
    /// The same, but no more than the table takes.
    [[nodiscard]] double units_at(int count, const BetRules& table) const;

    bool operator==(const Ramp&) const = default;
};

enum class RampFault : std::uint8_t { Empty, NotAStep, CountOutOfRange, UnitsOutOfRange, CountRepeats, CountFalls };
constexpr auto names(RampFault /*tag*/) {
    return ids("empty", "not-a-step", "count-out-of-range", "units-out-of-range", "count-repeats", "count-falls");
}

struct RampRefusal {
    RampFault fault{};
    std::string step;  ///< As typed.
};

/// Reads "1:1,2:4,3:8".
std::variant<Ramp, RampRefusal> parse_ramp(std::string_view text);
std::string to_string(const Ramp& ramp);

}  // namespace jokerjack
