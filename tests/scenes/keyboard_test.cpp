#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using ui::Key;

std::string focus_of(const Rig& rig) {
    const ui::Control* focus = rig.client->controls().shown_focus();
    return focus == nullptr ? "" : focus->id;
}

void go_shopping(Rig& rig) {
    rig.launch_run(easy_run(), "focus");
    rig.advance_to("shop");
    for (const char* id : {"buy-0", "buy-1", "buy-trick"}) rig.must_click(id);
}

TEST(Keyboard, OneKeyGoesAlongTheJokersInTheShopAndAtTheTable) {
    Rig rig(pinned());
    go_shopping(rig);
    for (const char* screen : {"shop", "table"}) {
        rig.advance_to(screen);
        for (const char* joker : {"joker-0", "joker-1", "joker-0"}) {
            rig.press(ui::letter_key('J'));
            EXPECT_EQ(focus_of(rig), joker) << screen;
            EXPECT_TRUE(rig.usable("sell")) << screen;
        }
        rig.must_click("joker-0");
    }
}

TEST(Keyboard, EscapePutsDownWhatWasPickedUpBeforeItPauses) {
    for (const auto& [thing, its_button] : {std::pair{"joker-1", "sell"}, {"trick-0", "sell-trick"}}) {
        Rig rig(pinned());
        go_shopping(rig);
        rig.must_click(thing);
        ASSERT_TRUE(rig.usable(its_button));
        rig.press(Key::Escape);
        EXPECT_EQ(rig.screen(), "shop");
        EXPECT_FALSE(rig.usable(its_button));
        rig.press(Key::Escape);
        EXPECT_EQ(rig.screen(), "pause");
    }
}

TEST(Keyboard, ADialogOverAChosenJokerKeepsEscapeForItself) {
    Rig rig(pinned());
    go_shopping(rig);
    for (const char* id : {"joker-0", "rankings"}) rig.must_click(id);
    rig.press(Key::Escape);
    EXPECT_EQ(rig.screen(), "shop");
    EXPECT_TRUE(rig.usable("sell"));
}

TEST(Keyboard, DownAndUpGoRoundTheSettings) {
    Rig rig;
    rig.launch();
    rig.must_click("settings");
    const std::pair<Key, const char*> walk[] = {
        {Key::Down, "close"}, {Key::Down, "language"}, {Key::Down, "speed"}, {Key::Up, "language"}, {Key::Up, "close"}};
    for (const auto& [key, id] : walk) {
        rig.press(key);
        EXPECT_EQ(focus_of(rig), id);
    }
}

TEST(Keyboard, WhatIsTypedAfterSelectingAllReplacesTheText) {
    for (const char* field : {"seed", "seed-keys"}) {
        Rig rig;
        rig.launch();
        rig.must_click(field);
        const auto shows = [&](const char* text) { return std::ranges::count(rig.client->canvas().texts(), text) > 0; };
        rig.send(ui::TextEntered{"old seed"});
        rig.press(Key::SelectAll);
        for (const char letter : {'U', 'P'}) {
            rig.press(ui::letter_key(letter));
            rig.send(ui::TextEntered{{letter}});
        }
        EXPECT_TRUE(shows("UP")) << field;
        rig.press(Key::SelectAll);
        rig.press(Key::Backspace);
        rig.send(ui::TextEntered{"new"});
        EXPECT_TRUE(shows("new")) << field;
    }
}

TEST(Keyboard, TheKeyOfTheFocusedButtonIsPaintedOverTheFocusFrame) {
    Rig rig;
    rig.launch();
    rig.press(Key::Tab);
    ASSERT_EQ(focus_of(rig), "new-run");
    EXPECT_EQ(std::ranges::count(rig.client->canvas().texts(), "N · Enter"), 2);
}

TEST(Pause, ARunCanBeStartedAgainWithItsSeedOrANewOne) {
    Rig rig(pinned());
    rig.launch_run(easy_run(), "again");
    const auto record = [&] { return rig.session.save().run->record; };
    for (const char* id : {"hit", "pause", "same-seed", "close", "close"}) rig.must_click(id);
    EXPECT_EQ(record().replay.moves.back(), "hit");

    for (const char* id : {"pause", "same-seed", "confirm"}) rig.must_click(id);
    EXPECT_EQ(rig.screen(), "table");
    EXPECT_EQ(record().replay.moves, std::vector<std::string>{"deal"});
    EXPECT_EQ(record().replay.seed.text, "again");

    for (const char* id : {"pause", "new-run", "confirm"}) rig.must_click(id);
    EXPECT_NE(record().replay.seed.text, "again");
    EXPECT_EQ(record().replay.rules, easy_run());
}

TEST(Pause, AClassicTableHasNoRunToStartAgain) {
    Rig rig;
    rig.launch_classic(shipped().table("duel"), "10 9 10 8");
    rig.must_click("pause");
    EXPECT_FALSE(rig.usable("new-run"));
}

}  // namespace
}  // namespace jokerjack::test
