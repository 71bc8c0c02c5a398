#pragma once

#include <span>

#include "jokerjack/storage/save.hpp"

namespace jokerjack::game {

/// Adds a move that has just been made, and the hands that it scored, to the run's record.
void record_move(storage::SavedRun& played, const Command& command, std::span<const Event> events);

}  // namespace jokerjack::game
