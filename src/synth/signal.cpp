#include "jokerjack/synth/signal.hpp"

#include <algorithm>
#include <numeric>

namespace jokerjack::synth {

double peak(const Signal& signal) {
    double highest = 0;
    for (const double sample : signal) highest = std::max(highest, std::abs(sample));
    return highest;
}

double rms(const Signal& signal) {
    const double energy = std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0);
    return signal.empty() ? 0 : std::sqrt(energy / static_cast<double>(signal.size()));
}

void amplify(Signal& signal, double gain) {
    for (double& sample : signal) sample *= gain;
}

void fade(Signal& signal, double in_seconds, double out_seconds) {
    const auto ease = [&](auto sample, double seconds) {
        const std::size_t length = std::min(to_samples(seconds), signal.size());
        for (std::size_t i = 0; i < length; ++i, ++sample) {
            const double progress = static_cast<double>(i) / static_cast<double>(length);
            *sample *= progress * progress * (3 - 2 * progress);
        }
    };
    ease(signal.begin(), in_seconds);
    ease(signal.rbegin(), out_seconds);
}

void mix_into(Signal& mix, const Signal& sound, double at_seconds, double gain) {
    const std::size_t start = to_samples(at_seconds);
    mix.resize(std::max(mix.size(), start + sound.size()));
    for (std::size_t i = 0; i < sound.size(); ++i) mix[start + i] += sound[i] * gain;
}

}  // namespace jokerjack::synth
