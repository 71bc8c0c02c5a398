#pragma once

#include "jokerjack/game/miss_words.hpp"
#include "jokerjack/storage/json.hpp"

// The clauses that did nothing for the hand that `score` was given.
namespace jokerjack::terminal {

/// "Bullseye does not fire: it acts only if the hand totals exactly 21 (here 17)."
std::string describe_miss(const Miss& miss, const ScoringContext& context, const game::Wording& words);
storage::Json miss_json(const Miss& miss, const ScoringContext& context, const game::Wording& words);

}  // namespace jokerjack::terminal
