#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/history.hpp"
#include "jokerjack/storage/run_content.hpp"

namespace jokerjack::game {

/// What a replay must arrive at: the facts of a run that a player would compare.
std::string end_digest(const Run& run);

/// A replay being played again, a move at a time.
class Playback {
public:
    enum class Fault : std::uint8_t {
        OtherRules,
        IllegalMove,
        OtherEnd,
        OtherSetup,
        OtherMods,
        OtherRulebook,
        MendedFault
    };

    /// Throws a UserError if a move cannot be read.
    Playback(const storage::Replay& replay, const storage::RunContent& content);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] std::size_t moves_played() const { return played_; }
    [[nodiscard]] std::size_t moves() const { return commands_.size(); }
    /// Empty after the last move.
    [[nodiscard]] std::optional<Command> next() const;
    Verdict step(EventSink events = {});
    /// Plays to the end, or up to the first fault.
    std::optional<Fault> verify();
    /// Drops the moves after so many.
    void end_after(std::size_t moves) { commands_.resize(moves); }

private:
    Run run_;
    std::vector<Command> commands_;
    std::size_t played_ = 0;
    std::optional<Fault> mismatch_;  ///< Of the replay's content and ours.
    std::string end_digest_;
};

constexpr auto names(Playback::Fault /*tag*/) {
    return ids("other-rules", "illegal-move", "other-end", "other-setup", "other-mods", "other-rulebook",
               "mended-fault");
}

/// Why a replay cannot be played back, naming the mods or the rulebook if they are the reason.
RichText describe_fault(Playback::Fault fault, const storage::Replay& replay, const Wording& words);

}  // namespace jokerjack::game
