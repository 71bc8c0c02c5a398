// Monitors and sound devices that come and go.

#include <gtest/gtest.h>

#include <SFML/Config.hpp>
#include <chrono>
#include <filesystem>
#include <thread>

#include "jokerjack/storage/settings_file.hpp"
#include "jokerjack/ui/audio.hpp"
#include "jokerjack/ui/placement.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

constexpr ui::Rect primary_monitor{1600, 0, 1920, 1080};
constexpr ui::Rect left_monitor{0, 100, 1600, 900};
constexpr std::array both_monitors{primary_monitor, left_monitor};

TEST(Monitors, TheWindowOpensWhereItWasLeftOrElseOnThePrimaryOne) {
    const std::pair<std::optional<ui::Rect>, ui::Rect> places[] = {
        {std::nullopt, {1920, 180, 1280, 720}},
        {{{50, 150, 800, 600}}, {50, 150, 800, 600}},
        {{{1000, 150, 1000, 600}}, {1000, 150, 1000, 600}},  // Across the two.
        {{{50, 20, 800, 600}}, {50, 100, 800, 600}},         // Its title bar is out of reach.
        {{{4000, 0, 800, 600}}, {2160, 240, 800, 600}},      // Its monitor has gone.
        {{{3520, 0, 3840, 2160}}, primary_monitor},          // And was larger.
        {{{-32000, -32000, 1, 1}}, {2400, 450, 320, 180}},   // Minimised.
    };
    for (const auto& [left_at, opens_at] : places)
        EXPECT_EQ(ui::opening_place(left_at, {1280, 720}, both_monitors), opens_at) << opens_at.x;
}

TEST(Monitors, FullscreenTakesTheOneThatShowsMostOfTheWindow) {
    EXPECT_EQ(ui::monitor_of({1000, 150, 1000, 600}, both_monitors), left_monitor);
    EXPECT_EQ(ui::monitor_of({1200, 150, 1000, 600}, both_monitors), primary_monitor);
    EXPECT_EQ(ui::monitor_of({9000, 150, 1000, 600}, both_monitors), primary_monitor);
}

TEST(Monitors, ThePlaceIsKeptInTheSettingsAndABadOneIsReported) {
    const storage::Settings left{.speech = true, .window_place = {{-1500, 40, 800, 600}}};
    EXPECT_EQ(storage::SettingsFile(storage::SettingsFile().changed({}, left), "settings.toml").settings(), left);
    for (const std::string place : {"[1, 2, 3]", "[0, 0, 0, 600]", "'left'", "[0, 0, 800, 1e9]"}) {
        const storage::SettingsFile file("window_place = " + place, "settings.toml");
        EXPECT_EQ(file.settings().window_place, std::nullopt) << place;
        EXPECT_TRUE(says(file.faults().at(0), "window_place")) << place;
    }
}

#if defined(__linux__) && SFML_VERSION_MAJOR < 3
// OpenAL's wave driver plays into a file, and takes a full disk for an unplugged device.
TEST(Sound, GoesOnThroughTheDefaultDeviceWhenItsOwnIsUnplugged) {
    namespace fs = std::filesystem;
    const Scratch folder;
    const std::string device = utf8(folder / "device.wav");
    put(folder / "alsoft.conf", "[wave]\nfile = " + device + "\n");
    const Variable settings("ALSOFT_CONF", utf8(folder / "alsoft.conf").c_str());
    const Variable driver("ALSOFT_DRIVERS", "wave");
    // Whoever opens it gets the full disk, and whoever opens it after that a file.
    fs::create_symlink("/dev/full", device);
    const auto is_open = [] {
        return std::ranges::any_of(fs::directory_iterator("/proc/self/fd"), [](const fs::directory_entry& entry) {
            std::error_code closed;
            return fs::read_symlink(entry, closed) == "/dev/full";
        });
    };
    ui::Audio audio(shipped().directory() / "audio");
    audio.choose_music("menu");
    const auto comes_true = [&](const auto& condition, float seconds_a_frame) {
        for (int frames = 0; frames < 5000 && !condition(); ++frames) {
            audio.update(seconds_a_frame, 100, 100);
            std::this_thread::sleep_for(std::chrono::milliseconds(4));
        }
        return condition();
    };
    ASSERT_TRUE(comes_true(is_open, 0));
    fs::remove(device);
    EXPECT_TRUE(comes_true(
        [&] {
            constexpr std::size_t header = 100;
            // Dither alone moves only the lowest bit.
            return fs::exists(device) &&
                   content_of(path_of(device)).find_first_not_of(std::string("\0\1\xFF", 3), header) !=
                       std::string::npos;
        },
        1));
}
#endif

}  // namespace
}  // namespace jokerjack::test
