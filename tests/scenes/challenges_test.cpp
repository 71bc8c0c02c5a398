// The Challenges screen, and a challenge in the window.

#include <gtest/gtest.h>

#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

TEST(ChallengesScreen, ShowsEachInBothLanguagesAndStartsTheChosenOne) {
    Rig rig(shipped(2));
    rig.launch();
    rig.must_click("challenges");
    for (const storage::Language language : all<storage::Language>()) {
        rig.session.override_settings([&](game::Settings& settings) { settings.language = language; });
        rig.must_click("close");
        rig.must_click("challenges");
        for (const ChallengeSpec& challenge : shipped(2).content()->challenges)
            rig.must_click("challenge-" + challenge.id);
    }
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.must_click("challenge-night-class");
    EXPECT_TRUE(rig.find("start-1") != nullptr && rig.find("start-2") == nullptr) << "a joker and a perk";
    rig.must_click("start-challenge");
    EXPECT_EQ(rig.session.run().status().setup.challenge, "night-class");
    EXPECT_NE(rig.find("about-challenge"), nullptr);
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST(ChallengesScreen, AShopRecommendsJokersOnlyIfItSellsThem) {
    for (const bool closed : {false, true}) {
        Rig rig(shipped(2));
        rig.session.start_run(easy_run(), Seed{"hint"}, {.challenge = closed ? "night-class" : ""});
        rig.launch();
        rig.must_click("continue");
        rig.advance_to("shop");
        EXPECT_EQ(std::ranges::count(rig.client->canvas().texts(), rig.session.words()("hint.shop").plain()),
                  closed ? 0 : 1);
    }
}

TEST(ChallengesScreen, IsNotOnTheMenuOfARulebookWithNone) {
    Rig rig(shipped(1));
    rig.launch();
    EXPECT_EQ(rig.find("challenges"), nullptr);
}

TEST(ChallengesScreen, ALostChallengeIsTriedAgainWithAnotherSeed) {
    Rig rig(shipped(2));
    rig.launch({.seed = "first", .challenge = "overboard"});
    rig.advance_to("run-end");
    ASSERT_EQ(rig.session.run().status().phase, RunPhase::Lost);
    rig.must_click("new-run");
    EXPECT_EQ(rig.session.run().status().setup.challenge, "overboard");
    EXPECT_NE(rig.session.run().status().seed.text, "first");
}

TEST(ChallengesScreen, OpensOnTheFirstThatIsNotWon) {
    const Scratch folder;
    write_mod(folder / "mod", "[[challenge]]\nid = 'first'\n[[challenge]]\nid = 'second'\njokers = ['encore']");
    const storage::Resources resources(lenient().directory(), {.named = {utf8(folder / "mod")}});
    Rig rig(resources);
    rig.launch({.seed = "won", .challenge = "first"});
    rig.advance_to("run-end");
    EXPECT_EQ(rig.session.save().profile.challenges_won, std::set<std::string>{"first"});
    rig.launch();
    rig.must_click("challenges");
    EXPECT_NE(rig.find("start-0"), nullptr);
}

}  // namespace
}  // namespace jokerjack::test
