#pragma once

#include <cstdint>

#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack::scenes {

/// How much is made of a round's score. Each level has all that the one before it has.
enum class Acclaim : std::uint8_t {
    Slight,  ///< Over at once.
    Fair,    ///< Counted step by step.
    Clear,   ///< Lamps, confetti and a ribbon.
    Grand,   ///< A sunburst, and fountains of chips.
    Absurd,  ///< The table cannot hold it.
};

/// `before` is what the table had scored already.
constexpr Acclaim acclaim_for(Points score, Points before, Points target) {
    if (score.value >= 100 * target.value) return Acclaim::Absurd;
    if (score.value >= 5 * target.value) return Acclaim::Grand;
    if (before + score >= target) return Acclaim::Clear;
    return 5 * score.value >= target.value ? Acclaim::Fair : Acclaim::Slight;
}

}  // namespace jokerjack::scenes
