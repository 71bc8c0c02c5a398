// The practice table in the window.

#include "jokerjack/text/unicode.hpp"
#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

std::string rack_on_screen(const Rig& rig) {
    std::vector<std::string> ids;
    for (const Joker& joker : rig.client->scenes().scene().jokers()) ids.push_back(joker.spec->id);
    return text::join(ids, ",");
}

void wait_for_the_watch(Rig& rig) {
    rig.frame(1);
    rig.settle();
}

TEST(PracticeTable, IsPlayedToItsEndAndLeavesTheSavedRunAlone) {
    const Scratch data;
    Rig rig(data.path());
    rig.launch_run(rules_of("run"), "kept");
    rig.click("hint-skip");
    const jokerjack::Run saved = rig.session.run();
    const auto files = files_under(data);

    rig.launch({.seed = "a",
                .table = shipped().table("run"),
                .practice = RunSetup{.jokers = {"encore"}, .opponent = "purist"}});
    ASSERT_EQ(rig.screen(), "table");
    EXPECT_EQ(rack_on_screen(rig), "encore");
    rig.advance_to("run-end");
    rig.must_click("same-seed");
    EXPECT_EQ(rig.session.run().status().setup.opponent, "purist");
    for (const char* id : {"pause", "main-menu"}) rig.must_click(id);
    EXPECT_EQ(files_under(data), files);
    rig.must_click("continue");
    EXPECT_EQ(rig.session.run(), saved);
}

TEST(PracticeTable, OffersFromTheCollectionWhatHasBeenMet) {
    const Scratch data;
    Rig rig(data.path(), ui::Fonts::Fallback::System, shipped(2));
    rig.session.start_run(rules_of("run"), Seed{"a"});
    const std::string dealer = rig.session.run().dealer()->id;
    for (const storage::Language language : all<storage::Language>()) {
        rig.session.override_settings([&](game::Settings& settings) { settings.language = language; });
        rig.launch();
        for (const char* id : {"collection", "try-it"}) rig.must_click(id);
        EXPECT_FALSE(rig.usable("start-practice"));
        EXPECT_EQ(rig.find("pick-encore"), nullptr);
        for (const std::string id : {"close", "tab-dealers"}) rig.must_click(id);
        rig.must_click("item-" + dealer);
        EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
        rig.must_click("start-practice");
        EXPECT_TRUE(rig.session.practising());
        EXPECT_EQ(rig.session.run().status().setup.opponent, dealer);
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }
}

TEST(PracticeTable, TakesNoMoreJokersThanThereAreSlots) {
    Rig rig;
    rig.launch();
    for (const char* id : {"collection", "try-it"}) rig.must_click(id);
    const std::vector<JokerSpec>& jokers = shipped().content()->jokers;
    const auto slots = static_cast<std::size_t>(rules_of("run").joker_slots);
    for (std::size_t i = 0; i < slots; ++i) rig.must_click("pick-" + jokers[i].id);
    EXPECT_FALSE(rig.usable("pick-" + jokers[slots].id));
    rig.must_click("picked-" + jokers[0].id);
    for (const std::string& id :
         {"pick-" + jokers[slots].id, std::string("tab-1"), "pick-" + shipped().content()->tricks[0].id})
        rig.must_click(id);
    rig.must_click("start-practice");
    const RunStatus& status = rig.session.run().status();
    EXPECT_EQ(status.jokers[0].spec->id, jokers[1].id);
    EXPECT_EQ(status.jokers.back().spec->id, jokers[slots].id);
    EXPECT_EQ(status.tricks.size(), 1U);
}

TEST(PracticeTable, FollowsTheFilesOfAModAndKeepsTheLastGoodOnes) {
    const Scratch data;
    const Path mod = write_mod(data / "mods/mine", joker_toml());
    const storage::Resources resources(shipped().directory(), {.data_directory = utf8(data)});
    Rig rig(data.path(), ui::Fonts::Fallback::System, resources);
    rig.launch();
    for (const char* id : {"mods", "try-mine", "start-practice"}) rig.must_click(id);
    const auto amount_on_screen = [&] {
        return rig.client->scenes().scene().jokers()[0].spec->clauses[0].amount.whole_part();
    };
    ASSERT_EQ(rack_on_screen(rig), "sample");
    const Cards dealt = rig.session.round().active_hand().cards;

    write_mod(mod, replaced(joker_toml(), "price", "prise") + "\n");
    wait_for_the_watch(rig);
    ASSERT_NE(rig.find("mod-news"), nullptr);
    EXPECT_TRUE(says(rig.find("mod-news")->tip.body.plain(), "mod.toml:4: unknown key 'prise'"));
    EXPECT_EQ(amount_on_screen(), 4);

    write_mod(mod, replaced(joker_toml(), "amount = 4", "amount = 400"));
    wait_for_the_watch(rig);
    EXPECT_EQ(rig.find("mod-news"), nullptr);
    EXPECT_EQ(amount_on_screen(), 400);
    EXPECT_EQ(rig.session.round().active_hand().cards, dealt);
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

}  // namespace
}  // namespace jokerjack::test
