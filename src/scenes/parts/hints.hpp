#pragma once

#include <optional>
#include <span>

#include "widgets.hpp"

// The first run teaches itself, one hint at a time and in the place that it is about.
namespace jokerjack::scenes {

using storage::Hint;

/// The first of these that the player has not yet been shown.
std::optional<Hint> due_hint(const game::PublicSession& session, std::span<const Hint> fitting);
void mark_seen(game::PublicSession& session, Hint hint);
void compose_hint(Frame& frame, Hint hint, Rect box);

}  // namespace jokerjack::scenes
