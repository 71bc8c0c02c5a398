#pragma once

#include <map>
#include <string>

#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

/// How the player has done at one step of the school.
struct StepRecord {
    int tries = 0;
    int best = 0;  ///< In percent.
    bool passed = false;

    bool operator==(const StepRecord&) const = default;
};

/// What a profile keeps of the blackjack school. As elsewhere in it, ids that mean nothing today are kept.
struct SchoolRecord {
    static constexpr int slowest_pace = 20;
    static constexpr int fastest_pace = 240;
    static constexpr int largest_bankroll = 10'000;
    /// A hand's standing falls to the lowest at a miss, and rises by one with each right answer.
    static constexpr int lowest_standing = -2;
    static constexpr int highest_standing = 2;

    std::string table;                         ///< As last chosen; empty for the usual one.
    std::string count;                         ///< Likewise.
    int pace = 60;                             ///< Cards a minute.
    int bankroll = 200;                        ///< In betting units.
    std::map<std::string, std::string> ramps;  ///< By counting system, as typed: "1:2,2:4".
    std::map<std::string, StepRecord> steps;   ///< By the step, with the table and system where they matter to it.
    std::map<std::string, int> hands;          ///< The standing of each that has been asked, by hand and right move.

    bool operator==(const SchoolRecord&) const = default;
};

Json to_json(const SchoolRecord& record);
SchoolRecord read_school_record(const Node& node);

}  // namespace jokerjack::storage
