// Feats and habits in the window.

#include <gtest/gtest.h>

#include "support/busting.hpp"
#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

bool shows_words(const Rig& rig, const std::string& words) {
    return std::ranges::any_of(rig.client->canvas().texts(),
                               [&](const std::string& shown) { return shown.find(words) != std::string::npos; });
}

TEST(FeatsInTheWindow, OneIsAnnouncedForAWhileAndTheEndOfARunNamesTheNearest) {
    const Scratch folder;
    Rig rig(folder.path(), ui::Fonts::Fallback::None, shipped(2));
    rig.launch();
    go_overboard(rig.session);
    int seconds_shown = 0;
    for (std::size_t second = 0; second < 7 * rig.session.new_feats().size(); ++second) {
        rig.frame(1);
        if (shows_words(rig, "Feat done: Overboard") && shows_words(rig, "Unlocks Dynamite, Sawdust Deck"))
            ++seconds_shown;
    }
    EXPECT_EQ(seconds_shown, 5);
    EXPECT_FALSE(shows_words(rig, "Feat done"));

    rig.click("setup");
    EXPECT_TRUE(rig.usable("deck-sawdust"));
    EXPECT_FALSE(rig.usable("deck-heiress"));
    EXPECT_TRUE(says(rig.find("deck-heiress")->tip.body.plain(), "Nest Egg: Hold $40"));

    rig.launch_run(rules_of("run"), "lost");
    for (int moves = 0; moves < 200 && rig.screen() != "run-end"; ++moves)
        rig.click(rig.usable("hit") ? "hit" : rig.default_control());
    EXPECT_TRUE(rig.find("feat-" + rig.session.unlocks().nearest_feat(rig.session.words())->id) != nullptr);
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST(FeatsInTheWindow, EachIsInTheCollectionAndFitsAsDoTheHabits) {
    const Scratch folder;
    Rig rig(folder.path(), ui::Fonts::Fallback::None, shipped(2));
    rig.session.start_run(rules_of("run"), {"habits"});
    lose_recklessly(rig.session);
    rig.session.note_review(8, 6);
    for (const auto language : all<storage::Language>()) {
        rig.session.override_settings([&](game::Settings& settings) {
            settings.language = language;
            settings.text_size = storage::TextSize::Largest;
        });
        rig.launch();
        rig.click("collection");
        std::ptrdiff_t shown = 0;
        for (rig.click("tab-feats");; rig.click("page-on")) {
            shown += std::ranges::count_if(rig.client->controls().all(),
                                           [](const ui::Control& control) { return control.id.starts_with("feat-"); });
            if (!rig.usable("page-on")) break;
        }
        EXPECT_EQ(shown, 40);
        for (const char* id : {"close", "statistics", "tab-2"}) rig.click(id);
        EXPECT_TRUE(shows_words(rig, language == storage::Language::English ? "75% of 8 decisions" : "8회 중 75%"));
    }
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

}  // namespace
}  // namespace jokerjack::test
