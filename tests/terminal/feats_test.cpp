// Feats and statistics in the text game.

#include "call.hpp"

namespace jokerjack::test {
namespace {

TEST(FeatsAsText, ListSaysWhatEachAsksAndOpens) {
    const storage::Node listing = call("list --json --rulebook 2").json(0);
    ASSERT_EQ(listing["feats"].items().size(), 40U);
    EXPECT_EQ(listed(listing["feats"].items()[0]["decks"]), "sawdust");
    EXPECT_TRUE(says(call("list --rulebook 2").out,
                     "Millionaire (millionaire). Score 1,000,000 with one hand. Unlocks Snow Queen."));
    EXPECT_TRUE(call("list --json --rulebook 1").json(0)["feats"].items().empty());
}

TEST(FeatsAsText, OneIsAnnouncedOnceOpensItsDeckAndShowsInTheProgress) {
    const Scratch folder;
    const std::string there = " --rulebook 2 --data-dir " + in_quotes(folder);
    expect_refused(call("play --deck sawdust" + there), "Unlocked by the feat Overboard: Go bust 5 times (0 of 5)");
    expect_refused(call("progress --review" + there), "there is no saved run");

    std::string busting;
    for (int hand = 0; hand < 8; ++hand) busting += "hit\nhit\nhit\nhit\nhit\nstay\n";
    std::string told;
    for (const char* seed : {"a", "b"}) told += call("play --new --seed " + std::string(seed) + there, busting).out;
    EXPECT_TRUE(says(told, "Feat done: Overboard. Go bust 5 times. Unlocks Dynamite, Sawdust Deck."));
    EXPECT_EQ(told.find("Feat done: Overboard"), told.rfind("Feat done: Overboard"));
    EXPECT_TRUE(says(told, "Nearest feat: "));

    const Reply asked = call("play --new --deck sawdust" + there, "feats\nstatistics\n");
    for (const char* line :
         {"Overboard. Done.", "Curtain Call. Not yet. Win a run.", "Runs: 2.", "Favourite rankings: "})
        EXPECT_TRUE(says(asked.out, line));
    EXPECT_TRUE(call("progress --json" + there).json(0)["feats"].items()[0]["done"].flag());
}

TEST(FeatsAsText, AReviewOfTheSavedRunJoinsTheStatistics) {
    const Scratch folder;
    const std::string there = " --data-dir " + in_quotes(folder);
    call_pinned("play --seed a --set hands=1 --set discards=0" + there, "stay\n");
    EXPECT_TRUE(says(call_pinned("progress" + there).out, "by reviewed run: nothing yet."));
    EXPECT_TRUE(says(call_pinned("progress --review" + there).out, "% of 1 decision."));
    EXPECT_EQ(call_pinned("progress --json" + there).json(0)["reviews"].items().size(), 1U);
    expect_refused(call_pinned("progress --profile nobody" + there), "no profile is named");
    expect_refused(call("progress"), "needs --data-dir");
    expect_refused(call("progress --data-dir " + in_quotes(folder / "none")), "there is no folder");
}

}  // namespace
}  // namespace jokerjack::test
