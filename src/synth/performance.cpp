#include "jokerjack/synth/performance.hpp"

#include <map>
#include <utility>

#include "jokerjack/synth/sources.hpp"

namespace jokerjack::synth {
namespace {

double swung_seconds(double beat, const Feel& feel) {
    const double within = beat - std::floor(beat);
    const double delay = (feel.swing - 0.5) * (1 - std::abs(2 * within - 1));
    return (beat + delay) * feel.beat_seconds;
}

}  // namespace

Signal perform(Instrument instrument, const Line& line, const Feel& feel, double beats) {
    Signal track;
    track.reserve(to_samples(beats * feel.beat_seconds + 2));
    Noise chance(static_cast<std::uint32_t>(line.notes.size()));
    std::map<std::pair<int, long>, Signal> played;  // Most notes recur, so each pitch and length is made once.
    for (int repeat = 0; repeat * line.beats < beats; ++repeat) {
        for (const Note& note : line.notes) {
            const double beat = repeat * line.beats + note.beat;
            const double start = swung_seconds(beat, feel);
            const double held = swung_seconds(beat + note.length, feel) - start;
            Signal& sound = played[{note.pitch, std::lround(held * 1000)}];
            if (sound.empty()) sound = instrument(440 * std::exp2((note.pitch - 69) / 12.0), held);
            const double lateness = feel.looseness * 0.007 * (1 + chance.next());
            const double touch = 1 + feel.looseness * 0.15 * chance.next();
            mix_into(track, sound, start + lateness, note.force * touch);
        }
    }
    return track;
}

}  // namespace jokerjack::synth
