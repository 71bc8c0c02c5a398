#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "jokerjack/bots/run_bot.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack::bots {

inline constexpr std::int64_t most_runs = 1'000'000'000;

/// Run number n is played from the seed "<seed> n", so batches over different numbers add up to one over them all.
struct Batch {
    std::shared_ptr<const Content> content;
    TableRules rules;
    RunSetup setup;
    Skill skill{};
    bool endless = false;      ///< The bot plays on after a win, and aims from the start at the furthest ante.
    std::optional<Door> door;  ///< Taken whichever the bot would choose.
    bool blind = false;        ///< See Blindfold.
    Seed seed;
    std::int64_t first = 1;
    std::int64_t runs = 0;
    int threads = 0;  ///< 0 for one on each core. It has no effect on the result.
    /// Told the number of runs played so far, from any thread but by one at a time.
    std::function<void(std::int64_t)> on_progress;
};

struct JokerCounts {
    std::int64_t offered = 0;
    std::int64_t bought = 0;
    std::int64_t in_wins = 0;

    bool operator==(const JokerCounts&) const = default;
};

struct DealerCounts {
    std::int64_t met = 0;
    std::int64_t losses = 0;

    bool operator==(const DealerCounts&) const = default;
};

struct AnteCounts {
    std::int64_t tables = 0;
    std::int64_t hands_spent = 0;  ///< A double or a split that spends a hand counts it.
    std::int64_t losses = 0;

    bool operator==(const AnteCounts&) const = default;
};

struct WonRun {
    std::int64_t number = 0;
    ScoredHand best_hand;  ///< By the time of the win, as are the jokers.
    Jokers jokers;

    bool operator==(const WonRun&) const = default;
};

struct BatchResult {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::vector<AnteCounts> antes;
    EnumMap<Ranking, std::int64_t> rankings;     ///< Hands scored as each.
    std::vector<JokerCounts> jokers;             ///< In the order of the content.
    std::map<int, std::int64_t> last_antes;      ///< The runs that ended in each.
    std::map<Dollars, std::int64_t> late_money;  ///< The runs that entered the last ante but one with so much.
    std::vector<WonRun> won;                     ///< In order of their numbers.
    /// Each won run's share of its score, in millionths, added up.
    EnumMap<Ranking, std::int64_t> score_shares;
    std::int64_t choices_of_door = 0;
    std::map<std::int64_t, std::int64_t> high_tables;  ///< Those that took so many hands.
    std::int64_t losses_at_bosses = 0;
    std::map<std::string, DealerCounts> dealers;  ///< By id, bosses included.

    [[nodiscard]] AnteCounts all_antes() const;
    [[nodiscard]] std::int64_t hands_scored() const;
    [[nodiscard]] std::int64_t high_tables_taken() const;
    void add(const BatchResult& other);

    bool operator==(const BatchResult&) const = default;
};

/// The one that most of the jokers are made for; empty if none is, or two tie.
std::optional<Archetype> archetype_of(const Jokers& jokers);

Run numbered_run(const Batch& batch, std::int64_t number);
BatchResult play_batch(const Batch& batch);

}  // namespace jokerjack::bots
