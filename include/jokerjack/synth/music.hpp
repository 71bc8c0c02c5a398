#pragma once

#include <array>

#include "jokerjack/synth/tunes.hpp"

namespace jokerjack::synth {

using Stereo = std::array<Signal, 2>;

/// Mixes a tune into a seamless loop at background level.
Stereo render(const Tune& tune);

}  // namespace jokerjack::synth
