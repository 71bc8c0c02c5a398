#pragma once

#include <string_view>
#include <vector>

namespace jokerjack::synth {

inline constexpr double beats_per_bar = 4;

struct Note {
    double beat;
    double length;  ///< In beats.
    int pitch;      ///< MIDI number: 60 is middle C.
    double force;
};

struct Line {
    std::vector<Note> notes;
    double beats = 0;
};

/// Reads bars such as "C4 - Eb4 . | C4+G4 x". The words of a bar share its four beats equally: a pitch, pitches joined
/// by `+`, `-` to hold, `.` to rest, `x` for an unpitched hit or `o` for a soft one.
/// Throws std::invalid_argument on a slip of the pen.
Line read_line(std::string_view text);

/// Plays a chart such as "Cmaj7 | Dm7 G7" in a repeating rhythm such as "x . o .", leaving the roots to the bass.
Line accompany(std::string_view chart, std::string_view rhythm);

}  // namespace jokerjack::synth
