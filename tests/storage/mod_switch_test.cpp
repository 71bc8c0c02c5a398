// Manifests, and turning mods on and off.

#include "jokerjack/storage/mod_survey.hpp"
#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

TEST(Manifest, IsPlainTextAndNoPartOfTheRules) {
    const Scratch folder;
    const Path mod = write_mod(folder / "sample", joker_toml());
    const storage::Resources bare = with_mod(mod);
    EXPECT_EQ(bare.mods().at(0)->title(), "sample");

    write_mod(mod, "[mod]\nname = \" [mult]{x}\\n\\u001bB \"\nauthor = 'Ann'\nversion = 2\n" + joker_toml());
    const storage::Resources named = with_mod(mod);
    const storage::Mod& read = *named.mods().at(0);
    EXPECT_EQ(read.title(), "[mult]{x} B");
    EXPECT_EQ(read.manifest.author, "Ann");
    EXPECT_EQ(read.manifest.version, "2");
    EXPECT_EQ(read.signature, bare.mods().at(0)->signature);
}

TEST(Manifest, AFirstReleaseTableFileOfTheSameNameStillLoads) {
    const Scratch folder;
    const storage::Resources resources = with_mod(write_mod(folder / "old", "name = 'Back Room'\ndecks = 1\n"));
    EXPECT_EQ(resources.table("mod").name, "Back Room");
    EXPECT_EQ(resources.mods().at(0)->title(), "old");
}

TEST(Manifest, ABadOneIsRefusedWithFileLineAndCause) {
    const std::pair<std::string, const char*> manifests[] = {
        {"[mod]\nname = '" + std::string(41, 'x') + "'", ":2: 'name' is 41 characters long; the limit is 40"},
        {"[mod]\nauthor = '" + std::string(41, 'x') + "'", ":2: 'author' is 41 characters long; the limit is 40"},
        {"[mod]\nversion = '" + std::string(17, '1') + "'", ":2: 'version' is 17 characters long; the limit is 16"},
        {"[mod]\nauther = 'Ann'", ":2: unknown key 'auther'. Did you mean 'author'?"},
        {"[mod]\nauthor = ['Ann']", ":2: 'author' must be a single value"},
        {"[[mod]]\nname = 'A'", ":1: write the mod's name, author and version under [mod]"},
        {"name = 'A'\nauthor = 'Ann'", ":2: write the mod's name, author and version under [mod]"},
    };
    const Scratch folder;
    std::filesystem::create_directory(folder / "bad");
    put(folder / "bad/jokers.toml", joker_toml());
    for (const auto& [manifest, cause] : manifests) {
        const storage::Resources resources = with_mod(write_mod(folder / "bad", manifest));
        EXPECT_TRUE(says(resources.skipped_mods().at(0).cause, std::string("mod.toml") + cause));
    }
    put(folder / "bad/about.toml", "[mod]");
    EXPECT_TRUE(says(with_mod(write_mod(folder / "bad", "[mod]")).skipped_mods().at(0).cause, "already has a [mod]"));
}

TEST(ModSwitch, HoldsForTheNextRunAndTheNextLaunchButNotTheSavedRun) {
    const Scratch data;
    const std::string name = "my #1 'mod'";
    write_mod(data / "mods" / name, joker_toml());
    {
        Session session(with_installed(data), data.path());
        const TableRules rules = session.resources().table("run").rules;
        session.start_run(rules, Seed{"a"});
        session.turn_mod(name, false);
        EXPECT_NE(session.save().run->content->rules->find_joker("sample"), nullptr);
        EXPECT_EQ(session.words()("joker.sample.name").plain(), "Sample");
        session.start_run(rules, Seed{"a"});
        EXPECT_EQ(session.save().run->content->rules->find_joker("sample"), nullptr);
        EXPECT_TRUE(session.run_counts());
    }
    const storage::Resources launched = with_installed(data);
    EXPECT_TRUE(launched.mods().empty());
    EXPECT_EQ(storage::survey_mods(launched).at(0).state, storage::ModState::Off);
    const storage::Resources named(pinned().directory(), {{utf8(data / "mods" / name)}, utf8(data)});
    EXPECT_EQ(named.mods().size(), 1U);

    Session session(launched, data.path());
    session.turn_mod(name, true);
    EXPECT_NE(session.resources().content()->find_joker("sample"), nullptr);
    EXPECT_EQ(content_of(data / "settings.toml").find("mod"), std::string::npos);
}

TEST(ModSwitch, FollowsSettingsThatCameFromTheBackup) {
    const Scratch data;
    write_mod(data / "mods/sample", joker_toml());
    put(data / "settings.toml", "{garbled");
    put(data / "settings.toml.bak", "mods_off = ['sample']");
    EXPECT_TRUE(Session(with_installed(data), data.path()).resources().mods().empty());
}

TEST(ModSwitch, ANamedModThatHasGoneIsSkippedAtAReloadAndComesBack) {
    const Scratch folder;
    Session session(with_mod(write_mod(folder / "sample", joker_toml())), std::nullopt);
    std::filesystem::remove_all(folder / "sample");
    session.reload_mods();
    EXPECT_TRUE(says(session.resources().skipped_mods().at(0).cause, "cannot be read"));
    write_mod(folder / "sample", joker_toml());
    session.reload_mods();
    EXPECT_EQ(session.resources().mods().size(), 1U);
}

}  // namespace
}  // namespace jokerjack::test
