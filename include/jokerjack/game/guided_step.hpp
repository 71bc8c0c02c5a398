#pragma once

#include <optional>

#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {

/// What the guided table teaches, a hand for each.
enum class GuidedPoint : std::uint8_t { Target, Rankings, SafeHit, Shaping, Order };
constexpr auto names(GuidedPoint /*tag*/) {
    return ids("target", "rankings", "safe-hit", "shaping", "order");
}

/// The part of the table that a step speaks of.
enum class Spotlight : std::uint8_t { Nothing, Target, Preview, Discards };

/// Where the guided table stands, as a scene shows it.
struct GuidedStep {
    GuidedPoint point{};
    RichText words;
    std::optional<Command> wanted;  ///< Empty once the table is cleared.
    Spotlight spotlight{};
};

}  // namespace jokerjack::game
