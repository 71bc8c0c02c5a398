// The screens around a run: deck and stake, the daily run, unlocks and the collection.

#include <gtest/gtest.h>

#include "jokerjack/platform/system.hpp"
#include "support/pinned.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

/// A new player, with saves and the pinned content.
class Progress : public testing::Test {
protected:
    explicit Progress(const storage::Resources& resources = pinned())
        : rig(folder.path(), ui::Fonts::Fallback::None, resources) {}

    void click(std::initializer_list<const char*> ids) {
        for (const char* id : ids) rig.click(id);
    }
    [[nodiscard]] std::string tip_of(std::string_view id) const { return rig.find(id)->tip.body.plain(); }
    [[nodiscard]] const RunSetup& setup() const { return rig.session.run().status().setup; }

    Scratch folder;
    Rig rig;
};

/// The same, in a game whose own run is won by pressing Enter.
class WinningProgress : public Progress {
protected:
    WinningProgress() : Progress(lenient()) {}
};

TEST_F(Progress, TheEndOfARunWithItsOwnRulesPromisesNoUnlocks) {
    rig.launch_run(easy_run(), "won");
    rig.advance_to("run-end");
    EXPECT_FALSE(rig.usable("unlocked-0") || rig.usable("to-come-0"));
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST_F(WinningProgress, LockedDecksAndStakesSayWhatOpensThemAndAWinDoes) {
    rig.launch();
    rig.click("setup");
    EXPECT_FALSE(rig.usable("deck-heiress") || rig.usable("stake-2"));
    EXPECT_TRUE(says(tip_of("deck-heiress"), "Clear 5 more tables"));
    EXPECT_TRUE(says(tip_of("stake-2"), "Win the Tin Stake with this deck"));

    rig.session.start_run(lenient().table("run").rules, {"won"}, rig.session.unlocks().setup());
    click({"close", "continue"});
    rig.advance_to("run-end");
    EXPECT_EQ(rig.find("unlocked-1")->tip.title.plain(), "Heiress Deck");
    EXPECT_EQ(rig.find("unlocked-2")->tip.title.plain(), "Copper Stake");
    EXPECT_TRUE(says(tip_of("to-come-3"), "Clear 4 more tables"));

    click({"setup", "deck-heiress"});
    EXPECT_TRUE(says(tip_of("deck-standard"), "Best win: Tin Stake"));
    EXPECT_FALSE(rig.usable("stake-2"));
    click({"deck-standard", "stake-2", "start-run", "confirm"});
    EXPECT_EQ(setup(), (RunSetup{"standard", 2, 9}));
}

TEST_F(Progress, NewRunIsOneClickAndSameSeedRepeatsTheWholeSetup) {
    rig.launch();
    rig.click("new-run");
    EXPECT_EQ(rig.screen(), "table");
    EXPECT_EQ(setup(), (RunSetup{"standard", 1, 0}));

    TableRules hopeless = rules_of("run");
    hopeless.win_scores = hopeless.push_scores = hopeless.loss_scores = {};
    rig.session.start_run(hopeless, {"again"}, {"heiress", 3, 4});
    rig.launch();
    rig.click("continue");
    rig.advance_to("run-end");
    const jokerjack::Run first = rig.session.run();
    rig.click("same-seed");
    rig.advance_to("run-end");
    EXPECT_TRUE(rig.session.run() == first);
    EXPECT_EQ(rig.session.save().statistics.runs, 2);
    rig.click("new-run");
    EXPECT_EQ(setup(), (RunSetup{"standard", 1, 0}));
}

TEST_F(Progress, ATypedSeedOrTheSettingOpensEverything) {
    rig.launch({.seed = "shared"});
    click({"setup", "deck-heiress", "stake-3", "close", "new-run"});
    EXPECT_EQ(setup(), (RunSetup{"heiress", 3}));
    click({"pause", "main-menu", "new-run", "confirm"});
    EXPECT_EQ(setup(), (RunSetup{"standard", 1, 0}));
    click({"pause", "main-menu", "settings", "unlock-everything", "close", "new-run", "confirm"});
    EXPECT_EQ(setup(), (RunSetup{"heiress", 3}));
}

TEST_F(Progress, TheDailyRunIgnoresTheChoiceAndIsReturnedTo) {
    rig.launch({.seed = "typed"});
    click({"setup", "deck-heiress", "close", "daily"});
    EXPECT_EQ(rig.session.run().status().seed, game::daily_seed(platform::today()));
    EXPECT_EQ(setup(), RunSetup{"standard"});
    click({"pause", "main-menu", "daily"});
    EXPECT_EQ(rig.screen(), "table");
    EXPECT_FALSE(rig.session.todays_result());
    rig.advance_to("run-end");
    EXPECT_TRUE(rig.session.todays_result());
}

TEST_F(WinningProgress, TheCollectionTellsLockedFromUnmetFromWinning) {
    rig.launch();
    rig.click("collection");
    EXPECT_EQ(tip_of("item-wallflower"), "Clear 13 more tables to unlock it");
    EXPECT_TRUE(says(tip_of("item-encore"), "Not met yet"));
    rig.click("tab-stakes");
    EXPECT_EQ(tip_of("item-copper"), "Win the Tin Stake to unlock it");

    rig.session.start_run(lenient().table("run").rules, {"won"});
    click({"close", "continue"});
    rig.advance_to("shop");
    rig.click("buy-0");
    const std::string held = rig.session.run().status().jokers[0].spec->id;
    rig.advance_to("run-end");
    click({"main-menu", "settings", "unlock-everything", "close", "collection"});
    EXPECT_TRUE(says(tip_of("item-" + held), "Has won a run"));
}

/// Raises every tip, and returns the ids of the collection's items.
std::vector<std::string> point_at_everything(Rig& rig) {
    std::vector<std::string> items;
    for (const ui::Control& control : std::vector(rig.client->controls().all())) {
        if (control.covered || control.tip.body.empty()) continue;
        if (control.id.starts_with("item-")) items.push_back(control.id.substr(5));
        rig.client->handle(ui::PointerMoved{control.box.centre()});
        rig.frame();
    }
    return items;
}

void expect_collection_shows_all(Rig& rig, game::ItemKind kind, const Content& content) {
    std::multiset<std::string> shown;
    if (game::items_of(kind, content, rig.session.words()).empty()) return;
    for (rig.click("tab-" + std::string(name_of(kind)));; rig.click("page-on")) {
        const std::vector<std::string> page = point_at_everything(rig);
        EXPECT_LE(page.size(), 21U);
        shown.insert(page.begin(), page.end());
        if (!rig.usable("page-on")) break;
    }
    std::multiset<std::string> expected;
    for (const game::Item& item : game::items_of(kind, content, rig.session.words())) expected.insert(item.id);
    EXPECT_EQ(shown, expected);
}

TEST(Collection, EveryItemIsOnOnePageAndEverythingFitsLockedOrOpen) {
    for (const auto language : all<storage::Language>()) {
        for (const bool open : {false, true}) {
            const Scratch folder;
            const storage::Resources& resources = shipped(open ? 2 : 1);
            const Content& content = *resources.content();
            Rig rig(folder.path(), ui::Fonts::Fallback::None, resources);
            rig.session.override_settings([&](game::Settings& settings) {
                settings.language = language;
                settings.text_size = storage::TextSize::Largest;
                settings.unlock_everything = open;
            });
            rig.launch();
            rig.click("collection");
            for (const auto kind : all<game::ItemKind>()) expect_collection_shows_all(rig, kind, content);
            for (const DeckSpec& deck : content.decks) {
                rig.session.choose(deck.id, static_cast<int>(content.stakes.size()));
                rig.click("close");
                point_at_everything(rig);
                rig.click("setup");
            }
            point_at_everything(rig);
            EXPECT_EQ(rig.text_faults, std::set<std::string>{});
        }
    }
}

}  // namespace
}  // namespace jokerjack::test
