// Scores as they are shown: previewed, only just short, and up to their limit.

#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/text/language.hpp"
#include "support/parlour.hpp"

namespace jokerjack::test {
namespace {

class Scores : public Parlour {
protected:
    void take_up_giant(const std::string& targets, const std::vector<int>& factors) {
        load(targets, multiplier("giant", factors));
        TableRules rules = easy_run();
        rules.hands = 3;
        go_shopping(rules);
        buy("giant");
    }
    /// From the run's summary to so many pages of its hands.
    void browse_history(int pages) {
        for (const char* id : {"main-menu", "statistics", "tab-1", "run-1"}) rig->must_click(id);
        for (int page = 1; page < pages; ++page) rig->must_click("page-on");
    }
};

TEST_P(Scores, ThePreviewOfASplitSaysWhatItAssumesAndHowMuchMoreItCouldScore) {
    load("targets = [1, 90000]\nendless_growth = 2");
    TableRules rules = rules_of("run");
    rules.starting_money = 9999;
    rules.split_unlike = true;
    go_shopping(rules);
    buy("apprentice");
    deal_in_ante(2);
    open_window();
    EXPECT_EQ(rig->find("about-loss"), nullptr);
    for (const char* id : {"split", "stay"}) rig->must_click(id);
    const Forecast prospects = forecast(view());
    for (const Outcome outcome : all<Outcome>()) {
        if (!prospects[outcome]) continue;
        const text::RichText assumed = words().assumption(*prospects[outcome]);
        EXPECT_TRUE(shows(assumed)) << assumed.plain();
        EXPECT_EQ(tip_of("about-" + std::string(name_of(outcome))), assumed.plain());
    }
}

TEST_P(Scores, OneThatIsJustShortLooksItInThePreviewTheSidebarAndTheHistory) {
    // The hand is played once to learn its score, and then against a target just above that.
    for (const Wide gap : {1, 70'000}) {
        take_up_giant("targets = [1, 2]\nendless_growth = 2", {987'654});
        deal_in_ante(2);
        ASSERT_TRUE(make(Move{Action::Stay}));
        const Points score = view().table.score;
        const Points target = score + Points{gap};
        ASSERT_EQ(game::show(score), game::show(target));

        take_up_giant("targets = [1, " + digits_of(target.value) + "]\nendless_growth = 2", {987'654});
        deal_in_ante(2);
        open_window();
        EXPECT_TRUE(shows(words()("preview.short", {{"gap", game::show(Points{gap})}})));
        rig->must_click("stay");
        const game::ScoreAndTarget shown = game::show(score, target);
        EXPECT_NE(shown.score, shown.target);
        EXPECT_TRUE(shows(shown.score) && shows(shown.target));

        rig->advance_to("run-end");
        browse_history(1);
        EXPECT_TRUE(shows(words()("run.place", {{"ante", 2}, {"stage", words().of("stage", Stage::Small)}}) + "\n" +
                          words().score_of({.target = target, .score = score})));
        EXPECT_EQ(rig->text_faults, std::set<std::string>{});
    }
    EXPECT_EQ(game::show(Points{score_limit - 6}, Points{score_limit - 1}).score, "9.99e29 − 5");
}

TEST_P(Scores, TheyFitAllTheWayToTheLimitWhereTheHouseCloses) {
    take_up_giant("targets = [999]\nendless_growth = 99", {987'654, 987'654, 987'654, 987'654, 99});
    open_window();
    while (!view().table.target.is_at_limit()) {
        ASSERT_FALSE(view().phase == RunPhase::Lost);
        rig->click(rig->usable("endless") ? "endless" : rig->default_control());
    }
    rig->must_click("advice");
    rig->await_coach();
    EXPECT_EQ(rig->find("coach.failed"), nullptr);
    rig->sounds.clear();
    rig->must_click("next-table");
    EXPECT_EQ(rig->screen(), "table");
    EXPECT_TRUE(shows(words()("end.beyond-limit")) && shows(words()("run.house-closes")));
    EXPECT_EQ(std::ranges::count(rig->sounds, std::pair<std::string, int>("refuse", 0)), 0);
    EXPECT_TRUE(rig->client->scenes().scene().agrees_with_domain());
    rig->must_click("run-lost");
    EXPECT_EQ(std::ranges::count(rig->client->canvas().texts(), words()("end.beyond-limit").plain()), 1);
    browse_history(7);
}

TEST_P(Scores, AReplayThatMetAMendedFaultOpensAndSaysSo) {
    take_up_giant("targets = [1, 2]\nendless_growth = 2", {1'000'000, 1'000'000, 5});
    storage::Replay before_the_fault = rig->session.replay();
    deal_in_ante(2);
    storage::Replay replay = rig->session.replay();
    replay.end_digest = before_the_fault.end_digest = "another";

    rig->launch({.replay = before_the_fault});
    EXPECT_TRUE(shows(words()("replay.other-end")));
    EXPECT_EQ(rig->client->scenes().scene().name(), "menu");

    rig->launch({.replay = replay});
    EXPECT_TRUE(shows(words()("replay.mended-fault") + ".\n\n" + words()("replay.as-far-as-legal")));
    rig->must_click("close");
    for (int frames = 0; rig->session.playback()->next() && frames < 5000; ++frames) rig->frame(1);
    EXPECT_EQ(rig->session.playback()->moves_played(), replay.moves.size());
}

INSTANTIATE_TEST_SUITE_P(Languages, Scores, testing::ValuesIn(all<storage::Language>()));

TEST(Shares, AreWrittenInTheLanguagesOwnWay) {
    text::write_numbers_in("de");
    EXPECT_EQ(game::show_share(-0.0042, 3), "−0,420\u00A0%");
    text::write_numbers_in("en");
    EXPECT_EQ(game::show_share(12.56), "1,256%");
    EXPECT_EQ(game::show_share(-0.001), "0%");
}

}  // namespace
}  // namespace jokerjack::test
