#pragma once

#include "jokerjack/synth/instruments.hpp"
#include "jokerjack/synth/notation.hpp"

namespace jokerjack::synth {

struct Feel {
    double beat_seconds;
    double swing = 0.5;    ///< Where in the beat the off-beat falls: 0.5 is straight, 0.67 a triplet.
    double looseness = 0;  ///< From 0 for a machine to 1 for a player whose timing and touch wander.
};

/// Plays `line` over and over until `beats` are filled. The last notes ring on past the end.
Signal perform(Instrument instrument, const Line& line, const Feel& feel, double beats);

}  // namespace jokerjack::synth
