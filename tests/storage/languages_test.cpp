// A language beyond English and Korean is one file, of ours or of a mod's.

#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

using storage::Locale;

std::string language_toml(const std::string& locale, const std::string& lines = "") {
    return "[language]\nlocale = '" + locale + "'\nname = 'Sample'\n" + lines;
}

std::string language_problems(const Path& path, const storage::Resources& loaded = pinned()) {
    storage::Problems problems;
    storage::check_path(path, loaded, problems);
    std::string all;
    for (const storage::Problem& problem : problems.sorted()) all += problem.message() + "\n";
    return all;
}

TEST(AddedLanguage, CountsAsItsLocaleDoesAndLeavesTheRestInEnglish) {
    const Scratch folder;
    const std::string lines = "[mod-contents]\njoker = '{count|один|два|много}'\nboss = ' '\n";
    const storage::Resources resources = with_mod(write_mod(folder / "russian", language_toml("ru_RU", lines)));
    EXPECT_EQ(resources.locales(),
              (std::vector{Locale("de"), Locale("en"), Locale("ko"), Locale("ru-ru"), Locale("zh")}));
    const text::Catalog& russian = resources.catalog(Locale("ru-ru"));
    EXPECT_EQ(russian("language.name").plain(), "Sample");
    for (const auto& [count, form] : {std::pair{21, "один"}, {3, "два"}, {11, "много"}})
        EXPECT_EQ(russian("mod-contents.joker", {{"count", count}}).plain(), form);
    EXPECT_EQ(russian("mod-contents.boss", {{"count", 21}}).plain(), "21 bosses");
    EXPECT_EQ(resources.catalog(Locale("fr"))("language.name").plain(), "English");

    // Icelandic has two forms, as English does, but 21 takes the first.
    const storage::Resources icelandic = with_mod(write_mod(folder / "icelandic", language_toml("is")));
    EXPECT_EQ(icelandic.catalog(Locale("is"))("mod-contents.boss", {{"count", 21}}).plain(), "21 bosses");
}

TEST(AddedLanguage, AFaultyLineIsReportedAndCostsOnlyItself) {
    const std::pair<std::string, const char*> lines[] = {
        {"'{cuont} x'", "unknown placeholder '{cuont}'. This line has: count"},
        {"'{}'", "unknown placeholder '{}'"},
        {"'{count'", "'{count' is never closed"},
        {"'{count|[mult]a[/]|b}'", "'{count|' is never closed"},
        {"'[red]x[/]'", "unknown tag '[red]'"},
        {"'x ['", "'[' is never closed"},
        {"'count}'", "'}' closes nothing"},
        {"\"a\\u001b\"", "the line holds a control character"},
        {"['a', 'b']", "a line must be one text"},
        {"'" + std::string(2001, 'x') + "'", "the line is longer than 2000 characters"},
    };
    std::string file = language_toml("de", "[menu]\nquit = 'Ende'\nqiut = 'x'\n[mod-contents]\n");
    const auto keys =
        ids("joker", "boss", "trick", "perk", "deck", "table", "dealer", "favour", "challenge", "language");
    for (std::size_t i = 0; i < keys.size(); ++i) file += std::string(keys[i]) + " = " + lines[i].first + "\n";
    const Scratch folder;
    const Path mod = write_mod(folder / "german", file);
    const std::string reported = language_problems(mod);
    EXPECT_TRUE(says(reported, "mod.toml:6: the game has no line 'menu.qiut'. Did you mean 'menu.quit'?"));

    const storage::Resources resources = with_mod(mod);
    const text::Catalog& german = resources.catalog(Locale("de"));
    EXPECT_EQ(german("menu.quit").plain(), "Ende");
    for (std::size_t i = 0; i < keys.size(); ++i) {
        EXPECT_TRUE(says(reported, "mod.toml:" + std::to_string(8 + i) + ": " + lines[i].second));
        const std::string key = text::key("mod-contents", keys[i]);
        EXPECT_EQ(german.patterns.at(key), pinned().catalog(storage::Language::English).patterns.at(key));
    }
}

