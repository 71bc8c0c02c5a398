#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "jokerjack/domain/run/run_view.hpp"

// The flags --jokers and --boss, for trying things out. Whatever cannot be used throws a UserError.
namespace jokerjack::game {

const JokerSpec& joker_named(std::string_view typed, const Content& content);
/// A boss or a dealer.
const DealerSpec& opponent_named(std::string_view typed, const Content& content);

/// `jokers` is written "encore,bullseye". They join those of the starting deck, and all must fit in the rack.
RunSetup practice_setup(RunSetup setup, std::string_view jokers, const std::optional<std::string>& opponent,
                        const std::shared_ptr<const Content>& content, const TableRules& rules);

}  // namespace jokerjack::game
