#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"

// Feats only watch a run, and never change it. So they are no part of its content.
namespace jokerjack {

/// The `unlock_at` of a joker or deck that no number of tables opens, because a feat does.
inline constexpr int opened_by_feat = RunSetup::everything_unlocked;

/// What a feat can watch for.
enum class Deed : std::uint8_t {
    Move,  ///< Any at all, for a feat about what is held.
    Hand,
    Card,
    Discard,
    Table,
    HighTable,
    Boss,
    Win,
    Purchase,
    Sale,
    Reroll,
    Joker,
    Trick,
    Lesson,
};
constexpr auto names(Deed /*tag*/) {
    return ids("move", "hand", "card", "discard", "table-cleared", "high-table-cleared", "boss-cleared", "run-won",
               "purchase", "sale", "reroll", "joker-gained", "trick", "lesson");
}

/// How much one deed is worth.
enum class Gauge : std::uint8_t { Once, Score, CardCount, TimesTarget, Money, MissingCards, EnhancedCards };
constexpr auto names(Gauge /*tag*/) {
    return ids("once", "score", "cards", "times-target", "money", "missing-cards", "enhanced-cards");
}

/// How long deeds add up before the count starts again.
enum class Stretch : std::uint8_t { Deed, Table, Run, Ever };
constexpr auto names(Stretch /*tag*/) {
    return ids("deed", "table", "run", "ever");
}

struct DeedPattern {
    Deed deed{};
    Condition condition;  ///< Of the hand that was scored, or that cleared the table.
};

struct FeatSpec {
    std::string id;
    DeedPattern counts;
    Gauge gauge = Gauge::Once;
    Stretch within = Stretch::Deed;
    int goal = 1;
    bool in_a_row = false;               ///< The same deed without the condition starts the count again.
    std::optional<DeedPattern> without;  ///< After this, nothing counts until the next table or run.
    std::vector<std::string> jokers;     ///< The ids of those that it opens, as are `decks`.
    std::vector<std::string> decks;
};

using Feats = std::vector<FeatSpec>;

/// How a feat that is not yet done stands.
struct FeatTally {
    int now = 0;
    int best = 0;
    bool unspoiled = false;  ///< The whole stretch so far has been watched, and `without` has not happened.

    bool operator==(const FeatTally&) const = default;
};

/// A move that has just been made.
struct MoveMade {
    const Command& command;
    TableProgress before;
    const RunView& after;
    std::span<const Event> events;
};

/// One player's way through the feats.
struct FeatLog {
    std::vector<std::string> done;             ///< In the order in which they were.
    std::map<std::string, FeatTally> tallies;  ///< Only those that have something to keep.

    [[nodiscard]] bool is_done(const FeatSpec& feat) const;
    /// The nearest that the player has come, up to the goal.
    [[nodiscard]] int reached(const FeatSpec& feat) const;
    [[nodiscard]] double share(const FeatSpec& feat) const { return static_cast<double>(reached(feat)) / feat.goal; }
    /// Of those not done, the one with the largest share, and the first of any that tie. Null if all are done.
    [[nodiscard]] const FeatSpec* nearest(const Feats& feats) const;

    void begin_run(const Feats& feats);
    /// Returns the feats that the move has done.
    std::vector<const FeatSpec*> follow(const Feats& feats, const MoveMade& move);

    bool operator==(const FeatLog&) const = default;
};

}  // namespace jokerjack
