#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "jokerjack/synth/effects.hpp"
#include "jokerjack/synth/music.hpp"

namespace jokerjack::synth {
namespace {

double offset_of(const Signal& sound) {
    return std::accumulate(sound.begin(), sound.end(), 0.0) / static_cast<double>(sound.size());
}

TEST(SynthEffects, AreAudibleButLeaveHeadroomAndStartAndEndInSilence) {
    for (const Effect& effect : effects()) {
        SCOPED_TRACE(effect.name);
        const Signal sound = render(effect);
        EXPECT_LE(to_decibels(peak(sound)), -6);
        EXPECT_GE(to_decibels(rms(sound)), -50);
        EXPECT_NEAR(offset_of(sound), 0, 0.001);
        EXPECT_LT(peak({sound.begin(), sound.begin() + 2}), 0.002);
        EXPECT_LT(peak({sound.end() - 100, sound.end()}), 0.0001);
    }
}

TEST(SynthEffects, DifferFromEachOtherButNotFromRunToRun) {
    std::set<std::string_view> names;
    std::set<Signal> sounds;
    for (const Effect& effect : effects()) {
        EXPECT_TRUE(names.insert(effect.name).second && sounds.insert(render(effect)).second) << effect.name;
    }
    for (const Effect& effect : effects()) EXPECT_TRUE(sounds.contains(render(effect))) << effect.name;
}

TEST(SynthMusic, LoopsAreQuietSeamlessAndDistinct) {
    std::set<Signal> openings;
    for (const Tune& tune : tunes()) {
        SCOPED_TRACE(tune.name);
        for (const Signal& channel : render(tune)) {
            EXPECT_GE(to_seconds(channel.size()), 35);
            EXPECT_LE(to_seconds(channel.size()), 60);
            EXPECT_LE(to_decibels(peak(channel)), -12);
            EXPECT_NEAR(to_decibels(rms(channel)), -27, 1.5);
            EXPECT_NEAR(offset_of(channel), 0, 0.0001);
            EXPECT_NEAR(channel.front(), 0, 0.003);
            EXPECT_NEAR(channel.front(), channel.back(), 0.003);
            const Signal opening(channel.begin(), channel.begin() + 200);
            EXPECT_GT(to_decibels(rms(opening)), -60) << "the end should still be ringing";
            EXPECT_TRUE(openings.insert(opening).second);
        }
    }
}

TEST(SynthMusic, IsTheSameFromRunToRun) {
    const Tune tune{"short", 120, 0.6, {{piano, 0, 0, read_line("C4 E4")}, {cymbal, -9, 0.5, read_line("x o")}}};
    EXPECT_TRUE(render(tune) == render(tune));
}

TEST(SynthMusic, EveryPartComesRoundWithTheTune) {
    for (const Tune& tune : tunes()) {
        for (const Part& part : tune.parts)
            EXPECT_EQ(std::fmod(tune.parts[0].line.beats, part.line.beats), 0) << tune.name;
    }
}

}  // namespace
}  // namespace jokerjack::synth
