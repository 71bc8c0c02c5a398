#include <gtest/gtest.h>

#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using ui::Key;
using ui::letter_key;

bool is_on_screen(const Rig& rig, std::string_view part) {
    return std::ranges::any_of(rig.client->canvas().texts(),
                               [&](const std::string& text) { return text.find(part) != std::string::npos; });
}

std::string_view guided_step_of(const Rig& rig) {
    return rig.session.guided_table() != nullptr ? rig.session.guided_table()->step_id() : "none";
}

void follow_guide_to(Rig& rig, std::string_view step) {
    for (int presses = 0; guided_step_of(rig) != step; ++presses) {
        if (presses > 30) throw std::runtime_error("stuck at " + std::string(guided_step_of(rig)));
        rig.press(Key::Enter);
    }
}

void drag_onto(Rig& rig, std::string_view from, std::string_view to) {
    const ui::Vec start = rig.place_of(from);
    const ui::Vec end = rig.place_of(to);
    rig.send(ui::PointerMoved{start});
    rig.send(ui::PointerDown{start});
    rig.send(ui::PointerMoved{end});
    rig.send(ui::PointerUp{end});
}

TEST(GuidedTable, IsPlayedByMouseAndLeadsIntoTheFirstRun) {
    const Scratch data;
    Rig rig(data.path(), ui::Fonts::Fallback::System, shipped(2));
    rig.launch();
    rig.must_click("guided");
    for (const char* id : {"stay", "next-hand", "hit", "stay", "next-hand", "hit", "discard", "stay", "next-hand",
                           "hit", "card-2", "discard", "hit", "stay", "next-hand"}) {
        EXPECT_EQ(rig.default_control(), id);
        EXPECT_TRUE(rig.find(id)->advised) << id;
        rig.must_click(id);
        EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
    }
    drag_onto(rig, "joker-0", "joker-1");
    rig.must_click("stay");
    EXPECT_TRUE(rig.session.run().table().is_cleared());
    EXPECT_FALSE(rig.session.save().run);
    EXPECT_EQ(rig.session.save().profile, storage::Profile{});

    rig.must_click("finish-guided");
    EXPECT_EQ(guided_step_of(rig), "none");
    EXPECT_TRUE(rig.session.run_in_progress());
    EXPECT_TRUE(rig.session.run().status().jokers.empty());
    EXPECT_EQ(rig.session.save().statistics.runs, 0);
    EXPECT_EQ(rig.find("guided"), nullptr);
}

TEST(GuidedTable, IsPlayedByItsKeysWithModsInstalled) {
    const storage::Resources modded(shipped().directory(), {.named = {utf8(garden_mod())}});
    Rig rig(modded);
    rig.launch();
    for (const char key : std::string_view("LS HS HXS H3XHS   S")) rig.press(key == ' ' ? Key::Enter : letter_key(key));
    EXPECT_EQ(guided_step_of(rig), "cleared");
    EXPECT_NE(modded.content()->find_joker("rose-seller"), nullptr);
    EXPECT_EQ(rig.session.run().view().content->find_joker("rose-seller"), nullptr);
}

TEST(GuidedTable, FitsInEachLanguageAtTheLargestSizeAndFollowsTheFocus) {
    for (const storage::Language language : all<storage::Language>()) {
        Rig rig(std::nullopt, ui::Fonts::Fallback::None, shipped(2));
        rig.session.override_settings([&](game::Settings& settings) {
            settings.language = language;
            settings.text_size = storage::TextSize::Largest;
        });
        rig.launch();
        for (const char* id : {"new-run", "guided"}) rig.must_click(id);
        for (int presses = 0; presses < 30 && guided_step_of(rig) != "none"; ++presses) {
            if (rig.usable("stay")) rig.send(ui::PadPressed{rig.find("stay")->advised ? ui::Pad::X : ui::Pad::Y});
            rig.send(ui::PadPressed{ui::Pad::A});
        }
        EXPECT_EQ(guided_step_of(rig), "none");
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }
}

