#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

/// A mod that added to the content of a run.
struct ModStamp {
    std::string name;
    std::string signature;  ///< Of its rules, not its words or pictures.

    bool operator==(const ModStamp&) const = default;
};

/// A run as its seed and its moves: enough to play it again under the same rules.
struct Replay {
    std::string rules_signature;
    Seed seed;
    TableRules rules;
    std::vector<std::string> moves;
    std::string end_digest;  ///< Of where the moves lead. Empty while the run is under way.
    RunSetup setup;
    std::vector<ModStamp> mods;
    int rulebook = 1;

    bool operator==(const Replay&) const = default;
};

/// Whether the two are one run, of which `later` has all the moves of `earlier` and perhaps more.
bool leads_to(const Replay& earlier, const Replay& later);

/// One hand as it ended. It is a record of facts, so it reads the same under any later rules.
struct PlayedHand {
    TableRecord table;  ///< With the score that this hand brought it to.
    ScoredHand hand;
    Cards dealer;
    HandResult result;
    std::vector<std::string> jokers;
    std::vector<Finish> finishes;  ///< One for each joker, or empty if none had one.

    bool operator==(const PlayedHand&) const = default;
};

enum class Ending : std::uint8_t { Won, Lost, Abandoned };
constexpr auto names(Ending /*tag*/) {
    return ids("won", "lost", "abandoned");
}

struct RunRecord {
    int number = 0;
    std::string date;  ///< When it began, as 2031-01-31.
    std::optional<Ending> ending;
    std::vector<PlayedHand> hands;
    Replay replay;
    bool high_finale = false;  ///< It was won at one.

    bool operator==(const RunRecord&) const = default;
};

inline constexpr int history_format = 1;
inline constexpr int replay_format = 1;
inline constexpr std::size_t json_size_limit = std::size_t{8} * 1024 * 1024;

Json to_json(const PlayedHand& played);
Json to_json(const RunRecord& record);
/// With its hands and moves left out, so that its size does not grow with the run.
Json outline_to_json(const RunRecord& record);
RunRecord read_run_record(const Node& node);
Json to_json(const Replay& replay);
Replay read_replay(const Node& node);
/// An exported run, or the run in a history file.
Replay read_replay_file(const Path& path);

}  // namespace jokerjack::storage
