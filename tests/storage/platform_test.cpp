#include "jokerjack/platform/log.hpp"
#include "jokerjack/platform/system.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

TEST(Platform, FilesAreListedByName) {
    const Scratch folder;
    for (const char* name : {"b.toml", "a.toml", "c.txt"}) put(folder / name, "");
    platform::make_directory(folder / "d.toml");
    EXPECT_EQ(platform::files_in(folder, ".toml"), (std::vector{folder / "a.toml", folder / "b.toml"}));
    EXPECT_TRUE(platform::files_in(folder / "none", ".toml").empty());
}

#ifdef __linux__
TEST(Platform, TheDataDirectoryFollowsXdg) {
    const Variable home("HOME", "/home/ann");
    const Variable relative("XDG_DATA_HOME", "ignored");
    EXPECT_EQ(utf8(platform::default_data_directory()), "/home/ann/.local/share/jokerjack");
    const Variable homeless("HOME", "");
    EXPECT_TRUE(says(refusal_of(platform::default_data_directory), "--data-dir"));
    const Variable absolute("XDG_DATA_HOME", "/data");
    EXPECT_EQ(utf8(platform::default_data_directory()), "/data/jokerjack");
}
#endif

TEST(Platform, TheLogKeepsToItsLevelAndRotates) {
    const Scratch folder;
    log::start(folder / "game.log", log::Level::Info);
    log::debug("hidden");
    log::info("seed {}");
    EXPECT_TRUE(says(content_of(folder / "game.log"), "seed {}"));
    EXPECT_FALSE(says(content_of(folder / "game.log"), "hidden"));
    for (int i = 0; i < 40; ++i) log::warn(std::string(100'000, 'x'));
    EXPECT_EQ(files_under(folder).size(), 4U);
    log::start(folder / "game.log/impossible", log::Level::Info);
    const auto before = files_under(folder);
    log::warn("goes nowhere");
    EXPECT_TRUE(files_under(folder) == before);
}

}  // namespace
}  // namespace jokerjack::test
