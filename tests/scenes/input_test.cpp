#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using ui::InputAction;

/// The key and the button of each control on screen that has either, as "H X".
std::map<std::string, std::string> shortcuts(const Rig& rig) {
    const ui::InputMap& map = rig.client->controls().input_map;
    std::map<std::string, std::string> found;
    for (const ui::Control& control : rig.client->controls().all()) {
        const std::string button = map.button_name(control.action);
        if (!control.covered) found[control.id] = map.key_name(control.action) + (button.empty() ? "" : " " + button);
    }
    return found;
}

void expect_shortcuts(const Rig& rig, const std::map<std::string, std::string>& documented) {
    std::map<std::string, std::string> found = shortcuts(rig);
    for (const auto& [id, names] : documented) EXPECT_EQ(found[id], names) << id << " on " << rig.screen();
}

TEST(Input, EachControlHasTheKeyAndButtonOfTheManual) {
    Rig rig(pinned());
    rig.launch();
    expect_shortcuts(rig, {{"new-run", "N"}, {"setup", "K"}, {"daily", "D"}, {"collection", "C"}, {"table-duel", "2"}});

    TableRules rules = easy_run();
    rules.take = rules.sleeve = true;
    rig.launch_run(rules, "focus");
    expect_shortcuts(rig, {{"hit", "H X"},
                           {"stay", "S Y"},
                           {"double", "D LB"},
                           {"split", "P RB"},
                           {"discard", "X"},
                           {"sleeve", "V"},
                           {"take", "T"},

                           {"advice", "A Back"},
                           {"rankings", "K"},
                           {"deck", "C"},
                           {"rules", "G"},
                           {"pause", "Esc B"}});
    rig.must_click("hit");
    expect_shortcuts(rig, {{"card-1", "2"}});
    rig.advance_to("shop");
    expect_shortcuts(rig, {{"buy-0", "1"},
                           {"buy-2", "3"},
                           {"learn", "L"},
                           {"reroll", "R X"},
                           {"buy-trick", "T"},
                           {"open-pack", "O"},
                           {"buy-perk", "P"}});
    rig.must_click("open-pack");
    expect_shortcuts(rig, {{"pick-0", "1"}, {"skip-pack", "S Y"}});

    game::TableSpec casino = pinned().table("casino");
    casino.rules.surrender = true;
    rig.launch_classic(casino, "8 A 8 6");
    rig.must_click("deal");
    expect_shortcuts(rig, {{"insure", "I X"}, {"decline", "N Y"}});
    rig.must_click("decline");
    expect_shortcuts(rig, {{"surrender", "U"}, {"strategy", "K"}});
}

TEST(Input, AnActionFollowsItsNewKeyAndButtonAndSoDoesItsBadge) {
    Rig rig(pinned());
    rig.launch_run(easy_run(), "demo");
    const std::vector<std::string>& moves = rig.session.save().run->record.replay.moves;
    rig.session.change_settings([](game::Settings& settings) {
        settings.keys.set(InputAction::Hit, ui::letter_key('Y'));
        settings.buttons.set(InputAction::Hit, ui::Pad::Start);
        settings.keys.set(InputAction::Back, keymap::function_key(3));
    });
    rig.press(ui::Key::None);
    rig.send(ui::PadPressed{ui::Pad::X});
    EXPECT_EQ(rig.client->controls().badge(InputAction::Hit), "Start");
    rig.press(ui::letter_key('H'));
    EXPECT_EQ(rig.client->controls().badge(InputAction::Hit), "Y");
    EXPECT_EQ(moves.back(), "deal");
    EXPECT_EQ(rig.screen(), "table");

    rig.press(ui::letter_key('Y'));
    EXPECT_EQ(moves.back(), "hit");
    rig.press(keymap::function_key(3));
    EXPECT_EQ(rig.screen(), "pause");
}

TEST(Input, TheArrowsAndTabMoveTheFocusAndBothFullscreenKeysWork) {
    Rig rig;
    rig.session.withdraw_guided_table();
    rig.launch();
    const std::pair<ui::Key, const char*> walk[] = {
        {ui::Key::Tab, "new-run"}, {ui::Key::Down, "setup"},    {ui::Key::Up, "new-run"}, {ui::Key::Tab, "setup"},
        {ui::Key::Tab, "daily"},   {ui::Key::BackTab, "setup"}, {ui::Key::Right, "seed"}, {ui::Key::Left, "setup"}};
    for (const auto& [key, id] : walk) {
        rig.press(key);
        EXPECT_EQ(rig.client->controls().shown_focus()->id, id);
    }
    rig.press(ui::Key::F11);
    EXPECT_TRUE(rig.session.settings().fullscreen);
    rig.press(ui::Key::AltEnter);
    EXPECT_FALSE(rig.session.settings().fullscreen);
}

}  // namespace
}  // namespace jokerjack::test
