#pragma once

#include <span>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/history.hpp"

// What a lost run has to teach, from the facts of that run alone.
namespace jokerjack::game {

/// In the order in which they are told: what a player can most easily put right comes first.
enum class Shortcoming : std::uint8_t {
    EmptySlots,
    MoneyUnspent,
    JokerOrder,
    TricksUnused,
    HighTable,
    NoMultiplier,
    Busts,
    DiscardsUnused,
    Boss,
    NoLessons,
    PlainTotals,
    NoneFound,
};
constexpr auto names(Shortcoming /*tag*/) {
    return ids("empty-slots", "money-unspent", "joker-order", "tricks-unused", "high-table", "no-multiplier", "busts",
               "discards-unused", "boss", "no-lessons", "plain-totals", "none-found");
}

struct Takeaway {
    Shortcoming shortcoming{};
    RichText fact;    ///< "You still held $27."
    RichText advice;  ///< What to try next.
};

struct Debrief {
    static constexpr std::size_t most_takeaways = 3;

    RichText shortfall;               ///< "1,240 short"
    RichText opponent;                ///< "Against The Veil"
    std::vector<Takeaway> takeaways;  ///< Empty only if the target was past the largest score.
};

/// `hands` are all those of the run. Without them, as in a replay, what depends on them goes unsaid.
Debrief debrief(const RunView& lost, std::span<const storage::PlayedHand> hands, const Wording& words);

}  // namespace jokerjack::game
