#pragma once

#include <cstdint>
#include <vector>

#include "jokerjack/synth/signal.hpp"

// The three raw materials of every sound: things that ring, things that rub and things that are blown.
namespace jokerjack::synth {

/// Uniform in -1 to 1. The standard distributions differ between libraries; this one is the same everywhere.
class Noise {
public:
    explicit Noise(std::uint32_t seed) : state_(seed * 2654435761U) {}

    double next() {
        state_ = state_ * 1664525U + 1013904223U;
        return state_ / 2147483648.0 - 1;
    }

private:
    std::uint32_t state_;
};

/// One way in which a struck or plucked object vibrates.
struct Partial {
    double ratio;  ///< Frequency as a multiple of the fundamental.
    double gain;
    double decay;  ///< Seconds to fall by 60 dB.
};

/// Modal synthesis: a sum of dying sine waves.
Signal ring(double hertz, double seconds, const std::vector<Partial>& partials);

/// A gliding band of noise that swells for `attack` seconds and then dies away. Its peak is 1.
Signal rustle(double from_hertz, double to_hertz, double seconds, double attack);

/// A held tone with a player's scoop and vibrato. Each harmonic is `brightness` times the last, and the even ones are
/// scaled by `evens`: a conical horn has them all, a cylindrical pipe hardly any.
Signal blow(double hertz, double seconds, double brightness, double evens);

}  // namespace jokerjack::synth
