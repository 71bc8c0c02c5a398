// settings.toml belongs to the player as much as to the game.

#include "jokerjack/storage/settings_file.hpp"
#include "player.hpp"

namespace jokerjack::test {
namespace {

using game::Settings;
using storage::SettingsFile;

TEST(Settings, ABadLineIsReportedTheRestHoldAndTheFileKeepsIt) {
    const std::pair<std::string, const char*> lines[] = {
        {"music_volum = 0", "unknown key 'music_volum'. Did you mean 'music_volume'?"},
        {"later = [\n  1,  # one\n  2,\n]", "unknown key 'later'"},
        {"window.width = 800", "unknown key 'window'"},
        {"music_volume = 101", "'music_volume' must be a whole number from 0 to 100, not '101'"},
        {"format = 'one'", "'format' must be a whole number"},
        {"Speed = 2", "'speed' is given twice"},
        {"coach = off", ""},
        {"language = \"ko", ""},
        {"hints_seen = [", ""},
        {"turn it down!", ""},
    };
    for (const auto& [line, cause] : lines) {
        const Scratch folder;
        const std::string written = "speed = 3\n" + line + "\nfullscreen = true\n";
        put(folder / "settings.toml", written);
        Session session(shipped(), folder.path());
        ASSERT_EQ(session.notices().size(), 1U) << line;
        const Notice& notice = session.notices()[0];
        EXPECT_EQ(std::pair(notice.kind, notice.about), std::pair(Notice::Kind::Ignored, Notice::About::Settings));
        EXPECT_TRUE(says(notice.cause, std::string("settings.toml:2: ") + cause));
        EXPECT_EQ(session.settings(), (Settings{.speed = number("3"), .fullscreen = true})) << line;
        session.change_settings([](Settings& settings) { settings.effects_volume = 5; });
        EXPECT_EQ(content_of(folder / "settings.toml"), written + "effects_volume = 5\n");
    }
}

TEST(Settings, AChangeTouchesOnlyItsOwnValue) {
    const Settings changed{.music_volume = 5, .hints_seen = {storage::Hint::Goal}};
    const std::pair<const char*, const char*> files[] = {
        {"# only a comment", "# only a comment\nmusic_volume = 5\nhints_seen = [\"goal\"]\n"},
        {"MUSIC_VOLUME=9 # at night\r\n\r\nhints_seen = 'goal'\r\n",
         "music_volume = 5  # at night\r\n\r\nhints_seen = 'goal'\r\n"},
        {"music_volume = loud\nhints_seen = [\n'later',  # new\n]\n",
         "# music_volume = loud\nhints_seen = [\"later\",\"goal\"]  # new\nmusic_volume = 5\n"},
        {"hints_seen = 'goal'\n[pad]\nmusic_volume = 1\n",
         "hints_seen = 'goal'\nmusic_volume = 5\n[pad]\nmusic_volume = 1\n"},
        {"language = 'ko'\nhints_seen = 'goal'\nmusic_volume = 5\n", "hints_seen = 'goal'\nmusic_volume = 5\n"},
    };
    for (const auto& [before, after] : files) {
        const SettingsFile file(before, "settings.toml");
        EXPECT_EQ(file.changed(file.settings(), changed), after);
        EXPECT_EQ(SettingsFile(after, "settings.toml").settings(), changed) << after;
    }
}

TEST(Settings, AnEditMadeWhileTheGameIsOpenIsKept) {
    const Scratch folder;
    put(folder / "settings.toml", "# nothing yet\n");
    Session session(shipped(), folder.path());
    EXPECT_TRUE(session.notices().empty());
    put(folder / "settings.toml", "speed = 4\n");
    session.change_settings([](Settings& settings) { settings.fullscreen = true; });
    EXPECT_EQ(content_of(folder / "settings.toml"), "speed = 4\nfullscreen = true\n");
}

TEST(Settings, AFileThatIsNotSettingsAtAllIsKeptAsideAndTheBackupIsUsed) {
    for (const std::string& damaged :
         {std::string(), std::string(300, '\0'), std::string("{garbled"), std::string(2000, '\n') + "#"}) {
        const Scratch folder;
        put(folder / "settings.toml.bak", "speed = 2");
        put(folder / "settings.toml", damaged);
        const Session session(shipped(), folder.path());
        EXPECT_EQ(session.notices().at(0).kind, Notice::Kind::Restored);
        EXPECT_EQ(session.notices().at(0).about, Notice::About::Settings);
        EXPECT_EQ(session.settings().speed, number("2"));
        EXPECT_EQ(content_of(folder / "settings.toml.damaged-1"), damaged);
    }
}

}  // namespace
}  // namespace jokerjack::test
