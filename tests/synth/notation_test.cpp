#include "jokerjack/synth/notation.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace jokerjack::synth {
namespace {

TEST(SynthNotation, WordsShareTheBarAndHoldsCrossBarLines) {
    const Line line = read_line("C4 . . Bb3+F#4 | - .");
    EXPECT_EQ(line.beats, 8);
    ASSERT_EQ(line.notes.size(), 3U);
    EXPECT_EQ(line.notes[0].pitch, 60);
    EXPECT_EQ(line.notes[1].pitch, 58);
    EXPECT_EQ(line.notes[2].pitch, 66);
    EXPECT_EQ(line.notes[2].beat, 3);
    EXPECT_EQ(line.notes[2].length, 3);
}

TEST(SynthNotation, AccompanimentFollowsTheChart) {
    std::vector<int> pitches;
    for (const Note& note : accompany("Dm7 G7", "x . x .").notes) pitches.push_back(note.pitch);
    EXPECT_EQ(pitches, (std::vector{65, 57, 60, 59, 62, 65}));
}

TEST(SynthNotation, SlipsAreRefused) {
    for (const char* slip : {"", "H4", "C", "- C4", "C4 D4 E4"})
        EXPECT_THROW(read_line(slip), std::invalid_argument) << slip;
    EXPECT_THROW(accompany("Cmaj13", "x"), std::invalid_argument);
}

}  // namespace
}  // namespace jokerjack::synth
