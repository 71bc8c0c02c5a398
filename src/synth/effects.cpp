#include "jokerjack/synth/effects.hpp"

#include "jokerjack/synth/filters.hpp"
#include "jokerjack/synth/performance.hpp"
#include "jokerjack/synth/sources.hpp"

namespace jokerjack::synth {
namespace {

constexpr double score_hertz = 523.25;  // C5: the note that every scoring sound starts from.

Signal phrase(Instrument instrument, double bar_seconds, std::string_view text) {
    const Line line = read_line(text);
    return perform(instrument, line, {bar_seconds / beats_per_bar}, line.beats);
}

Signal knock(double hertz) {
    return ring(hertz, 0.1, {{1, 1, 0.06}, {2.3, 0.4, 0.035}, {4.1, 0.15, 0.02}});
}

Signal card_flick(double hertz) {
    return rustle(hertz, hertz * 0.7, 0.035, 0.001);
}

/// Clay is dead, so its partials are high and gone at once.
Signal clay_chip(double hertz) {
    Signal sound = ring(hertz, 0.07, {{0.37, 0.3, 0.03}, {1, 0.6, 0.045}, {1.71, 0.45, 0.03}, {2.43, 0.25, 0.02}});
    mix_into(sound, rustle(hertz * 1.4, hertz, 0.012, 0.0003), 0, 0.7);
    return sound;
}

/// The close pair of partials beats, which is the shimmer of metal.
Signal small_bell(double hertz, double decay) {
    return ring(hertz, 1.5 * decay,
                {{1, 0.6, decay}, {1.004, 0.3, decay}, {2.32, 0.25, decay / 2}, {4.25, 0.1, decay / 4}});
}

/// An uneven run of hits, no two alike, dying away a little.
Signal clatter(Signal (*hit)(double hertz), double hertz, int count, double gap_seconds) {
    Signal sound;
    Noise chance(static_cast<std::uint32_t>(count));
    for (int i = 0; i < count; ++i) {
        const Signal one = hit(hertz * (1 + 0.15 * chance.next()));
        const double at = i == 0 ? 0 : gap_seconds * (i + 0.3 * chance.next());
        mix_into(sound, one, at, (1 - 0.5 * i / count) * (0.8 + 0.2 * chance.next()));
    }
    return sound;
}

/// A slide whistle.
Signal glissando(double from_hertz, double to_hertz, double seconds) {
    Signal sound(to_samples(seconds));
    double phase = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const double time = to_seconds(i);
        const double hertz = from_hertz * std::pow(to_hertz / from_hertz, time / seconds);
        phase += tau * hertz * (1 + 0.012 * std::sin(tau * 7 * time)) / sample_rate;
        sound[i] = std::sin(phase) + 0.12 * std::sin(3 * phase);
    }
    mix_into(sound, rustle(2 * from_hertz, 2 * to_hertz, seconds, seconds / 2), 0, 0.15);
    fade(sound, 0.02, 0.04);
    return sound;
}

Signal splinter(double hertz) {
    return ring(hertz, 0.16, {{1, 0.6, 0.12}, {1.47, 0.5, 0.09}, {2.09, 0.4, 0.06}});
}

/// One last chip, which wobbles faster and faster until it lies flat.
Signal settling_chip() {
    Signal sound;
    double at = 0;
    for (int wobble = 0; wobble < 22; ++wobble) {
        mix_into(sound, clay_chip(2300 + 14 * wobble), at, std::pow(0.95, wobble));
        at += 0.17 * std::pow(0.87, wobble);
    }
    return sound;
}

}  // namespace

