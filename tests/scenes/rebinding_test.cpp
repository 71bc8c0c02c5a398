#include <gtest/gtest.h>

#include "jokerjack/storage/settings_file.hpp"
#include "jokerjack/text/hangul.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using ui::InputAction;
using ui::Key;
using ui::letter_key;
using ui::Pad;

class Rebinding : public testing::Test {
protected:
    void SetUp() override {
        rig.launch_run(easy_run(), "demo");
        click({"pause", "settings", "controls"});
    }
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void click(std::initializer_list<const char*> controls) {
        for (const char* id : controls) rig.must_click(id);
    }
    void press(std::initializer_list<Pad> buttons) {
        for (const Pad button : buttons) rig.send(ui::PadPressed{button});
    }
    [[nodiscard]] bool shows(std::string_view part) const {
        return text::join(rig.client->canvas().texts(), "\n").find(part) != std::string::npos;
    }
    [[nodiscard]] const game::Settings& settings() const { return rig.session.settings(); }
    [[nodiscard]] std::size_t moves() const { return rig.session.save().run->record.replay.moves.size(); }

    Rig rig{pinned()};
};

TEST_F(Rebinding, ANewKeyWorksOnceWhenHeldAndTheGuideFollows) {
    click({"key-hit"});
    rig.press(Key::Backspace);
    click({"tab-0", "key-fullscreen"});
    rig.press(keymap::function_key(4));
    EXPECT_FALSE(settings().fullscreen);
    click({"close", "close", "close"});
    const std::size_t before = moves();
    rig.press(letter_key('H'));
    rig.send(ui::KeyPressed{Key::Backspace, true});
    EXPECT_EQ(moves(), before);
    rig.press(Key::Backspace);
    EXPECT_EQ(moves(), before + 1);

    click({"rules"});
    for (int tab = 0; !shows("Keyboard:"); ++tab) rig.must_click("tab-" + std::to_string(tab));
    EXPECT_TRUE(shows("F4 fills the screen"));
}

TEST_F(Rebinding, AConflictIsExplainedAndOneClickRestoresTheDefaults) {
    click({"key-hit"});
    rig.press(letter_key('S'));
    EXPECT_TRUE(shows("S is the key for Stay, which would get H instead."));
    rig.press(Key::Escape);
    EXPECT_TRUE(settings().keys.changed().empty());

    click({"key-hit"});
    for (const Key key : {letter_key('S'), Key::Enter}) rig.press(key);
    EXPECT_EQ(settings().keys.changed(),
              (std::map<InputAction, Key>{{InputAction::Hit, letter_key('S')}, {InputAction::Stay, letter_key('H')}}));
    click({"pad-split", "unbind", "restore-controls"});
    EXPECT_TRUE(settings().keys.changed().empty() && settings().buttons.changed().empty());
}

TEST_F(Rebinding, AGamepadAloneCanRebindClearAndBackOut) {
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.steer_to("pad-hit");
    press({Pad::A, Pad::RightTrigger});
    EXPECT_EQ(settings().buttons.of(InputAction::Hit), Pad::RightTrigger);
    EXPECT_EQ(rig.client->controls().shown_focus()->id, "pad-hit");

    rig.steer_to("pad-discard");
    press({Pad::A, Pad::B});
    EXPECT_TRUE(shows("has B and cannot do without"));
    press({Pad::Down, Pad::B});
    EXPECT_EQ(rig.screen(), "controls");

    rig.steer_to("pad-stay");
    press({Pad::A, Pad::Down, Pad::Left, Pad::A});
    EXPECT_EQ(settings().buttons.of(InputAction::Stay), Pad::None);

    press({Pad::LeftBumper});
    rig.steer_to("pad-confirm");
    press({Pad::A, Pad::B, Pad::A});
    EXPECT_EQ(settings().buttons.of(InputAction::Back), Pad::A);
    press({Pad::A});
    EXPECT_EQ(rig.screen(), "settings");
}

