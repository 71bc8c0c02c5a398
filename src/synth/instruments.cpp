#include "jokerjack/synth/instruments.hpp"

#include "jokerjack/synth/filters.hpp"
#include "jokerjack/synth/sources.hpp"

namespace jokerjack::synth {
namespace {

Signal shaped(Signal sound, double attack, double release) {
    fade(sound, attack, release);
    return sound;
}

/// A string set going at `position` along its length, which silences the harmonics that have a node there.
/// Stiffness sharpens the upper ones, and they die first.
std::vector<Partial> string_partials(int count, double position, double stiffness, double rolloff, double decay) {
    std::vector<Partial> partials;
    for (int harmonic = 1; harmonic <= count; ++harmonic) {
        const double n = harmonic;
        const double strength = std::sin(tau / 2 * n * position) / std::sin(tau / 2 * position);
        partials.push_back({n * std::sqrt(1 + stiffness * n * n), 0.6 * strength / n * std::pow(rolloff, n - 1),
                            decay / (0.7 + 0.3 * n)});
    }
    return partials;
}

}  // namespace

Signal vibraphone(double hertz, double seconds) {
    // The bars are carved so that their overtones lie at 4 and 10 times the fundamental.
    Signal sound = ring(hertz, seconds + 0.35, {{1, 0.8, 4.5}, {4, 0.2, 0.9}, {10, 0.04, 0.2}});
    // Fans turning in the resonator tubes give the tremolo.
    for (std::size_t i = 0; i < sound.size(); ++i) sound[i] *= 0.84 + 0.16 * std::cos(tau * 4.6 * to_seconds(i));
    return shaped(sound, 0.002, 0.35);
}

Signal celesta(double hertz, double seconds) {
    return shaped(ring(hertz, seconds + 0.4, {{1, 0.8, 1.6}, {2, 0.12, 0.7}, {2.76, 0.1, 0.15}, {5.4, 0.05, 0.08}}),
                  0.001, 0.4);
}

Signal piano(double hertz, double seconds) {
    // Bass strings have more overtones and ring for longer.
    const double rolloff = std::exp(-0.1 - hertz / 1500);
    const double decay = 80 / std::sqrt(hertz);
    const double length = seconds + 0.12;
    // Two strings slightly out of tune: one gives the quick first fall, the other the singing aftersound.
    Signal sound = ring(hertz * 0.9995, length, string_partials(14, 0.12, 0.0003, rolloff, decay / 4));
    mix_into(sound, ring(hertz * 1.0007, length, string_partials(10, 0.12, 0.0003, rolloff, decay * 1.5)), 0, 0.6);
    mix_into(sound, rustle(700, 350, 0.04, 0.001), 0, 0.1);
    amplify(sound, 0.6);
    return shaped(sound, 0.002, 0.12);
}

Signal guitar(double hertz, double seconds) {
    return shaped(ring(hertz, seconds + 0.07, string_partials(14, 0.17, 0.00003, 0.85, 1.5)), 0.004, 0.07);
}

Signal bass(double hertz, double seconds) {
    // Plenty of overtones, so that the line survives on speakers too small for its fundamental.
    Signal sound = ring(hertz, seconds + 0.06, string_partials(10, 0.19, 0.00005, 0.8, 2.4));
    mix_into(sound, rustle(500, 200, 0.05, 0.002), 0, 0.12);
    return shaped(sound, 0.006, 0.06);
}

Signal muted_brass(double hertz, double seconds) {
    Signal sound = blow(hertz, seconds + 0.06, 0.8, 1);
    band_pass(sound, 1500, 950, 1.6);  // The mute closes over the bell.
    return shaped(sound, 0.025, 0.09);
}

Signal clarinet(double hertz, double seconds) {
    return shaped(blow(hertz, seconds + 0.05, 0.62, 0.1), 0.035, 0.09);
}

Signal tom(double hertz, double /*seconds*/) {
    Signal sound = ring(hertz, 0.5, {{1, 0.7, 0.5}, {1.5, 0.3, 0.3}, {1.99, 0.25, 0.22}, {2.9, 0.12, 0.12}});
    mix_into(sound, rustle(900, 300, 0.04, 0.001), 0, 0.25);
    return shaped(sound, 0.002, 0.15);
}

Signal brush_tap(double /*hertz*/, double /*seconds*/) {
    Signal sound = rustle(4200, 3000, 0.16, 0.003);
    mix_into(sound, ring(196, 0.12, {{1, 0.2, 0.09}, {1.6, 0.12, 0.07}}), 0, 1);
    return sound;
}

Signal brush_sweep(double /*hertz*/, double seconds) {
    return rustle(2600, 4200, seconds * 1.4, seconds * 0.5);
}

Signal cymbal(double /*hertz*/, double seconds) {
    // A plate has many partials in no pattern, so chance may as well pick them.
    Noise noise(1);
    std::vector<Partial> partials(48);
    for (Partial& partial : partials) {
        partial = {std::exp2(0.9 * noise.next()), 0.07 * noise.next(), (seconds + 0.5) * (1 + 0.4 * noise.next())};
    }
    Signal sound = ring(5800, seconds + 0.5, partials);
    mix_into(sound, rustle(7000, 5500, seconds + 0.3, 0.002), 0, 0.6);
    return shaped(sound, 0.001, 0.3);
}

}  // namespace jokerjack::synth
