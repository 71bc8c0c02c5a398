#include "jokerjack/bots/batch.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "support/script.hpp"

namespace jokerjack::test {
namespace {

using bots::Batch;
using bots::BatchResult;
using bots::Skill;

/// Two antes of the shipped game, so that every kind of ware turns up and a run is short.
Batch short_batch(Skill skill, std::int64_t runs) {
    return {.content = content_with_targets({{200}, {1200}}),
            .rules = fixed_rules(),
            .skill = skill,
            .seed = {"batch"},
            .runs = runs,
            .threads = 2};
}

TEST(Batch, TheResultIsTheSameHoweverTheRunsAreSharedOut) {
    for (const Skill skill : all<Skill>()) {
        Batch batch = short_batch(skill, 5);
        const BatchResult whole = play_batch(batch);
        batch.threads = 1;
        batch.runs = 2;
        BatchResult parts = play_batch(batch);
        EXPECT_NE(parts, whole);
        batch.first = 3;
        batch.runs = 3;
        parts.add(play_batch(batch));
        EXPECT_EQ(parts, whole) << name_of(skill);
    }
}

TEST(Batch, EveryRunIsWonOrLostInOneAnteAndIsReported) {
    Batch batch = short_batch(Skill::Novice, 300);
    std::vector<std::int64_t> progress;
    batch.on_progress = [&](std::int64_t done) { progress.push_back(done); };
    const BatchResult result = play_batch(batch);
    EXPECT_GT(result.wins, 0);
    EXPECT_GT(result.antes[0].losses, 0);
    EXPECT_EQ(result.wins + result.all_antes().losses, 300);
    // The novice neither doubles nor splits.
    EXPECT_EQ(result.hands_scored(), result.all_antes().hands_spent);
    for (const bots::JokerCounts& joker : result.jokers) {
        EXPECT_LE(joker.in_wins, joker.bought);
        EXPECT_LE(joker.bought, joker.offered);
    }
    std::vector<std::int64_t> each(300);
    std::iota(each.begin(), each.end(), 1);
    EXPECT_EQ(progress, each);
}

TEST(Batch, EachBotWinsMoreThanTheOneBelowIt) {
    const auto wins = [](Skill skill) { return play_batch(short_batch(skill, 24)).wins; };
    const std::int64_t steady = wins(Skill::Steady);
    EXPECT_LT(wins(Skill::Novice), steady);
    EXPECT_LT(steady, wins(Skill::Expert));
}

TEST(Batch, NoBotKnowsAJokerByItsId) {
    for (const Skill skill : all<Skill>()) {
        Batch batch = short_batch(skill, 3);
        // They are renamed in place, since a result points to them.
        const auto content = content_with_targets({{200}, {1200}}, 2);
        batch.content = content;
        const BatchResult named = play_batch(batch);
        for (JokerSpec& joker : content->jokers) std::ranges::reverse(joker.id);
        EXPECT_EQ(play_batch(batch), named) << name_of(skill);
    }
}

TEST(Batch, TheExpertFinishesARunWithEveryDeckAtTheHighestStake) {
    Batch batch = short_batch(Skill::Expert, 1);
    batch.content = content_with_targets({{200}, {1200}}, 2);
    for (const DeckSpec& deck : batch.content->decks) {
        batch.setup = {.deck = deck.id, .stake = static_cast<int>(batch.content->stakes.size())};
        const BatchResult result = play_batch(batch);
        EXPECT_EQ(result.wins + result.all_antes().losses, 1) << deck.id;
    }
}

}  // namespace
}  // namespace jokerjack::test