TEST_F(Rebinding, EveryPageFitsInEveryLanguageAtTheLargestText) {
    for (const storage::Locale& locale : rig.session.resources().locales()) {
        rig.session.override_settings([&](game::Settings& chosen) {
            chosen.language = locale;
            chosen.text_size = storage::TextSize::Largest;
        });
        click({"tab-1", "tab-2", "tab-3", "tab-4", "tab-0", "key-back"});
        for (const Key key : {Key::None, Key::Enter, letter_key('P')}) rig.press(key);
        click({"close", "pad-focus-next"});
        press({Pad::A, Pad::Down});
        click({"close"});
    }
}

template <class Press>
void expect_no_lock_out(std::initializer_list<Press> directions) {
    Random random(Seed{"rebind"}, "test");
    const std::vector<InputAction> actions = keymap::all_actions();
    std::vector<Press> presses{Press::None};
    for (int code = 1; code <= 'Z'; ++code) {
        if (!spelling(static_cast<Press>(code)).empty()) presses.push_back(static_cast<Press>(code));
    }
    keymap::Bindings<Press> bindings;
    for (int step = 0; step < 300; ++step) {
        const InputAction action = actions[random.below(step % 2 == 0 ? 9 : actions.size())];
        bindings = bindings.propose(action, presses[random.below(presses.size())]).result;
        ASSERT_FALSE(bindings.objection(action)) << traits(action).id;
        for (const InputAction needed : {InputAction::Confirm, InputAction::Back})
            ASSERT_TRUE(bindings.means(bindings.of(needed), needed));
        auto meaning = index_of(InputAction::FocusLeft);
        for (const Press direction : directions)
            ASSERT_TRUE(bindings.means(direction, static_cast<InputAction>(meaning++)));
    }
    EXPECT_GT(bindings.changed().size(), 20U);

    game::Settings settings;
    std::get<keymap::Bindings<Press>&>(std::tie(settings.keys, settings.buttons)) = bindings;
    const storage::SettingsFile file(storage::SettingsFile().changed({}, settings), "settings.toml");
    EXPECT_EQ(file.faults(), std::vector<std::string>{});
    EXPECT_EQ(file.settings(), settings);
}

TEST(Bindings, NoSeriesOfChangesLocksThePlayerOutOrIsLostInTheFile) {
    expect_no_lock_out({Key::Left, Key::Right, Key::Up, Key::Down});
    expect_no_lock_out({Pad::Left, Pad::Right, Pad::Up, Pad::Down});
}

TEST(Bindings, ABadOneInTheFileIsRefusedWithItsCause) {
    const std::pair<std::string, std::string> lines[] = {
        {"key_bindings = { hitt = 'Y' }", "unknown key 'hitt'. Did you mean 'hit'?"},
        {"key_bindings = { hit = 'Banana' }", "'hit' is 'Banana', but must be a key"},
        {"key_bindings = { hit = 'S' }", "'hit' cannot be S, which is also 'stay' on the same screen"},
        {"key_bindings = { hit = 'enter' }", "'hit' cannot be Enter, which is kept for 'confirm'"},
        {"pad_bindings = { confirm = 'none' }", "'confirm' cannot be none"},
        {"pad_bindings = { hit = 'H' }", "'hit' is 'H', but must be a button"},
        {"pad_bindings = 'X'", "'pad_bindings' must be written on one line"},
        {"[key_bindings]", "'key_bindings' must be written on one line"},
    };
    for (const auto& [line, cause] : lines) {
        const storage::SettingsFile file("fullscreen = true\n" + line, "settings.toml");
        ASSERT_EQ(file.faults().size(), 1U) << line;
        EXPECT_TRUE(file.faults()[0].starts_with("settings.toml:2: " + cause)) << file.faults()[0];
        EXPECT_EQ(file.settings(), game::Settings{.fullscreen = true});
    }
    const storage::SettingsFile loose("key_bindings = { HIT = ' s ', stay = 'h', choice-1 = 0 }\r\n", "settings.toml");
    EXPECT_EQ(loose.settings().keys.changed().size(), 3U);
}

