// --challenge, and the challenges in `list`.

#include "call.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

TEST(ChallengeFlag, StartsARunThatTheSaveKeeps) {
    const Scratch data;
    const std::string there = "play --rulebook 2 --data-dir " + in_quotes(data.path());
    const Reply begun = call(there + " --challenge ' One-Shot'");
    EXPECT_TRUE(says(begun.out, "Challenge: One Shot"));
    EXPECT_TRUE(says(begun.out, "You start with $4, Last Call."));
    const storage::Node resumed = call(there + " --json").json(0);
    EXPECT_EQ(resumed["challenge"].text(), "one-shot");
    EXPECT_FALSE(resumed["counts"].flag());
    EXPECT_TRUE(says(call(there + " --challenge overboard").error, "--new starts another"));
}

TEST(ChallengeFlag, IsRefusedWithWhatWouldChangeTheStart) {
    for (const char* flags : {"--deck thirty", "--stake 2", "--jokers encore", "--daily"})
        expect_refused(call(std::string("play --rulebook 2 --challenge overboard ") + flags), "has a fixed start");
    expect_refused(call("play --rulebook 2 --challenge overboard --table casino"), "not the classic tables");
    expect_refused(call("runs --rulebook 2 --challenge overboard --pool new"), "takes no --pool new");
    expect_refused(call("play --rulebook 2 --challenge overbored"), "'overboard'");
    expect_refused(call("play --rulebook 1 --challenge overboard"), "has no challenges");
}

TEST(ChallengeFlag, IsPlayedByTheBots) {
    const storage::Node batch =
        call("runs --json --rulebook 2 --bot novice --runs 5 --seed s --challenge night-class").json(0);
    EXPECT_EQ(batch["challenge"].text(), "night-class");
    EXPECT_EQ(batch["jokers"]["encore"]["offered"].text(), "0");
}

TEST(ChallengeList, HasAModsAfterOursAndWordsOneThatHasNoDescription) {
    const Scratch folder;
    write_mod(folder / "mod",
              "[[challenge]]\nid = 'dry-spell'\njokers = ['encore']\nclosed = ['trick']\nadd = { hands = -1 }");
    const storage::Node all = call("list --json --rulebook 2 --mod " + in_quotes(folder / "mod")).json(0);
    ASSERT_EQ(all["challenges"].items().size(), shipped(2).content()->challenges.size() + 1);
    const storage::Node& own = all["challenges"].items().back();
    EXPECT_EQ(own["name"].text(), "Dry Spell");
    EXPECT_EQ(own["description"].text(), "The shop sells no tricks. Hands: −1");
    EXPECT_EQ(listed(own["jokers"]), "encore");
    EXPECT_TRUE(says(call("check " + in_quotes(folder / "mod")).out, "no problems in 1 challenge."));
}

}  // namespace
}  // namespace jokerjack::test
