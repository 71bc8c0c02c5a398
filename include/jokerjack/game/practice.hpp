#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jokerjack/domain/run/run_view.hpp"

// The flags --jokers, --tricks and --boss, for trying things out. Whatever cannot be used throws a UserError.
namespace jokerjack::game {

const JokerSpec& joker_named(std::string_view typed, const Content& content);
/// A boss or a dealer.
const DealerSpec& opponent_named(std::string_view typed, const Content& content);

/// As typed. The lists are written "encore,bullseye".
struct PracticeFlags {
    std::string jokers;
    std::string tricks;
    std::optional<std::string> opponent;
};

/// The jokers and tricks join those of the starting deck, and all must fit in their racks.
RunSetup practice_setup(RunSetup setup, const PracticeFlags& flags, const std::shared_ptr<const Content>& content,
                        const TableRules& rules);

/// How full the racks of a run with this setup start.
struct RackRoom {
    int jokers = 0;
    int joker_slots = 0;
    int tricks = 0;
    int trick_slots = 0;
};
RackRoom rack_room(const RunSetup& setup, const std::shared_ptr<const Content>& content, const TableRules& rules);

}  // namespace jokerjack::game
