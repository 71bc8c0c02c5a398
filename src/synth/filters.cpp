#include "jokerjack/synth/filters.hpp"

namespace jokerjack::synth {

// A state-variable filter, because it stays stable while its frequency moves.
void band_pass(Signal& signal, double from_hertz, double to_hertz, double resonance) {
    double tuning = std::tan(tau / 2 * from_hertz / sample_rate);
    const double final_tuning = std::tan(tau / 2 * to_hertz / sample_rate);
    const double glide = std::pow(final_tuning / tuning, 1 / static_cast<double>(signal.size()));
    double band_state = 0;
    double low_state = 0;
    for (double& sample : signal) {
        const double band = (band_state + tuning * (sample - low_state)) / (1 + tuning * (tuning + 1 / resonance));
        band_state = 2 * band - band_state;
        low_state += 2 * tuning * band;
        sample = band / resonance;
        tuning *= glide;
    }
}

void remove_offset(Signal& signal) {
    double offset = 0;
    for (double& sample : signal) {
        sample -= offset;
        offset += sample * (tau * 25 / sample_rate);
    }
}

// Schroeder's design: parallel echoes with unrelated delays, smeared together by all-pass filters.
Signal reverberate(const Signal& dry, double room_size) {
    constexpr double decay_seconds = 1.1;
    Signal wet(dry.size() + to_samples(1.5 * decay_seconds));
    for (const double delay : {0.0253, 0.0269, 0.0290, 0.0307, 0.0322, 0.0338, 0.0353, 0.0367}) {
        Signal line(to_samples(delay * room_size));
        const double feedback = from_decibels(-60 * delay * room_size / decay_seconds);
        double previous = 0;
        for (std::size_t i = 0, tap = 0; i < wet.size(); ++i, tap = tap + 1 == line.size() ? 0 : tap + 1) {
            const double muffled = (line[tap] + previous) / 2;  // Every bounce loses some treble.
            previous = line[tap];
            line[tap] = (i < dry.size() ? dry[i] : 0) + muffled * feedback;
            wet[i] += muffled / 4;
        }
    }
    for (const double delay : {0.0126, 0.0077, 0.0051}) {
        Signal line(to_samples(delay * room_size));
        for (std::size_t i = 0, tap = 0; i < wet.size(); ++i, tap = tap + 1 == line.size() ? 0 : tap + 1) {
            const double delayed = line[tap];
            line[tap] = wet[i] + 0.6 * delayed;
            wet[i] = delayed - 0.6 * line[tap];
        }
    }
    return wet;
}

}  // namespace jokerjack::synth
