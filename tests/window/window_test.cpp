// The real program on a real X display, worked with a real pointer through xdotool.

#include <gtest/gtest.h>

#include <filesystem>

#include "jokerjack/keymap/actions.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/save.hpp"
#include "jokerjack/storage/settings_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/game_process.hpp"
#include "support/shelves.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

namespace fs = std::filesystem;
using storage::Node;

const Path game_program = binary_directory / "bin/jokerjack";

std::string read_all(const Path& file) {
    return platform::read_file(file, storage::json_size_limit);
}

class RealWindow : public testing::Test {
protected:
    void SetUp() override { platform::make_directory(folder); }
    void TearDown() override {
        game.reset();
        fs::remove_all(folder);
    }

    void start(const std::vector<std::string>& flags, std::vector<std::string> command = {}) {
        game.reset();
        fs::remove(dump_file);
        command.insert(command.end(),
                       {utf8(program), "--data-dir", utf8(data), "--ui-dump", utf8(dump_file), "--lang", "en"});
        command.insert(command.end(), flags.begin(), flags.end());
        game.emplace(command, errors);
        wait_until([this] { return platform::exists(dump_file); }, "the first frame");
        xdotool("windowfocus --sync %1");
    }

    /// From now on, starts a copy of the game whose first rulebook is the pinned content.
    void pin_the_content() {
        platform::make_directory(folder / "bin");
        platform::make_directory(folder / "share");
        fs::copy(game_program, folder / "bin");
        fs::copy(shipped().directory(), folder / "share/jokerjack", fs::copy_options::recursive);
        fs::copy(source_directory / "tests/fixtures/pinned-content", folder / "share/jokerjack/content/1",
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        program = folder / "bin/jokerjack";
    }

    static void xdotool(const std::string& actions) {
        std::vector<std::string> command =
            text::split("xdotool search --sync --onlyvisible --name ^Jokerjack$ " + actions, U" ");
        if (Process(command).wait() != 0) throw std::runtime_error("xdotool failed: " + actions);
    }

    [[nodiscard]] Node dump() const { return storage::parse_json(read_all(dump_file), "dump"); }
    [[nodiscard]] std::string save_text() const {
        return platform::exists(data / "save.json") ? read_all(data / "save.json") : "";
    }
    [[nodiscard]] storage::Save save() const { return storage::read_save(save_text(), "save"); }

    /// Waits for the screen to be still, and for the control to be usable. "default" names the default one.
    [[nodiscard]] Node control(const std::string& id) const {
        Node found;
        wait_until(
            [&] {
                const Node screen = dump();
                for (const Node& each : screen["controls"].items()) {
                    if (each["enabled"].flag() && (id == "default" ? each["default"].flag() : each["id"].text() == id))
                        found = each;
                }
                return !found.children.empty() && !screen["busy"].flag();
            },
            id);
        return found;
    }

    /// Only for controls that change the list of controls, by which we know that the click has landed.
    void click(const std::string& id) const {
        const Node target = control(id);
        const std::string before = read_all(dump_file);
        const auto middle = [&](const char* start, const char* size) {
            return std::to_string(target[start].integer(0, 9999) + target[size].integer(0, 9999) / 2);
        };
        xdotool("mousemove --window %1 " + middle("x", "width") + " " + middle("y", "height") + " click --delay 0 1");
        wait_until([&] { return read_all(dump_file) != before; }, "an answer to " + id);
    }
    [[nodiscard]] std::string default_id() const { return control("default")["id"].text(); }

    /// Runs the program where it should refuse to start, and returns its one line.
    [[nodiscard]] std::string refusal(const std::vector<std::string>& command) const {
        EXPECT_EQ(Process(command, errors).wait(), 2);
        std::string message = read_all(errors);
        EXPECT_EQ(std::ranges::count(message, '\n'), 1) << message;
        return message;
    }

    const Path folder{(fs::temp_directory_path() / ("jokerjack window 창 " + std::to_string(getpid()))).string()};
    const Path data = folder / "data";
    const Path dump_file = folder / "ui.json";
    const Path errors = folder / "errors.txt";
    Path program = game_program;
    std::optional<Process> game;
};

TEST_F(RealWindow, ClicksLeadFromTheMenuThroughATableToAJokerThatOutlivesAKill) {
    pin_the_content();
    start({"--seed", "demo", "--speed", "4", "--rulebook", "1"});
    EXPECT_EQ(dump()["scene"].text(), "menu");
    for (const char* id : {"new-run", "hit", "discard", "stay"}) click(id);
    while (default_id() != "next-table") click("default");
    const std::string offered = Shelves(save().run->run.status().shop).offers[0]->id;
    click("buy-0");
    EXPECT_EQ(default_id(), "next-table");
    EXPECT_EQ(dump()["jokers"].items()[0].text(), offered);
    EXPECT_NE(read_all(data / "jokerjack.log").find("seed demo"), std::string::npos);
    EXPECT_EQ(read_all(errors), "");

    start({"--size", "960x540"});
    click("continue");
    EXPECT_EQ(default_id(), "next-table");
    EXPECT_EQ(dump()["scene"].text(), "shop");
    EXPECT_EQ(dump()["jokers"].items()[0].text(), offered);
}

TEST_F(RealWindow, EachClassicTablePlaysARound) {
    start({"--seed", "classic", "--speed", "4"});
    for (const std::string_view table : storage::classic_table_ids) {
        for (const std::string& id : {"table-" + std::string(table), std::string("sit"), std::string("deal")})
            click(id);
        while (default_id() != "deal") click("default");
        const Tally tally = save().tallies.at(std::string(table));
        EXPECT_EQ(tally.player_wins + tally.dealer_wins + tally.pushes, 1) << table;
        click("leave");
        if (default_id() == "main-menu") click("default");
    }
}

TEST_F(RealWindow, AHangulNicknameIsPastedAndAnotherPartTyped) {
    start({"--table", "duel"});
    platform::replace_file(folder / "name", "김하늘", platform::Durability::Crash);
    const Process clipboard({"xclip", "-quiet", "-selection", "clipboard", utf8(folder / "name")}, folder / "xclip");
    wait_until([this] { return platform::exists(folder / "xclip") && !read_all(folder / "xclip").empty(); },
               "the clipboard");
    ASSERT_EQ(Process({"xdotool", "key", "ctrl+v", "space", "J", "r"}).wait(), 0);
    click("sit");
    EXPECT_EQ(save().nickname, "김하늘 Jr");
}

class Layouts : public RealWindow {
protected:
    void TearDown() override {
        use("us");
        RealWindow::TearDown();
    }
    static void use(const std::string& layout) { ASSERT_EQ(Process({"setxkbmap", layout}).wait(), 0); }
    /// A number is a key's code, which says where it is and not what is on it.
    static void keys(const std::string& actions) {
        ASSERT_EQ(Process(text::split("xdotool " + actions, U" ")).wait(), 0);
    }
};

TEST_F(Layouts, EachKeyIsTheOneThatThePlayerSees) {
    start({"--speed", "instant"});
    for (const char* id : {"settings", "controls", "tab-4"}) click(id);
    struct Case {
        const char* layout;
        const char* pressed;
        const char* meant;
    };
    for (const auto& [layout, pressed, meant] : {Case{"fr", "13", "4"},
                                                 {"fr", "15", "6"},
                                                 {"fr", "24", "A"},
                                                 {"ru", "43", "H"},
                                                 {"gr", "39", "S"},
                                                 {"de", "29", "Z"},
                                                 {"us", "77 88 77", "2"}}) {
        use(layout);
        click("key-rub-out");
        keys(std::string("key ") + pressed);
        std::ignore = control("key-rub-out");
        const storage::SettingsFile file(read_all(data / "settings.toml"), "settings");
        EXPECT_EQ(spelling(file.settings().keys.of(keymap::InputAction::RubOut)), meant) << layout;
    }
    // Without NumLock that key is Down, which leads to the dialog's buttons.
    click("key-rub-out");
    keys("key 88");
    EXPECT_TRUE(control("listen")["enabled"].flag());
}

TEST_F(Layouts, AHeldKeyHitsOnceThoughShiftIsLetGo) {
    pin_the_content();
    use("ru");
    start({"--seed", "held", "--speed", "instant", "--rulebook", "1"});
    click("new-run");
    // The key begins to repeat after 0.66 s.
    keys("keydown 50 keydown 43 keyup 50 sleep 0.8 keyup 43");
    wait_until([this] { return save().run->record.replay.moves.back() == "hit"; }, "a hit");
    ASSERT_TRUE(control("hit")["enabled"].flag());
    click("pause");
    EXPECT_EQ(save().run->record.replay.moves, (std::vector<std::string>{"deal", "hit"}));
}

TEST_F(RealWindow, ControlsFollowAResize) {
    start({"--seed", "demo", "--speed", "4", "--rulebook", "1"});
    const auto width = [this] { return control("new-run")["width"].integer(0, 9999); };
    const auto before = width();
    xdotool("windowmove %1 0 0 windowsize --sync %1 1920 900");
    wait_until([&] { return std::abs(width() - before * 900 / 720) <= 1; }, "the new layout");
    click("new-run");
    EXPECT_EQ(default_id(), "stay");
}

TEST_F(RealWindow, WithNoSoundDeviceItPlaysOnAndPrintsOneLineAtMost) {
    start({"--seed", "demo", "--speed", "4"}, {"env", "ALSOFT_DRIVERS=none"});
    for (const char* id : {"new-run", "pause"}) click(id);
    ASSERT_EQ(Process({"xdotool", "key", "q"}).wait(), 0);
    EXPECT_EQ(game->wait(), 0);
    EXPECT_LE(std::ranges::count(read_all(errors), '\n'), 1) << read_all(errors);
}

TEST_F(RealWindow, ACrashLeavesABacktraceInTheLog) {
    start({"--log-level", "off"});
    kill(game->id(), SIGSEGV);
    EXPECT_NE(game->wait(), 0);
    const std::string log = read_all(data / "jokerjack.log");
    EXPECT_TRUE(log.starts_with("Crashed with a segmentation fault")) << log;
    EXPECT_NE(log.find("bin/jokerjack("), std::string::npos) << log;
}

TEST_F(RealWindow, ASecondCopySaysSoAndOffersOnlyToQuit) {
    start({});
    const Path second_dump = folder / "second.json";
    const Process second({utf8(game_program), "--data-dir", utf8(data), "--ui-dump", utf8(second_dump)},
                         folder / "second.txt");
    wait_until([&] { return platform::exists(second_dump); }, "the second copy");
    EXPECT_NE(read_all(folder / "second.txt").find("in use by another copy"), std::string::npos);
    const Node screen = storage::parse_json(read_all(second_dump), "dump");
    for (const Node& each : screen["controls"].items())
        EXPECT_TRUE(!each["enabled"].flag() || each["id"].text() == "quit");
}

TEST_F(RealWindow, ADamagedSaveIsReportedAndTheMenuStillWorks) {
    platform::make_directory(data);
    platform::replace_file(data / "save.json", "{\"format\":1,", platform::Durability::Crash);
    start({"--speed", "4"});
    EXPECT_EQ(dump()["overlay"].text(), "notice");
    for (const char* id : {"close", "new-run"}) click(id);
    EXPECT_EQ(default_id(), "stay");
}

TEST_F(RealWindow, WhatStopsItFromStartingIsSaidPlainly) {
    EXPECT_NE(refusal({"env", "-u", "DISPLAY", utf8(game_program), "--data-dir", utf8(data)}).find("no display"),
              std::string::npos);
    for (const auto& [flag, value] : {std::pair{"--size", "big"},
                                      {"--size", "0x0"},
                                      {"--speed", "0"},
                                      {"--lang", "fr"},
                                      {"--log-level", "loud"},
                                      {"--rulebook", "999"},
                                      {"--wat", "1"}}) {
        EXPECT_NE(refusal({utf8(game_program), "--data-dir", utf8(data), flag, value}).find(flag), std::string::npos);
    }
    platform::make_directory(folder / "bin");
    platform::make_directory(folder / "share");
    fs::copy(game_program, folder / "bin");
    EXPECT_NE(refusal({utf8(folder / "bin/jokerjack"), "--data-dir", utf8(data)}).find("resources are missing"),
              std::string::npos);
    fs::copy(shipped().directory(), folder / "share/jokerjack", fs::copy_options::recursive);
    fs::remove(folder / "share/jokerjack/art/3x/cards/AS.png");
    EXPECT_NE(refusal({utf8(folder / "bin/jokerjack"), "--data-dir", utf8(data)}).find("AS.png: is missing"),
              std::string::npos);
}

}  // namespace
}  // namespace jokerjack::test
