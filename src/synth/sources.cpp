#include "jokerjack/synth/sources.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/synth/filters.hpp"

namespace jokerjack::synth {

Signal ring(double hertz, double seconds, const std::vector<Partial>& partials) {
    Signal sound(to_samples(seconds));
    for (const Partial& partial : partials) {
        if (hertz * partial.ratio > 15000) continue;  // Only shrill, and higher still it would alias.
        // A dying sine obeys a two-term recurrence, which costs far less than sin() and exp() for every sample.
        const double angle = tau * hertz * partial.ratio / sample_rate;
        const double loss = from_decibels(-60 / (partial.decay * sample_rate));
        const double feedback = 2 * loss * std::cos(angle);
        double current = 0;
        double next = partial.gain * loss * std::sin(angle);
        const std::size_t audible = std::min(sound.size(), to_samples(1.5 * partial.decay));
        for (std::size_t i = 0; i < audible; ++i) {
            sound[i] += current;
            current = std::exchange(next, feedback * next - loss * loss * current);
        }
    }
    return sound;
}

Signal rustle(double from_hertz, double to_hertz, double seconds, double attack) {
    Signal sound(to_samples(seconds));
    Noise noise(static_cast<std::uint32_t>(from_hertz + to_hertz));
    for (double& sample : sound) sample = noise.next();
    band_pass(sound, from_hertz, to_hertz, 0.9);
    band_pass(sound, from_hertz, to_hertz, 0.6);  // One pass leaves too much hiss.
    for (std::size_t i = to_samples(attack); i < sound.size(); ++i) {
        sound[i] *= std::exp(-3 * (to_seconds(i) - attack) / (seconds - attack));
    }
    fade(sound, attack, (seconds - attack) / 2);
    amplify(sound, 1 / peak(sound));
    return sound;
}

Signal blow(double hertz, double seconds, double brightness, double evens) {
    Signal sound(to_samples(seconds));
    const int harmonics = std::min(14, static_cast<int>(9000 / hertz));
    double phase = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const double time = to_seconds(i);
        const double settling = std::exp(-time / 0.035);
        const double vibrato = 0.007 * std::clamp(2 * time - 0.3, 0.0, 1.0) * std::sin(tau * 5.3 * time);
        phase += tau * hertz * (1 - 0.03 * settling + vibrato) / sample_rate;
        // Upper harmonics speak late and leave early as the breath runs out, which is what makes it sound blown.
        const double rolloff = brightness * (1 - 0.6 * settling) * (1 - 0.15 * time / seconds);
        const double twice_cosine = 2 * std::cos(phase);
        double below = 0;
        double wave = std::sin(phase);
        double gain = 1;
        for (int harmonic = 1; harmonic <= harmonics; ++harmonic, gain *= rolloff) {
            sound[i] += wave * gain * (harmonic % 2 == 0 ? evens : 1);
            below = std::exchange(wave, twice_cosine * wave - below);  // sin((n+1)x) from sin(nx) and sin((n-1)x).
        }
    }
    return sound;
}

}  // namespace jokerjack::synth
