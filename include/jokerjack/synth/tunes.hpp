#pragma once

#include <string_view>
#include <vector>

#include "jokerjack/synth/performance.hpp"

namespace jokerjack::synth {

struct Part {
    Instrument instrument;
    double decibels;
    double pan;  ///< From -1 (left) to 1 (right).
    Line line;   ///< Repeats if it is shorter than the tune.
};

struct Tune {
    std::string_view name;
    double beats_per_minute;
    double swing;
    std::vector<Part> parts;  ///< The first one sets the length.
};

/// Every tune is in C major or A minor, so that one set of effects suits them all.
std::vector<Tune> tunes();

}  // namespace jokerjack::synth
