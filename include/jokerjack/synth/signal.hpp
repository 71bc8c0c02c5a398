#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace jokerjack::synth {

inline constexpr unsigned sample_rate = 44100;
inline constexpr double tau = 2 * std::numbers::pi;

/// One channel of sound. Full scale is -1 to 1.
using Signal = std::vector<double>;

inline std::size_t to_samples(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * sample_rate));
}
inline double to_seconds(std::size_t samples) {
    return static_cast<double>(samples) / sample_rate;
}
inline double from_decibels(double decibels) {
    return std::pow(10, decibels / 20);
}
inline double to_decibels(double gain) {
    return 20 * std::log10(gain);
}

double peak(const Signal& signal);
double rms(const Signal& signal);
void amplify(Signal& signal, double gain);

/// Eases the signal in from silence and back out; an abrupt edge is heard as a click.
void fade(Signal& signal, double in_seconds, double out_seconds);

/// Adds `sound` to `mix`, which grows to fit.
void mix_into(Signal& mix, const Signal& sound, double at_seconds, double gain);

}  // namespace jokerjack::synth
