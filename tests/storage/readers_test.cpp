// Files that people write: tables, settings and content.

#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/storage/settings_file.hpp"
#include "player.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {
namespace {

using storage::parse_json;
using storage::parse_toml;

std::string in_utf16(std::string_view utf8, bool big_endian) {
    std::string bytes;
    const auto add = [&](char32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    for (const char32_t character : text::decode(utf8)) {
        if (character > 0xFFFF) add(0xD7C0 + (character >> 10U));
        add(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
    }
    return bytes;
}

/// The same file as other editors save it.
std::vector<std::string> as_editors_save(const std::string& clean) {
    const std::string windows = text::join(text::split(clean, U"\n"), "\r\n");
    return {clean,
            "\uFEFF" + clean,
            windows,
            text::join(text::split(clean, U"\n"), "\u00A0\r\t"),
            "# caf\xE9\n" + replaced(clean, "\n", " # caf\xE9\n"),
            in_utf16("\uFEFF" + windows, false),
            in_utf16("\uFEFF" + clean, true),
            in_utf16(clean, false),
            in_utf16(clean, true)};
}

TEST(TableFile, ReadsAlikeHoweverItWasSaved) {
    const Scratch folder;
    const storage::TableSpec expected{"file:own", "강변 🂡",
                                      rules_of("casino", "decks=2 natural_pays=1.2 double=none surrender=false")};
    for (const char* clean :
         {"name = \"강변 🂡\"\ndecks = 2\nnatural_pays = 1.2\ndouble = \"none\"\nsurrender = false\n",
          "Format=1\nNAME='강변 🂡'\nDecks=2.0\nNatural_Pays=1.20\nDouble='NONE'\nSurrender=False # x"}) {
        for (const std::string& bytes : as_editors_save(clean)) {
            EXPECT_EQ(shipped().table(utf8(put(folder / "own.toml", bytes))), expected) << bytes;
        }
    }
    EXPECT_EQ(shipped().table(utf8(put(folder / "own.toml", "mode = 'run'\nhands = 3"))).rules,
              rules_of("run", "hands=3"));
}

TEST(TableFile, AFaultIsNamedWithItsFileAndLine) {
    const Scratch folder;
    const std::pair<const char*, const char*> faults[] = {
        {"decks = 9", "own.toml:3: 'decks' must be a whole number from 1 to 8, not '9'"},
        {"decks = 1.5", "own.toml:3: 'decks' must be a whole number"},
        {"decks = [1]", "own.toml:3: 'decks' must be a single value"},
        {"decks = 2031-01-31", "own.toml:3: 'decks' must be a whole number from 1 to 8, not '2031-01-31'"},
        {"deks = 2", "own.toml:3: unknown option 'deks'. Did you mean 'decks'?"},
        {"hands = 2", "own.toml:3: the option 'hands' does not apply to a classic table"},
        {"penetration = nan", "own.toml:3: 'penetration' must be a number from 0 to 1"},
        {"double = 'twice'", "own.toml:3: 'double' must be one of any, 9-11, 10-11, none"},
        {"natural_pays = 1,5", "own.toml:3: "},
        {"PEEK = false", "own.toml:3: 'peek' is given twice"},
        {"name = 'caf\xE9'", "own.toml:3: is not UTF-8"},
        {"name = '0123456789012345678901234567890'", "own.toml:3: 'name' is longer than 30"},
        {"format = 2", "own.toml: comes from a newer Jokerjack"},
    };
    for (const auto& [line, message] : faults) {
        const Path file = put(folder / "own.toml", std::string("# Mine\r\npeek = true\r\n") + line);
        EXPECT_TRUE(says(refusal_of([&] { static_cast<void>(shipped().table(utf8(file))); }), message));
    }
}

TEST(TableFile, EveryOptionIsSavedAndDocumented) {
    const std::string page = content_of(source_directory / "docs/tables.md");
    Random random({"options"}, "test");
    for (const char* id : {"casino", "run"}) {
        for (const Option& option : options_for(rules_of(id).mode)) {
            EXPECT_NE(page.find("| `" + std::string(option.key) + "` |"), std::string::npos) << option.key;
            const TableRules rules = with_random_options(rules_of(id), random, 1);
            EXPECT_EQ(storage::rules_from_json(parse_json(storage::to_json(rules).text(), "rules")), rules);
        }
    }
    EXPECT_EQ(refusal_of([] { storage::rules_from_json(parse_json(R"({"mode":"run"})", "rules")); }),
              "rules: 'max_cards' is missing");
}

TEST(SettingsFile, ReadsAlikeHoweverItWasSaved) {
    const storage::Settings expected{.language = storage::Language::Korean, .speed = number("1.5"), .fullscreen = true};
    for (const std::string& clean :
         {storage::SettingsFile().changed({}, expected), {"Language = 'KO'\nSPEED = 1.5\nFullscreen = TRUE"}}) {
        for (const std::string& bytes : as_editors_save(clean)) {
            const storage::SettingsFile file(bytes, "settings.toml");
            EXPECT_EQ(file.settings(), expected) << bytes;
            EXPECT_TRUE(file.faults().empty()) << bytes;
        }
    }
}

TEST(Toml, StringsAreLeftAsWritten) {
    const storage::Node file = parse_toml("a = \"\"\"\nscore = True\n# 1\n  end\"\"\"\nb = [\n'x = y']\nc = TRUE", "t");
    EXPECT_EQ(file["a"].text(), "score = True\n# 1\n  end");
    EXPECT_EQ(file["b"].items()[0].text(), "x = y");
    EXPECT_TRUE(file["c"].flag());
}

TEST(Limits, AFileTooLargeOrTooDeepIsRefused) {
    const Scratch folder;
    const auto toml_refusal = [&](const std::string& bytes) {
        return refusal_of([&] { storage::read_toml(put(folder / "a.toml", bytes)); });
    };
    const auto json_refusal = [&](const std::string& bytes) {
        return refusal_of([&] { storage::read_replay_file(put(folder / "a.json", bytes)); });
    };
    EXPECT_TRUE(says(toml_refusal(std::string((256 << 10) + 1, '#')), "a.toml: is larger than the limit of 256 KiB"));
    EXPECT_TRUE(says(json_refusal(std::string((8 << 20) + 1, ' ')), "a.json: is larger than the limit of 8192 KiB"));
    EXPECT_TRUE(says(toml_refusal("a = " + std::string(17, '[') + std::string(17, ']')), "nested more than 16 deep"));
    EXPECT_TRUE(says(toml_refusal("a = " + std::string(100'000, '[')), "nested"));
    EXPECT_TRUE(says(toml_refusal(text::join(std::vector<std::string>(50'000, "a"), ".") + " = 1"), "32 dots"));
    EXPECT_TRUE(says(json_refusal(std::string(100'000, '[')), "nested more than 16 deep"));
    EXPECT_TRUE(says(refusal_of([] { storage::read_toml({"/dev/zero"}); }), "larger than the limit"));
}

TEST(Limits, ALongKeyIsNotCopiedToEveryItem) {
    const std::string key(10'000, 'k');
    for (const storage::Node& file : {parse_json("{\"" + key + "\":[0]}", "a"), parse_toml(key + "=[0]", "a")}) {
        EXPECT_LT(file[key].items()[0].key.size(), 100U);
    }
}

TEST(Json, TextIsEscapedAndNumbersKeepEveryDigit) {
    const storage::Json json{{"text", "\"\\\n한"}, {"money", number("9000000000000.000001")}, {"big", number_limit}};
    EXPECT_EQ(json.text(), R"({"text":"\"\\\n한","money":9000000000000.000001,"big":9223372036854775807})");
    EXPECT_EQ(parse_json(json.text(), "a")["money"].text(), "9000000000000.000001");
    const storage::Json odd{{"z", number("-0.000001")}, {"a", R"({"bytes":[],"subtype":1})"}, {"m", number("-2")}};
    EXPECT_EQ(odd.text(), R"({"z":-0.000001,"a":"{\"bytes\":[],\"subtype\":1}","m":-2})");
}

TEST(Json, AHugeScoreIsStoredExactlyAndShownAsANumber) {
    using storage::Json;
    for (const auto write : {Json::exact, Json::nearest})
        EXPECT_EQ(write("9223372036854775807").text(), "9223372036854775807");
    EXPECT_EQ(Json::exact("9223372036854775808").text(), R"("9223372036854775808")");
    EXPECT_EQ(Json::nearest("9223372036854775808").text(), "9.223372036854776e+18");
    EXPECT_EQ(Json::nearest("1000000000000000000000000000001").text(), "1e+30");
}

TEST(ContentFile, AFaultIsNamedWithItsFileAndLine) {
    const std::pair<const char*, const char*> faults[] = {
        {"", "more.toml:1: this joker does nothing"},
        {"cluases = []", "more.toml:5: unknown key 'cluases'. Did you mean 'clauses'?"},
        {"clauses = [{ on = 'hand', do = 'add-mult' }]", "more.toml:5: 'amount' is missing"},
        {"clauses = [{ on = 'hand', do = 'add-chips', amount = 1.5 }]", "more.toml:5: 'amount' must be a whole"},
        {"clauses = [{ on = 'hand', do = 'add-mult', amount = -1 }]", "more.toml:5: 'amount' must be a number"},
        {"clauses = [{ on = 'hand', if = { suit = 'clubs' }, do = 'reset' }]", "more.toml:5: a clause about a card"},
        {"clauses = [{ on = 'discard', do = 'add-mult', amount = 1 }]", "more.toml:5: outside scoring"},
        {"add = { sleeve = 1 }", "more.toml:5: 'sleeve' can be set, not added to"},
        {"set = { decks = 2 }", "more.toml:5: the option 'decks' does not apply to a run table"},
        {"set = { hands = 2 }\n[[boss]]\nid = 'Veil'\nfirst_ante = 1", "more.toml:6: the id 'veil' is already taken"},
        {"set = { hands = 2 }\n[[boss]]\nid = '../x'\nfirst_ante = 1", "more.toml:7: 'id' must be made of letters"},
    };
    for (const auto& [lines, message] : faults) {
        std::vector<storage::Node> files = shipped().content_files();
        files.push_back(parse_toml(std::string("[[joker]]\nid='new'\nrarity='rare'\nprice=8\n") + lines, "more.toml"));
        EXPECT_TRUE(says(refusal_of([&] { storage::read_content(files); }), message));
    }
}

/// All that a reader can learn from a node.
std::string dump(const storage::Node& node) {
    std::string text = *node.file + ":" + std::to_string(node.line) + " " + std::to_string(index_of(node.kind)) + " " +
                       node.key + "=" + node.value + "(";
    for (const storage::Node& child : node.children) text += dump(child);
    return text + ")";
}

TEST(Preparsed, EveryShippedFileReadsAsItsTomlDoes) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shipped().directory())) {
        if (entry.path().extension() != ".toml") continue;
        EXPECT_TRUE(std::filesystem::exists(with_suffix(entry, ".parsed"))) << entry;
        EXPECT_EQ(dump(storage::read_preparsed(entry)), dump(storage::read_toml(entry)));
        ++files;
    }
    EXPECT_GE(files, 12);
}

TEST(Preparsed, AnEditOrDamageSendsTheReaderBackToTheToml) {
    const Scratch folder;
    const Path file = put(folder / "a.toml", "word = 'first'");
    storage::write_preparsed(file);
    const std::string parsed = content_of(folder / "a.toml.parsed");
    for (const std::string& damaged : {replaced(parsed, "first", "worst"), parsed.substr(0, 50), std::string()}) {
        put(folder / "a.toml.parsed", damaged);
        EXPECT_EQ(storage::read_preparsed(file)["word"].text(), "first");
    }
    put(folder / "a.toml.parsed", parsed);
    EXPECT_EQ(storage::read_preparsed(put(file, "word = 'later'"))["word"].text(), "later");
}

/// A copy of the pinned resources, for a test to change.
Path copy_of_resources(const Scratch& folder) {
    std::filesystem::copy(pinned().directory(), folder / "copy", std::filesystem::copy_options::recursive);
    return folder / "copy";
}

TEST(Resources, AFileIsReadOnlyWhenItIsNeededAndNamedIfItIsMissing) {
    const Scratch folder;
    const Path copy = copy_of_resources(folder);
    std::filesystem::remove(copy / "content/1/run.toml");
    std::filesystem::remove(copy / "text/ko.toml");
    const storage::Resources resources(copy, {}, 1);
    EXPECT_EQ(resources.catalog(storage::Language::English)("action.hit").plain(), "Hit");
    EXPECT_TRUE(says(refusal_of([&] { static_cast<void>(resources.content()); }), "1/run.toml: cannot be read"));
    EXPECT_TRUE(says(refusal_of([&] { static_cast<void>(resources.catalogs()); }), "ko.toml: cannot be read"));
}

TEST(Resources, ARulebookHasItsOwnContentAndWords) {
    const Scratch folder;
    const Path copy = copy_of_resources(folder);
    std::filesystem::copy(copy / "content/1", copy / "content/2");
    for (const char* name : {"jokers.toml", "stakes.toml", "dealers.toml", "favours.toml", "challenges.toml"})
        put(copy / "content/2" / name, "");
    std::filesystem::create_directory(copy / "content/1/words");
    put(copy / "content/1/words/en.toml", "joker.encore.description = 'As it was'");
    const storage::Resources newest(copy);
    const storage::Resources& first = newest.under(1);
    EXPECT_EQ(std::pair(first.rulebook(), newest.rulebook()), std::pair(1, 2));
    EXPECT_NE(first.content()->find_joker("encore"), nullptr);
    EXPECT_EQ(newest.content()->find_joker("encore"), nullptr);
    EXPECT_EQ(newest.catalog(storage::Language::English), pinned().catalog(storage::Language::English));
    EXPECT_EQ(first.catalog(storage::Language::English)("joker.encore.description").plain(), "As it was");
    EXPECT_EQ(first.catalog(storage::Language::English)("joker.encore.name").plain(), "Encore");
    EXPECT_EQ(first.catalog(storage::Language::Korean), pinned().catalog(storage::Language::Korean));
}

TEST(Resources, AnUnknownRulebookIsRefused) {
    for (const int rulebook : {0, storage::newest_rulebook(shipped().directory()) + 1}) {
        EXPECT_TRUE(says(refusal_of([&] { static_cast<void>(shipped().under(rulebook)); }),
                         "there is no rulebook " + std::to_string(rulebook)));
    }
}

}  // namespace
}  // namespace jokerjack::test
