#pragma once

#include <optional>

#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack::game {

/// One way in which the hand in play could end.
struct Prospect {
    HandScore scored;
    Events steps;
};

/// Each outcome that staying could have, with the least that it would score. So a low hand's win counts the jokers
/// that want a dealer bust, since it can win in no other way.
using Forecast = EnumMap<Outcome, std::optional<Prospect>>;

/// A hand must be in play. There is always at least one prospect.
Forecast forecast(const RunView& view);

}  // namespace jokerjack::game
