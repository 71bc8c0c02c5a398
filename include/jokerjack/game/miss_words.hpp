#pragma once

#include "jokerjack/domain/scoring/misses.hpp"
#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {

/// "it acts only if the hand totals at least 20 (here 17)"
RichText why_missed(const Miss& miss, const Wording& words);

}  // namespace jokerjack::game
