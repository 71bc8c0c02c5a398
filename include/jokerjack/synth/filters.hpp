#pragma once

#include "jokerjack/synth/signal.hpp"

namespace jokerjack::synth {

/// Keeps a band whose centre glides over the length of the signal. A higher `resonance` (Q) is narrower.
void band_pass(Signal& signal, double from_hertz, double to_hertz, double resonance);

/// Removes DC offset and rumble below hearing.
void remove_offset(Signal& signal);

/// The echoes alone of a small, curtained room, tail included. Two slightly different sizes near 1 make a stereo pair.
Signal reverberate(const Signal& dry, double room_size);

}  // namespace jokerjack::synth
