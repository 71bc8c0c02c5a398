#include "jokerjack/synth/tunes.hpp"

namespace jokerjack::synth {
namespace {

/// A slow ballad: the vibraphone sings and the celesta answers.
Tune menu_tune() {
    const Line melody = read_line(
        ". G4 B4 D5 E5 - - - | D5 - B4 G#4 - - . B4 | C5 - E5 G5 - - E5 - | D5 - - Bb4 G4 - . . |"
        ". A4 C5 E5 G5 - - - | F5 - D5 Ab4 - - . C5 | B4 - D5 - C#5 - E5 G5 | F5 . |"
        ". G4 B4 D5 E5 - - - | G#5 - E5 D5 - - . B4 | A5 - - G5 E5 - C5 - | Eb5 - - C5 A4 - C5 Eb5 |"
        "D5 - G5 - E5 - C#5 A4 | F5 - A4 C5 B4 - E5 D5 | C5 - - . | .");
    const Line answer = read_line(". | . | . | . . . . . E6 D6 Bb5 | . | . | . | . A5 C6 E6 D6 B5 G5 -");
    const Line chords = accompany(
        "Cmaj7 | E7 | Am7 | Gm7 C7 | Fmaj7 | Fm6 | Em7 A7 | Dm7 G7 |"
        "Cmaj7 | E7 | Fmaj7 | F#dim7 | Em7 A7 | Dm7 G7 | C6 Ab7 | Dm7 G7",
        "x o");
    const Line low = read_line(
        "C2 G2 | E2 - B1 G#1 | A1 E2 | G2 - C2 E2 | F2 C2 | F2 - Ab2 F2 | E2 A1 | D2 - G2 B1 |"
        "C2 G2 | E2 - B1 E2 | F2 C2 | F#2 - A2 F#2 | E2 A1 | D2 G2 | C2 Ab1 | D2 - G1 B1");
    return {"menu",
            80,
            0.6,
            {{vibraphone, -5, 0.25, melody},
             {celesta, -8, -0.5, answer},
             {piano, -8, -0.3, chords},
             {bass, 0, 0, low},
             {brush_sweep, -18, 0.3, read_line("o x o x")}}};
}

/// Lounge swing, heard the longest and so the longest and airiest. The vibraphone takes the bridge.
Tune table_tune() {
    const Line melody = read_line(
        "E5 G5 . E5 A4 - . . | . . C#5 E5 G5 F5 E5 . | F5 A5 . F5 C5 - . . | . . B4 D5 F5 E5 D5 . |"
        "G5 - . D5 B4 - . G4 | A4 C5 . F#5 - - Eb5 . | E5 - D5 A4 - - . . | . | . | . | . | . | . | . | . | . |"
        "E5 G5 . E5 A4 - . . | . . C#5 E5 G5 F5 E5 . | F5 A5 . F5 C5 - . . | . . D5 F5 E5 D5 B4 G#4 |"
        "A4 C5 . G5 - - E5 . | F#5 - E5 A4 - - . . | . F5 E5 C5 B4 - D5 C5 | - .");
    const Line bridge = read_line(
        ". | . | . | . | . | . | . | . . . . . G4 A4 B4 |"
        "D5 - F5 A5 - - G5 F5 | E5 - - D5 - - . . | . C5 E5 G5 - - F5 E5 | D5 - - C5 - - . . |"
        ". B4 D5 G5 - - D5 B4 | C#5 - E5 Bb4 - - A4 . | F#4 A4 C5 E5 - - . . | F5 - E5 D5 - - . . |"
        ". | . | . | . | . | . | . | .");
    const Line chords = accompany(
        "C6 | A7 | Dm7 | G7 | Em7 | Ebdim7 | Dm7 | G7 | Gm7 | C7 | Fmaj7 | Bb7 | Em7 | A7 | D7 | Dm7 G7 |"
        "C6 | A7 | Dm7 | Bm7b5 E7 | Am7 | D7 | Dm7 G7 | C6 G7",
        "o . x . o . x .");
    const Line walk = read_line(
        "C2 E2 G2 Bb2 | A2 G2 E2 C#2 | D2 E2 F2 F#2 | G2 B1 D2 F2 | E2 G2 B2 E2 | Eb2 F#2 A2 Eb2 | D2 F2 A2 Ab2 |"
        "G2 F2 D2 F#2 | G2 A2 Bb2 B2 | C3 Bb2 G2 E2 | F2 A2 C3 A2 | Bb2 Ab2 F2 D2 | E2 B1 E2 G2 | A2 E2 C#2 A1 |"
        "D2 F#2 A2 F#2 | D2 F2 G2 B1 | C2 G2 E2 Bb1 | A1 C#2 E2 Eb2 | D2 F2 A2 C3 | B2 F2 E2 G#2 | A2 G2 E2 C2 |"
        "D2 F#2 A2 Eb2 | D2 A2 G2 B1 | C2 E2 G2 B1");
    return {"table",
            108,
            0.66,
            {{piano, -2, -0.25, melody},
             {vibraphone, -6, 0.3, bridge},
             {guitar, -11, 0.45, chords},
             {bass, -1, 0, walk},
             {brush_sweep, -20, -0.3, read_line("x o x o")},
             {brush_tap, -11, -0.2, read_line(". . x . . . x o")},
             {cymbal, -19, 0.5, read_line("x - x o x - x o")}}};
}

/// A minor-key prowl that leans on the flattened fifth, over a heartbeat.
Tune boss_tune() {
    const Line melody = read_line(
        ". . E4 A4 C5 - B4 A4 | Eb5 - E5 - - - . . | . . Eb5 C5 A4 - C5 - | B4 - - - - . . . |"
        ". . E4 A4 C5 - B4 A4 | F#5 - E5 - - - . . | F5 - D5 Bb4 Ab4 - Bb4 - | G#4 - - - - . . . |"
        ". . A4 D5 F5 - E5 D5 | B4 - - . | . . E5 C5 B4 - A4 - | Eb5 - - . |"
        "D5 - F5 D5 B4 - A4 - | Ab4 - - - D5 - - . | C5 A4 Eb4 F4 | E4 - - - - . . .");
    const Line shiver = read_line(". | . | . | . . . . F6 E6 F6 E6 | . | . | . | . . . . F6 D6 B5 G#5");
    const Line chords =
        accompany("Am | Am | F7 | E7 | Am | Am6 | Bb7 | E7 | Dm | Dm6 | Am | F7 | Bm7b5 | Bb7 | Am F7 | E7",
                  "x . . o - - . . | . . x . . o - .");
    const Line prowl = read_line(
        "A1 - . A1 E2 - F2 E2 | A1 - . A1 C2 - E2 - | F2 - . F2 C2 - Eb2 F2 | E2 - . E2 B1 - Bb1 - |"
        "A1 - . A1 E2 - F2 E2 | A1 - . A1 C2 - A1 - | Bb1 - . Bb1 D2 - F2 - | E2 - . E2 B1 - E2 Eb2 |"
        "D2 - . D2 A2 - Bb2 A2 | D2 - . D2 F2 - B1 - | A1 - . A1 E2 - F2 E2 | F2 - . F2 Eb2 - C2 - |"
        "B1 - . B1 F2 - B1 - | Bb1 - . Bb1 F2 - Bb1 - | A1 C2 F2 Eb2 | E2 - . E2 B1 - Bb1 -");
    return {"boss",
            96,
            0.64,
            {{muted_brass, -13, 0.2, melody},
             {celesta, -12, -0.55, shiver},
             {piano, -8, -0.35, chords},
             {bass, -2, 0, prowl},
             {tom, -5, 0.15, read_line(". A2 . . . E2 . .")},
             {cymbal, -19, 0.5, read_line("x - o o x - o o")}}};
}

/// A tango for the last table, in strict time: the brass climbs, the clarinet answers, and the drums never let up.
Tune finale_tune() {
    const Line melody = read_line(
        "A4 - - E4 A4 B4 C5 E5 | F5 - - E5 E5 - . . | D5 - - A4 D5 E5 F5 A5 | G#5 - - F5 E5 - . . |"
        "A5 - - E5 C5 - A4 - | G5 - - E5 C#5 - Bb4 - | A4 D5 F5 - Eb5 - C5 A4 | B4 - E5 . E4 . . . |"
        ". | . | . | . | . | . | . | . . . . E4 F4 G#4 B4 |"
        "A4 - - E4 A4 B4 C5 E5 | G5 - - F5 E5 - C#5 - | D5 - - A4 D5 E5 F5 A5 | Bb5 - - F5 D5 - Bb4 - |"
        "A5 - - E5 C5 - E5 - | Eb5 - - F5 A5 - C6 - | B5 - G#5 - F5 E5 D5 B4 | A4 . E5 . A5 . . .");
    const Line answer = read_line(
        ". | . | . | . | . | . | . | . . . . . E4 F4 E4 |"
        "F4 - - A4 D5 - C5 - | B4 - - D5 F5 - - . | E5 - - G4 C5 - B4 - | A4 - - C5 E5 - - . |"
        "D5 - - F4 B4 - A4 - | G#4 - - B4 D5 - F5 - | E5 - C5 - Eb5 - A4 - | G#4 - - . |"
        "C4 | C#4 | D4 F4 | F4 | E4 | Eb4 | D4 | C4 .");
    const Line bells = read_line("A5+E6 . | . | . | . . . . B5 D6 F6 E6 | A5+E6 . | . | . | . . . . E6 F6 G#6 B6");
    const Line chords = accompany(
        "Am | Am | Dm | E7 | Am | A7 | Dm F7 | E7 | Dm7 | G7 | Cmaj7 | Fmaj7 | Bm7b5 | E7 | Am F7 | E7 |"
        "Am | A7 | Dm | Bb | Am | F7 | E7 | Am",
        "x . . o x . x .");
    const Line habanera = read_line(
        "A1 - - E2 A2 . E2 . | A1 - - E2 A2 . E2 . | D2 - - A2 F2 . D2 . | E2 - - B1 E2 . G#1 . |"
        "A1 - - E2 A2 . E2 . | A1 - - E2 G2 . C#2 . | D2 - - D2 F2 . F2 . | E2 - - B1 E2 . E2 . |"
        "D2 - - A2 F2 . D2 . | G1 - - D2 G2 . B1 . | C2 - - G2 E2 . C2 . | F2 - - C2 F2 . A1 . |"
        "B1 - - F2 D2 . B1 . | E2 - - B1 E2 . G#1 . | A1 - - A1 F2 . F2 . | E2 - - D2 C2 . B1 . |"
        "A1 - - E2 A2 . E2 . | A1 - - E2 G2 . C#2 . | D2 - - A2 F2 . D2 . | Bb1 - - F2 D2 . Bb1 . |"
        "A1 - - E2 A2 . E2 . | F2 - - C2 F2 . Eb2 . | E2 - - B1 E2 . G#1 . | A1 . E2 . A1 . E2 -");
    return {"finale",
            124,
            0.5,
            {{muted_brass, -11, 0.2, melody},
             {piano, -8, -0.2, melody},
             {clarinet, -14, -0.45, answer},
             {celesta, -11, 0.55, bells},
             {guitar, -8, 0.4, chords},
             {bass, -1, 0, habanera},
             {tom, -5, -0.1, read_line("A2 . . . . . E2 . | A2 . . . . E2 E2 E2")},
             {brush_tap, -11, -0.3, read_line("x . . o x . x o")},
             {cymbal, -18, 0.5, read_line("x | . | . | . . o o")}}};
}

/// A rag over a striding left hand. A clarinet slips in under the second strain.
Tune shop_tune() {
    const Line melody = read_line(
        "G5 Eb5 E5 G5 - E5 C5 . | A4 C5 D5 E5 - C5 G4 . | A5 Eb5 E5 A5 - E5 C#5 . | A4 C#5 E5 G5 - F5 E5 . |"
        "F#5 A5 D5 F#5 A5 D5 E5 F#5 | G5 F5 D5 B4 - G4 A4 B4 | C5 . E5 . F#5 Eb5 C5 A4 | D5 . F5 . G4+G5 . . . |"
        "A5 C6 F5 A5 C6 F5 A5 . | A5 C6 Eb5 A5 C6 Eb5 F#5 . | G5 C6 E5 G5 - E5 F5 F#5 | G5 E5 C#5 A4 - - . . |"
        "F#5 A5 D5 F#5 A5 D5 F#5 . | E5 D5 C5 A4 - - . . | B4 D5 F5 A5 - G5 F5 D5 | G5 . G4 . . D5 F5 F#5 |"
        "G5 Eb5 E5 G5 - E5 C5 . | B4 D5 E5 G#5 - E5 B4 . | A5 Eb5 E5 A5 - E5 C#5 . | A4 C#5 E5 G5 - A5 G5 . |"
        "F#5 A5 D5 F#5 A5 D5 E5 F#5 | G5 F5 D5 B4 - G4 E5 D5 | C5 . G5 . A5 F5 D5 E5 | C5 . C6 . . . . .");
    const Line counter = read_line(
        ". | . | . | . | . | . | . | . . G4 G#4 | A4 - - C5 | Eb5 - C5 A4 | G4 - E4 . | . E4 F#4 G4 |"
        "A4 - F#4 . | . D4 E4 F#4 | G4 F4 | D4 . | E4 | G#4 | A4 G4 | E4 . | F#4 | F4 | E4 F4 | E4 .");
    const Line chords = accompany(
        "C | C6 | A7 | A7 | D7 | G7 | C Ebdim7 | Dm7 G7 | F | F#dim7 | C | A7 | D7 | D7 | G7 | G7 |"
        "C | E7 | A7 | A7 | D7 | G7 | C F | C G7",
        ". . x . . . x .");
    const Line stride = read_line(
        "C3 . G2 . | C3 . G2 Bb2 | A2 . E2 . | A2 . C#3 . | D3 . A2 . | G2 . B2 . | C3 . Eb3 . | D3 . G2 . |"
        "F2 . C3 . | F#2 . A2 . | G2 . C3 Bb2 | A2 . C#3 . | D3 . A2 . | D3 . F#2 . | G2 . D3 . | G2 . A2 B2 |"
        "C3 . G2 . | B2 . E2 . | A2 . E2 . | A2 . C#3 . | D3 . A2 . | G2 . B2 . | C3 . F2 . | C3 . G2 B2");
    return {"shop",
            152,
            0.58,
            {{piano, -4, 0.25, melody},
             {clarinet, -18, -0.5, counter},
             {piano, -9, -0.15, chords},
             {piano, -3, -0.1, stride},
             {brush_tap, -12, 0.45, read_line(". . x . . . x . | . . x . . o x o")}}};
}

}  // namespace

std::vector<Tune> tunes() {
    return {menu_tune(), table_tune(), boss_tune(), finale_tune(), shop_tune()};
}

}  // namespace jokerjack::synth