TEST(Bindings, ActionsThatShareAScreenAreKnownToMeet) {
    Rig rig(shipped(2));
    TableRules rules = easy_run();
    rules.take = rules.sleeve = rules.surrender = true;
    rig.launch_run(rules, "focus");
    const auto look = [&rig] {
        for (const ui::Control& first : rig.client->controls().all()) {
            for (const ui::Control& second : rig.client->controls().all()) {
                if (first.covered || second.covered || std::min(first.action, second.action) == InputAction::None)
                    continue;
                EXPECT_TRUE(meet(first.action, second.action))
                    << first.id << ", " << second.id << " on " << rig.screen();
            }
        }
    };
    for (const char* id : {"hit", "advice"}) {
        rig.click(id);
        rig.await_coach();
        look();
    }
    rig.advance_to("shop");
    for (const char* id :
         {"buy-trick", "trick-0", "open-pack", "skip-pack", "pause", "main-menu", "collection", "close", "guide"}) {
        rig.click(id);
        look();
    }
}

TEST(Bindings, TheLetterOnAShortcutsKeyIsNotTypedWhateverItsScript) {
    Rig rig;
    rig.launch();
    const auto press = [&rig](char key, const std::string& letter) {
        rig.press(letter_key(key));
        rig.send(ui::TextEntered{letter});
        EXPECT_EQ(text::join(rig.client->canvas().texts(), "").find(letter), std::string::npos) << rig.screen();
    };
    press('2', "ě");
    ASSERT_EQ(rig.screen(), "seat");
    rig.launch_classic(shipped().table("casino"), "10 9 10 8");
    ASSERT_TRUE(rig.usable("bet"));
    press('H', "р");
}

TEST(Hangul, TwoSetKeysMakeSyllables) {
    for (const auto& [keys, typed] : {std::pair{"rlagksmf", "김하늘"},
                                      {"ekfr", "닭"},
                                      {"ekfrl", "달기"},
                                      {"ekfrdl", "닭이"},
                                      {"rhkdQnpfr", "광쀍"},
                                      {"dkEk", "아따"},
                                      {"dkE", "아ㄸ"},
                                      {"dlTek", "있다"},
                                      {"dPdml", "예의"},
                                      {"GKS", "한"},
                                      {"zzbhk", "ㅋ큐ㅘ"}}) {
        EXPECT_EQ(text::type_two_set(keys), typed) << keys;
    }
}

TEST(Hangul, ANicknameIsTypedOnEitherKeyboardAndRubbedOutByJamo) {
    Rig rig;
    rig.launch({.table = shipped().table("duel")});
    const auto shows = [&](const std::string& name) {
        return std::ranges::count(rig.client->canvas().texts(), name) > 0;
    };
    const auto type = [&](std::string_view letters) {
        for (const char letter : letters) rig.send(ui::TextEntered{{letter}});
    };
    for (const char* id : {"nickname-keys", "layout-1", "capitals", "key-r", "key-h", "key-c"}) rig.must_click(id);
    type("ekfrl");
    for (const char* left : {"꽃달기", "꽃닭", "꽃달", "꽃다", "꽃ㄷ", "꽃"}) {
        EXPECT_TRUE(shows(left)) << left;
        rig.press(Key::Backspace);
    }
    rig.press(Key::SelectAll);
    type("rla ");
    for (const char* id : {"layout-2", "key-ü", "key-ß", "capitals", "key-ö", "close", "sit"}) rig.must_click(id);
    EXPECT_EQ(rig.session.save().nickname, "김 üßÖ");
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST(Hangul, TheLastSyllableThatFitsCanBeFinished) {
    Rig rig;
    rig.launch({.table = shipped().table("duel")});
    for (const char* id : {"nickname-keys", "layout-1"}) rig.must_click(id);
    const std::string start(game::longest_nickname - 1, 'x');
    for (const std::string typed : {start.c_str(), "g", "k", "s", "k"}) rig.send(ui::TextEntered{typed});
    for (const char* id : {"close", "sit"}) rig.must_click(id);
    EXPECT_EQ(rig.session.save().nickname, start + "한");
}

}  // namespace
}  // namespace jokerjack::test
