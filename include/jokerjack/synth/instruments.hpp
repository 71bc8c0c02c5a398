#pragma once

#include "jokerjack/synth/signal.hpp"

namespace jokerjack::synth {

/// Plays one note, held for `seconds`; it may ring on after that.
using Instrument = Signal (*)(double hertz, double seconds);

Signal vibraphone(double hertz, double seconds);
Signal celesta(double hertz, double seconds);
Signal piano(double hertz, double seconds);
Signal guitar(double hertz, double seconds);
Signal bass(double hertz, double seconds);
Signal muted_brass(double hertz, double seconds);
Signal clarinet(double hertz, double seconds);
Signal tom(double hertz, double seconds);

// These have no pitch.
Signal brush_tap(double hertz, double seconds);
Signal brush_sweep(double hertz, double seconds);
Signal cymbal(double hertz, double seconds);

}  // namespace jokerjack::synth