TEST(GuidedTable, AnswersAnotherMoveWithTheReason) {
    Rig rig;
    rig.launch();
    rig.must_click("guided");
    const jokerjack::Run before = rig.session.run();
    rig.press(letter_key('H'));
    EXPECT_TRUE(is_on_screen(rig, "On 19, another card busts 84% of the time"));
    drag_onto(rig, "joker-0", "joker-1");
    EXPECT_TRUE(is_on_screen(rig, "Leave the jokers as they are"));
    for (const char* id : {"joker-1", "sell"}) rig.must_click(id);
    EXPECT_TRUE(is_on_screen(rig, "Keep both jokers"));
    EXPECT_TRUE(rig.session.run() == before);

    rig.must_click("stay");
    EXPECT_FALSE(is_on_screen(rig, "Keep both jokers"));
}

TEST(GuidedTable, IsSkippedWithOnePressEvenWhileCardsMove) {
    for (const bool moving : {false, true}) {
        for (const bool by_key : {false, true}) {
            Rig rig;
            rig.launch();
            rig.must_click("guided");
            if (moving) rig.tap(rig.place_of("stay"));
            ASSERT_EQ(rig.client->scenes().busy(), moving);
            if (by_key) rig.press(Key::Escape);
            if (!by_key) rig.click("skip-guided");
            EXPECT_EQ(guided_step_of(rig), "none");
            EXPECT_EQ(rig.screen(), "table");
            EXPECT_TRUE(rig.usable("hit"));
            EXPECT_TRUE(is_on_screen(rig, "Score the target"));
        }
    }
}

TEST(GuidedTable, IsReplayedFromTheGuideAndLeavesTheSavedRunAlone) {
    const Scratch data;
    Rig rig(data.path());
    rig.launch_run(easy_run(), "kept");
    for (const char* id : {"stay", "rules"}) rig.must_click(id);
    const jokerjack::Run saved = rig.session.run();
    const auto files = files_under(data);

    rig.must_click("guide-table");
    follow_guide_to(rig, "cleared");
    EXPECT_EQ(files_under(data), files);
    rig.must_click("finish-guided");
    EXPECT_TRUE(rig.session.run() == saved);
    EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
}

TEST(GuidedTable, IsOfferedToANewcomerWithoutStandingInTheWay) {
    const Scratch data;
    {
        Rig rig(data.path());
        rig.launch();
        EXPECT_EQ(rig.default_control(), "new-run");
        rig.must_click("new-run");
        EXPECT_TRUE(rig.usable("guided"));
        EXPECT_EQ(rig.default_control(), "stay");
        rig.must_click("stay");
        EXPECT_EQ(rig.session.save().run->record.hands.size(), 1U);
    }
    Rig again(data.path());
    again.launch();
    EXPECT_EQ(again.find("guided"), nullptr);
}

TEST(GuidedTable, IsNotOfferedWhenFlagsSayWhatToPlay) {
    for (const scenes::Opening& opening : {scenes::Opening{.seed = "mine"}, {.table = shipped().table("run")}}) {
        Rig rig;
        rig.launch(opening);
        EXPECT_EQ(rig.find("guided"), nullptr);
        rig.advance_to("table");
        EXPECT_EQ(rig.find("guided"), nullptr);
    }
}

TEST(KeywordNotes, ComeUpWithATipByPointerAndByFocus) {
    Rig rig;
    rig.launch();
    rig.must_click("guided");
    const std::string_view note = "Every card in your hand scores";
    EXPECT_FALSE(is_on_screen(rig, note));
    rig.send(ui::PointerMoved{rig.place_of("joker-1")});
    EXPECT_TRUE(is_on_screen(rig, note));
    rig.send(ui::PointerMoved{rig.place_of("joker-0")});
    EXPECT_FALSE(is_on_screen(rig, note));
    rig.steer_to("joker-1");
    EXPECT_TRUE(is_on_screen(rig, note));
}

}  // namespace
}  // namespace jokerjack::test
