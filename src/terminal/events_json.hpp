#pragma once

#include <span>
#include <vector>

#include "jokerjack/domain/events.hpp"
#include "jokerjack/storage/json.hpp"

namespace jokerjack::terminal {

/// The chances taken in one command, and what it made, changed or destroyed. `rack` is as it was before the command.
std::vector<storage::Json> events_json(std::span<const Event> events, Jokers rack);

}  // namespace jokerjack::terminal