std::vector<Effect> effects() {
    // clang-format off: laid out like a score.
    return {
        {"click", -15, 0, {{knock(784)}, {card_flick(3000), 0.25}}},
        {"focus", -27, 0, {{knock(1046.5)}}},
        {"refuse", -12, 0.05, {{phrase(guitar, 0.2, "E3+F3 . E3+F3 .")}, {knock(220), 0.8}, {knock(196), 0.8, 0.1}}},
        {"whoosh", -17, 0.1, {{rustle(350, 1900, 0.5, 0.22)}}},

        {"deal", -13, 0.03, {{card_flick(3400), 0.5}, {rustle(2800, 1200, 0.19, 0.04)}, {knock(165), 0.25, 0.12}}},
        {"flip", -12, 0.03, {{rustle(1400, 3200, 0.07, 0.045), 0.4}, {card_flick(2600), 1, 0.055},
                             {knock(196), 0.35, 0.06}}},
        {"discard", -13, 0.05, {{card_flick(2000), 0.9}, {rustle(2200, 600, 0.28, 0.06)}}},
        {"shuffle", -13, 0.05, {{clatter(card_flick, 2600, 26, 0.019)},
                                {clatter(card_flick, 1600, 20, 0.012), 0.6, 0.58},
                                {knock(196), 0.45, 0.92}, {knock(175), 0.35, 1.03}}},
        {"chip", -11, 0.04, {{clay_chip(2350)}, {clay_chip(2500), 0.3, 0.038}}},
        {"chips", -10, 0.05, {{clatter(clay_chip, 2350, 9, 0.036)}, {rustle(900, 600, 0.35, 0.08), 0.25}}},

        {"score-chips", -11, 0, {{ring(score_hertz, 0.3, {{1, 1, 0.22}, {2, 0.3, 0.12}, {4, 0.3, 0.06}})},
                                 {clay_chip(2093), 0.25}}},
        {"score-mult", -8.5, 0.06, {{ring(score_hertz, 0.45, {{0.5, 0.7, 0.3}, {1, 1, 0.35}, {1.5, 0.2, 0.2}})},
                                    {piano(score_hertz, 0.1), 0.9},
                                    {knock(score_hertz / 4), 0.9}}},
        {"score-times", -6.5, 0.18, {{phrase(piano, 0.2, "C3+G3+C4+G4+C5"), 0.5},
                                     {phrase(muted_brass, 0.16, "G4+C5+G5"), 0.5},
                                     {phrase(tom, 0.2, "C2"), 1.2},
                                     {small_bell(score_hertz * 2, 0.8), 0.7},
                                     {brush_tap(0, 0), 1.2},
                                     {cymbal(0, 0.3), 0.7}}},
        {"total", -9, 0.15, {{phrase(vibraphone, 0.25, "C5+G5+C6"), 0.5},
                              {phrase(bass, 0.3, "C2+C3"), 0.7},
                              {clatter(clay_chip, 2100, 3, 0.03), 0.5}}},
        {"again", -12, 0.1, {{glissando(score_hertz / 2, score_hertz, 0.07), 0.5},
                             {phrase(guitar, 0.2, "C5 G5 C5 G5"), 1, 0.04}}},
        {"swell", -11, 0.25, {{phrase(celesta, 0.3, "C4 E4 G4 A4 C5 E5 G5 C6"), 0.8}, {rustle(900, 5000, 0.5, 0.3), 0.4}}},
        {"lucky", -11, 0.12, {{clatter(knock, 1150, 4, 0.035), 0.8},  // A die, and what it wins.
                              {phrase(celesta, 0.3, "G5 E6+C7 - -"), 0.8, 0.13}}},
        {"unlucky", -17, 0.05, {{clatter(knock, 1150, 3, 0.035), 0.7}, {phrase(bass, 0.12, "A2"), 1, 0.11}}},
        {"conjure", -12, 0.3, {{rustle(500, 4200, 0.3, 0.22), 0.5}, {glissando(392, 1046.5, 0.08), 0.4, 0.2},
                               {phrase(celesta, 0.3, "E6+G6+C7"), 0.6, 0.27}}},
        {"shatter", -10, 0.15, {{rustle(5200, 2400, 0.25, 0.002), 0.8}, {clatter(splinter, 3300, 9, 0.034), 0.7},
                                {knock(110)}}},

        {"coin", -14, 0.08, {{small_bell(1568, 0.2), 0.7}, {small_bell(2093, 0.45), 1, 0.055}}},
        {"buy", -11, 0.1, {{clatter(knock, 620, 4, 0.03), 0.8},  // Keys, bell, drawer, change.
                           {small_bell(2093, 1), 1, 0.13},
                           {rustle(600, 1000, 0.22, 0.12), 0.3, 0.15},
                           {knock(147), 0.8, 0.36},
                           {clatter(clay_chip, 3900, 5, 0.028), 0.3, 0.36}}},
        {"sell", -15, 0.08, {{rustle(2200, 1000, 0.14, 0.02), 0.5}, {small_bell(2093, 0.2), 0.8, 0.06},
                             {small_bell(1568, 0.25), 0.8, 0.13}, {small_bell(1318.5, 0.5), 1, 0.2}}},
        {"reroll", -15, 0.1, {{clatter(card_flick, 2400, 10, 0.026)},
                              {phrase(celesta, 0.2, "G5 A5 C6 D6"), 0.35, 0.08}}},
        {"lesson", -13, 0.25, {{phrase(celesta, 0.6, "C5 G5 D6 E6 G6 - - -")},
                               {phrase(vibraphone, 0.7, "C4+G4"), 0.3}}},

        {"win", -11, 0.2, {{phrase(vibraphone, 0.6, "E5 G5 C6+E5 - - - - -")}, {phrase(bass, 0.6, ". C3 - -"), 0.8}}},
        {"push", -16, 0.15, {{phrase(vibraphone, 0.6, "D5+G4 . D5+G4 - - - . .")}}},
        {"loss", -14, 0.15, {{phrase(piano, 0.7, "E4+C4 C4+A3 - -")}, {phrase(bass, 0.7, ". A1 - -"), 0.8}}},
        {"bust", -11, 0.15, {{phrase(muted_brass, 0.8, "E4 Eb4 D4 - - - . .")},
                             {phrase(piano, 0.4, "A2+Eb3"), 0.6},
                             {phrase(tom, 0.4, "A1"), 0.9}}},
        // It rises and never resolves, like a spoken question.
        {"question", -15, 0.25, {{phrase(vibraphone, 0.9, "F4+B4 D5 A5 - - - - -")}}},
        {"boss", -8, 0.3, {{phrase(piano, 1, "A1+A2 - . Bb1+Bb2 | A1+A2+Eb3 - - -"), 0.8},
                           {phrase(muted_brass, 1, "A3+E4 - . Bb3+F4 | A3+C4+Eb4 - - -"), 0.6},
                           {phrase(tom, 1, "A1 . . A1 | A1")},
                           {rustle(2500, 5000, 1.7, 1), 0.15}}},
        {"cleared", -9, 0.22, {{phrase(vibraphone, 0.8, "G4 C5 E5 G5 A5 - G5 - | E5+A5+C6"), 0.7},
                               {phrase(piano, 0.8, ". F3+B3+E4 | E3+A3+D4+G4"), 0.45},
                               {phrase(bass, 0.8, ". G2 | C2")},
                               {cymbal(0, 0.6), 0.3, 0.8}}},
        {"triumph", -6.5, 0.25, {{phrase(muted_brass, 0.7, "E4+G4 E4+G4 G4+C5 C5+E5 - . B4+D5 C5+E5 |"
                                                           "C5+E5+G5 | - ."), 0.6},
                                 {phrase(celesta, 0.7, ". | C5 E5 G5 A5 C6 E6 G6 A6 | C7"), 0.7},
                                 {phrase(piano, 0.7, "C3+G3 G2+G3 | C2+C3+G3+E4+A4 | -"), 0.5},
                                 {phrase(tom, 0.7, "C2 . G2 G2 | C2")},
                                 {cymbal(0, 1.3), 0.7, 0.7}}},
        {"jackpot", -6.5, 0.25, {{phrase(muted_brass, 0.7, "G4+C5 G4+C5 C5+E5 E5+G5 - C5+E5 E5+G5 F5+A5 |"
                                                           "E5+G5+C6 | - ."), 0.6},
                                 {phrase(piano, 0.7, "C2+C3+G3 F2+F3+A3 | C2+C3+G3+E4+A4 | -"), 0.55},
                                 {phrase(celesta, 0.35, "C7 G6 C7 G6 | C7 G6 C7 G6 | C7 G6 C7 G6 | C7"), 0.4, 0.7},
                                 {phrase(tom, 0.7, "C2 C2 G2 G2 | C2"), 1.1},
                                 {clatter(clay_chip, 2350, 56, 0.04), 0.55, 0.2},
                                 {cymbal(0, 0.6), 0.6}, {cymbal(0, 1.4), 0.8, 0.7}}},
        // In step with the picture: the bar takes off, the score lands, the band runs riot, and the house gives up.
        {"uproar", -6.2, 0.2, {{glissando(330, 2093, 1.2), 0.4},
                               {clatter(splinter, 2600, 8, 0.03), 0.8}, {phrase(tom, 0.4, "C2 G2 C2 G2"), 1.2},
                               {clatter(clay_chip, 2250, 90, 0.026), 0.6, 0.4},
                               {cymbal(0, 1.6), 1, 1.25},
                               {phrase(muted_brass, 0.6, "C5+E5+G5 - E5+G5 F5+A5 | E5+G5 C5+E5 D5+F5 B4+D5 |"
                                                         "C5+E5+C6 - . ."), 0.6, 1.25},
                               {phrase(piano, 0.6, "C2+C3 E4+G4 G2 E4+G4 | C3 E4+G4 G2 F4+G4 | C2+C3+E4"), 0.6, 1.25},
                               {phrase(tom, 0.6, "C2 . G2 . | C2 . G2 G2 | C2"), 1, 1.25},
                               {settling_chip(), 0.6, 3},
                               {phrase(clarinet, 0.5, "G3 . C3 -"), 0.5, 4.3}}},
        {"run-won", -6.5, 0.25, {{phrase(muted_brass, 1.1, "E4+G4 G4+C5 C5+E5 E5+G5 - - C5+E5 - |"
                                                           "C5+A5 - C5+Ab5 B4+F5 | C5+E5+G5 | - ."), 0.6},
                                 {phrase(piano, 1.1, "G3+C4+E4 Bb3+C4+E4 | A3+C4+F4 Ab3+D4+F4 |"
                                                     "C3+G3+E4+A4+D5 | -"), 0.5},
                                 {phrase(bass, 1.1, "C2 D2 Eb2 E2 | F2 A2 Ab2 G2 | C2 | -"), 1.2},
                                 {phrase(celesta, 1.1, "C5 E5 G5 A5 C6 D6 E6 G6 | A6+C7"), 0.6, 2.2},
                                 {phrase(brush_tap, 1.1, ". x . x | . . x . o o x x"), 0.5},
                                 {cymbal(0, 1.8), 0.7, 2.2}}},
        {"run-lost", -11, 0.3, {{phrase(muted_brass, 1.5, "E5 - C5 B4 A4 - G#4 - | A4 - - ."), 0.7},
                                {phrase(piano, 1.5, "F3+A3+D4 E3+B3+D4 | E3+A3+C4"), 0.5},
                                {phrase(bass, 1.5, "D2 E2 | A1")}}},
    };
    // clang-format on
}

Signal render(const Effect& effect) {
    Signal sound;
    for (const Layer& layer : effect.layers) mix_into(sound, layer.sound, layer.at_seconds, layer.gain);
    mix_into(sound, reverberate(sound, 1), 0, effect.reverb);
    remove_offset(sound);
    // An inaudible tail would only tie up one of the game's voices.
    const double inaudible = peak(sound) * from_decibels(-58);
    while (!sound.empty() && std::abs(sound.back()) < inaudible) sound.pop_back();
    fade(sound, 0.0005, 0.015);
    amplify(sound, from_decibels(effect.peak_decibels) / peak(sound));
    return sound;
}

}  // namespace jokerjack::synth
