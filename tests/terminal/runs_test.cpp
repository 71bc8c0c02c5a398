#include <gtest/gtest.h>

#include "call.hpp"

namespace jokerjack::test {
namespace {

std::int64_t count_in(const storage::Node& node) {
    return node.whole(0, number_limit);
}

TEST(Runs, TheRatesFollowFromTheCounts) {
    const storage::Node batch = call_pinned("runs --json --bot steady --runs 20 --seed a").json(0);
    const auto rate = [&](std::string_view key) { return figure(batch[key]); };
    double tables = 0;
    double hands = 0;
    for (const storage::Node& ante : batch["antes"].items()) {
        tables += figure(ante["tables"]);
        hands += figure(ante["hands_spent"]);
    }
    EXPECT_EQ(count_in(batch["runs"]), 20);
    EXPECT_GT(count_in(batch["wins"]), 0);
    EXPECT_NEAR(rate("win_rate"), rate("wins") / 20, 1e-9);
    EXPECT_NEAR(rate("ante1_loss_rate"), figure(batch["antes"].items()[0]["losses"]) / 20, 1e-9);
    EXPECT_NEAR(rate("hands_per_table"), hands / tables, 1e-9);
    for (const JokerSpec& joker : pinned().content()->jokers) {
        const storage::Node& counts = batch["jokers"][joker.id];
        EXPECT_GT(count_in(counts["offered"]), 0) << joker.id;
        EXPECT_LE(count_in(counts["bought"]), count_in(counts["offered"])) << joker.id;
        EXPECT_LE(count_in(counts["in_wins"]), count_in(counts["bought"])) << joker.id;
    }
}

TEST(Runs, TheSeedTheFirstRunAndTheStakeChangeTheResultButThreadsDoNot) {
    const auto antes = [](const std::string& flags) {
        const std::string out = call_pinned("runs --bot Novice --runs 50 " + flags).out;
        return out.substr(out.find("Ante"));
    };
    const std::string usual = antes("--seed a --threads 1");
    EXPECT_EQ(antes("--seed A --threads 3"), usual);
    for (const char* flags : {"--seed b", "--seed a --first 51", "--seed a --stake 3"})
        EXPECT_NE(antes(flags), usual) << flags;
}

TEST(Runs, TheBestHandIsOfWonRunsAndEndlessPlayGoesFurther) {
    const std::string command = "runs --json --bot novice --runs 4 --seed a --set ";
    const std::string winning = command + "wins_from=1 --set win_scores=99 --set hands=9";
    const storage::Node won = call_pinned(winning).json(0);
    ASSERT_EQ(count_in(won["wins"]), 4);
    EXPECT_EQ(count_in(won["last_antes"]["3"]), 4);
    EXPECT_GT(figure(won["best_hand"]["median"]), 0);
    EXPECT_GE(figure(won["best_hand"]["p95"]), figure(won["best_hand"]["median"]));

    const storage::Node endless = call_pinned(winning + " --endless").json(0);
    EXPECT_EQ(count_in(endless["wins"]), 4);
    EXPECT_EQ(endless["last_antes"].find("3"), nullptr);
    EXPECT_EQ(figure(endless["best_hand"]["p95"]), figure(won["best_hand"]["p95"])) << "it is taken at the win";
    EXPECT_TRUE(says(call_pinned(command + "hands=1 --set win_scores=0").out, R"("best_hand":{"median":null,)"));
}

TEST(Runs, ANewProfilesPoolLeavesOutTheLockedJokers) {
    const storage::Node batch = call_pinned("runs --json --bot steady --runs 10 --seed a --pool New").json(0);
    for (const JokerSpec& joker : pinned().content()->jokers)
        EXPECT_EQ(count_in(batch["jokers"][joker.id]["offered"]) > 0, joker.unlock_at == 0) << joker.id;
}

TEST(Runs, BadFlagsAreRefusedWithTheirCause) {
    expect_refused(call("runs --bot exprt"), "'expert'");
    expect_refused(call("runs --pool old"), "--pool must be all or new");
    expect_refused(call("runs --runs 0"), "--runs");
    expect_refused(call("runs --deck thirtty"), "'thirty'");
    expect_refused(call("runs --stake 99"), "--stake");
    expect_refused(call("runs --table casino"), "simulate");
}

}  // namespace
}  // namespace jokerjack::test