TEST(AddedLanguage, AFaultyHeaderSkipsTheMod) {
    const std::pair<std::string, const char*> files[] = {
        {language_toml("../de"), ":2: 'locale' must be a code such as en, ko or pt-BR"},
        {language_toml("de-u-nu-xx"), ":2: 'locale' must be a code"},
        {language_toml("KO"), ":2: the locale 'ko' is already taken by the game"},
        {"[language]\nlocale = 'de'\n", "'name' is missing"},
        {"[language]\nlocale = 'de'\nname = '[mult]x'\n", ":3: a language's name has no square or curly brackets"},
        {language_toml("de", joker_toml()), "a language's file holds only lines; move 'joker' to another"},
    };
    const Scratch folder;
    for (const auto& [file, cause] : files)
        EXPECT_TRUE(says(with_mod(write_mod(folder / "bad", file)).skipped_mods().at(0).cause, cause));
    for (const char* name : {"a", "b"}) write_mod(folder / "mods" / name, language_toml("de"));
    EXPECT_TRUE(says(with_installed(folder).skipped_mods().at(0).cause, "already taken by the mod 'a'"));
}

TEST(AddedLanguage, StaysChosenWhileItIsAway) {
    const Scratch data;
    write_mod(data / "mods/dutch", language_toml("nl", "[menu]\nquit = 'Stoppen'\n"));
    put(data / "settings.toml", "language = 'NL'\n");
    Session session(with_installed(data), data.path());
    EXPECT_TRUE(session.notices().empty());
    EXPECT_EQ(session.words()("menu.quit").plain(), "Stoppen");
    session.turn_mod("dutch", false);
    EXPECT_EQ(session.language(), Locale("en"));
    EXPECT_EQ(session.words()("menu.quit").plain(), "Quit");
    EXPECT_EQ(content_of(data / "settings.toml"), "language = 'NL'\nmods_off = [\"dutch\"]\n");
    session.turn_mod("dutch", true);
    EXPECT_EQ(session.words()("menu.quit").plain(), "Stoppen");
}

TEST(AddedLanguage, SpeaksInASavedRunOnlyWhereTheRunsEnglishIsTodays) {
    const Scratch data;
    const Path mod = write_mod(data / "mods/german", joker_toml() + "name = 'First'\n");
    put(mod / "de.toml", language_toml("de", "[joker]\nsample.name = 'Probe'\nencore.name = 'Zugabe'\n"));
    EXPECT_EQ(language_problems(mod), "");
    put(data / "settings.toml", "language = 'de'\n");
    Session session(with_installed(data), data.path());
    session.start_run(session.resources().table("run").rules, Seed{"a"});
    EXPECT_EQ(session.words()("joker.sample.name").plain(), "Probe");
    EXPECT_EQ(content_of(data / "save.json").find("Zugabe"), std::string::npos);

    write_mod(mod, joker_toml() + "name = 'Second'\n");
    session.reload_mods();
    EXPECT_EQ(session.words()("joker.sample.name").plain(), "First");
    EXPECT_EQ(session.words()("joker.encore.name").plain(), "Zugabe");
}

TEST(AddedLanguage, OneOfOursIsOneFileAndYieldsToARulebooksOwnWords) {
    const Scratch folder;
    std::filesystem::copy(pinned().directory(), folder, std::filesystem::copy_options::recursive);
    put(folder / "text/de.toml", language_toml("de", "[joker]\nencore = { name = 'Zugabe', description = 'Neu' }\n"));
    std::filesystem::create_directory(folder / "content/1/words");
    put(folder / "content/1/words/en.toml", "[joker]\nencore.description = 'As it was'\n");
    const storage::Resources resources(folder.path());
    EXPECT_EQ(resources.locales().front(), Locale("de"));
    EXPECT_EQ(resources.catalog(Locale("de"))("joker.encore.name").plain(), "Zugabe");
    EXPECT_EQ(resources.catalog(Locale("de"))("joker.encore.description").plain(), "As it was");
}

TEST(AddedLanguage, EachFileOfOursWouldPassAsAMods) {
    const Scratch folder;
    for (const Locale& locale : shipped().locales()) {
        const std::string ours = content_of(shipped().directory() / "text" / (locale.tag + ".toml"));
        const Path mod = write_mod(folder / "copy", replaced(ours, "locale = \"" + locale.tag + "\"", "locale = 'xx'"));
        EXPECT_EQ(language_problems(mod, shipped()), "") << locale.tag;
    }
}

}  // namespace
}  // namespace jokerjack::test
