#pragma once

#include <string_view>
#include <vector>

#include "jokerjack/synth/signal.hpp"

namespace jokerjack::synth {

struct Layer {
    Signal sound;
    double gain = 1;
    double at_seconds = 0;
};

struct Effect {
    std::string_view name;
    double peak_decibels;  ///< The more often an effect is heard, the quieter it is.
    double reverb;
    std::vector<Layer> layers;
};

std::vector<Effect> effects();

/// Mixes an effect at its level, starting and ending in silence.
Signal render(const Effect& effect);

}  // namespace jokerjack::synth
