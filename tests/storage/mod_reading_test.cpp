// What a mod adds, and how its problems are told.

#include <sys/stat.h>

#include "jokerjack/game/collection.hpp"
#include "jokerjack/storage/run_content.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

using storage::Language;
namespace limits = storage::mod_limits;

/// A line for each, with paths from the mod's folder.
std::string problems_in(const Path& folder) {
    storage::Problems problems;
    storage::check_path(folder, pinned(), problems);
    std::string lines;
    for (const storage::Problem& problem : problems.sorted())
        lines += problem.message().substr(utf8(folder).size()) + "\n";
    return lines;
}

std::string problems_of(std::string_view toml) {
    const Scratch folder;
    return problems_in(write_mod(folder, toml));
}

/// "Name: description"
std::string told(const storage::Resources& resources, game::ItemKind kind, std::string_view id,
                 Language language = Language::English) {
    for (const game::Item& item :
         game::items_of(kind, *resources.content(), game::Wording(resources.catalog(language)).unabridged())) {
        if (item.id == id) return item.name.plain() + ": " + item.description.plain();
    }
    return "(absent)";
}

std::string repeated(std::string_view part, std::size_t times) {
    std::string whole;
    for (; times > 0; --times) whole += part;
    return whole;
}

TEST(Mods, AddEveryKindOfItemWithItsOwnWordsOrOurs) {
    using enum game::ItemKind;
    EXPECT_EQ(problems_in(garden_mod()), "");
    const storage::Resources garden = with_mod(garden_mod());
    EXPECT_EQ(told(garden, Joker, "rose-seller"), "Rose Seller: +25 chips for each scoring ♥");
    EXPECT_EQ(told(garden, Joker, "rose-seller", Language::Korean), "장미 장수: 득점하는 ♥마다 +25 칩");
    EXPECT_EQ(told(garden, Joker, "low-hedge"),
              "Low Hedge: ×50 mult if the hand totals at most 21 and is not doubled. Discards: +1");
    EXPECT_EQ(told(garden, Boss, "garden-mole", Language::Korean), "The Mole: The dealer stays on 18");
    EXPECT_EQ(told(garden, Deck, "rose-bed"), "Rose Bed: 20 cards: 2, 3, 4 and 5 in ♥. Starting money: +20");
    EXPECT_EQ(told(garden, Trick, "graft"), "Graft: Shifts the rank of a card by −2");
    EXPECT_EQ(told(garden, Perk, "greenhouse"), "Greenhouse: Hands: +1");
    TableRules party = rules_of("casino");
    party.decks = 1;
    party.ties = TieRule::Player;
    EXPECT_EQ(garden.table("garden-party"), (storage::TableSpec{"garden-party", "Garden Party", party}));
}

TEST(Mods, OurWordsGiveAnAmountExactly) {
    const Scratch folder;
    write_mod(folder, replaced(joker_toml(), "amount = 4", "amount = 0.125"));
    EXPECT_EQ(told(with_mod(folder), game::ItemKind::Joker, "sample"), "Sample: +0.125 mult on each hand");
}

TEST(Mods, ConditionsReadAsASentence) {
    struct Case {
        const char* clause;
        const char* english;
        const char* korean;
    };
    const Case cases[] = {
        {"on = 'card', if = { suit = 'clubs', ranks = ['7', '8'], outcomes = ['win', 'push'], min_total = 17, "
         "soft = false }",
         "+4 mult for each scoring 7 or 8 of ♣ if the hand wins or pushes, totals at least 17 and is not soft",
         "결과가 승리 또는 푸시이고, 합계가 17 이상이고 소프트 핸드가 아니면 득점하는 ♣ 무늬의 7 또는 8마다 +4 배수"},
        {"on = 'card', if = { enhanced = true }", "+4 mult for each scoring enhanced card",
         "득점하는 강화된 카드마다 +4 배수"},
        {"on = 'hand', if = { dealer_bust = false, min_money = 5, max_money = 1000 }",
         "+4 mult if the dealer does not bust and you hold $5 to $1,000",
         "딜러가 버스트를 피하고 가진 돈이 $5~$1,000이면 +4 배수"},
        {"on = 'hand', if = { contains = 'pair', max_cards = 3, min_suits = 1, max_suits = 1, dealer_bust = true }",
         "+4 mult if the hand contains a pair, has at most 3 scoring cards and scores in exactly 1 suit, and the "
         "dealer busts",
         "핸드가 페어를 포함하고, 득점 카드 수가 3 이하이고 득점 무늬 수가 정확히 1이고 딜러가 버스트하면 +4 배수"},
    };
    const Scratch folder;
    for (const auto& [clause, english, korean] : cases) {
        const storage::Resources resources = with_mod(write_mod(folder, replaced(joker_toml(), "on = 'hand'", clause)));
        EXPECT_EQ(told(resources, game::ItemKind::Joker, "sample"), std::string("Sample: ") + english);
        EXPECT_EQ(told(resources, game::ItemKind::Joker, "sample", Language::Korean), std::string("Sample: ") + korean);
    }
}

TEST(Mods, AnEnglishDescriptionKeepsItsPluralsInKorean) {
    const Scratch folder;
    for (const auto& [amount, shown] : {std::pair("1", "Sample: 1 point"), std::pair("1000", "Sample: 1,000 points")}) {
        write_mod(folder, replaced(joker_toml(), "amount = 4", std::string("amount = ") + amount) +
                              "description = '{amount} {amount|point|points}'");
        for (const Language language : all<Language>())
            EXPECT_EQ(told(with_mod(folder), game::ItemKind::Joker, "sample", language), shown);
    }
}

TEST(Mods, EveryPrimitiveCanBePutIntoWordsInEachLanguage) {
    std::vector<std::string> keys;
    const auto add = [&](std::string_view group, std::span<const std::string_view> members) {
        for (const std::string_view member : members) keys.push_back(text::key("effect", group, member));
    };
    add("on", names_of<Trigger>);
    add("do", std::span(names_of<Operation>).subspan(index_of(Operation::Grow)));
    add("per", std::span(names_of<Per>).subspan(1));
    add("if", names_of<Fact>);
    add("if", names_of<Measure>);
    add("forfeit", std::span(names_of<Forfeit>).subspan(1));
    add("unless", names_of<Fact>);
    add("outcome", names_of<Outcome>);
    add("contains", names_of<Ranking>);
    add("trick", names_of<TrickEffect>);
    for (const Option& option : options_for(Mode::Run)) {
        add("option", ids(option.key));
        for (const std::string_view choice : option.choices) {
            if (!from_name<Rank>(choice) && !from_name<Suit>(choice)) add("value", ids(choice));
        }
    }
    for (const Language language : all<Language>()) {
        for (const std::string& key : keys) EXPECT_TRUE(shipped().catalogs()[language].patterns.contains(key)) << key;
    }
}

TEST(Mods, ReadAlikeHoweverTheFileWasSaved) {
    const Scratch folder;
    const auto signature = [&](std::string_view toml) {
        const storage::Resources resources = with_mod(write_mod(folder, toml));
        return resources.mods().empty() ? resources.skipped_mods().at(0).cause : resources.mods()[0]->signature;
    };
    const std::string clean = joker_toml();
    std::string windows = "\xEF\xBB\xBF";
    std::string utf16 = "\xFF\xFE";
    for (const char character : clean) {
        windows += character == '\n' ? " \t\r\n  " : std::string(1, character);
        utf16 += {character, '\0'};
    }
    for (const std::string& variant : {windows, utf16, replaced(clean, "price", "Price"), clean + "name = 'Other'"})
        EXPECT_EQ(signature(variant), signature(clean));
    EXPECT_NE(signature(replaced(clean, "price = 4", "price = 5")), signature(clean));
}

TEST(Mods, ATableFileIsATableNamedAfterItsFile) {
    const Scratch folder;
    put(folder / "High Rollers.toml", "format = 1\ndecks = 2");
    EXPECT_EQ(with_mod(folder).table("high-rollers").rules.decks, 2);
}

TEST(Mods, LoadInOrderOfNameAndTheLaterLosesAClash) {
    const Scratch data;
    const Path first = write_mod(data / "a", joker_toml("twin"));
    const Path second = write_mod(data / "b", joker_toml("twin"));
    const storage::Resources both(pinned().directory(), {.named = {utf8(second), utf8(first), utf8(first) + "/"}});
    ASSERT_EQ(both.mods().size(), 1U);
    EXPECT_EQ(both.mods()[0]->name, "a");
    ASSERT_EQ(both.skipped_mods().size(), 1U);
    EXPECT_TRUE(says(both.skipped_mods()[0].message(), "b/mod.toml:2: the id 'twin' is already taken by the mod 'a'"));
}

TEST(ModProblems, AreAllToldOnceWithTheirLinesAndTheNearestName) {
    EXPECT_EQ(
        problems_of(R"([[joker]]
id = "one"
rarity = "comon"
prise = 4
clauses = [
    { on = "card", if = { sute = "hearts" }, do = "add-chips", amount = 5 },
]
description = "[chps]{amont}[/]"

[[joker]]
id = "two"
rarity = "common"
price = 0
add = { hnads = 1 }

[[bos]]
id = "three"
)"),
        R"(/mod.toml:3: 'rarity' must be one of common, uncommon, rare, legendary, not 'comon'. Did you mean 'common'?
/mod.toml:4: unknown key 'prise'. Did you mean 'price'?
/mod.toml:6: unknown key 'sute'. Did you mean 'suit'?
/mod.toml:8: unknown tag '[chps]'. Did you mean 'chips'?
/mod.toml:8: unknown placeholder '{amont}'. Did you mean 'amount'?
/mod.toml:13: 'price' must be a whole number from 1 to 1000, not '0'
/mod.toml:14: unknown option 'hnads'. Did you mean 'hands'?
/mod.toml:16: unknown key 'bos'. Did you mean 'boss'?
)");
}

TEST(ModProblems, AFaultOfSyntaxEndsOnlyItsOwnFile) {
    const Scratch folder;
    put(folder / "a.toml", "[[joker]]\nrarity = common\nprice = = 1");
    put(folder / "b.toml", replaced(joker_toml(), "price", "prise"));
    EXPECT_EQ(problems_in(folder),
              "/a.toml:2: Error while parsing value: could not determine value type. Text goes in quotes\n"
              "/b.toml:4: unknown key 'prise'. Did you mean 'price'?\n");
}

TEST(ModProblems, NameTheirCause) {
    const std::string joker = joker_toml();
    const auto with_clauses = [&](const std::string& clauses) { return replaced(joker, "[{", "[" + clauses + "{"); };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "adds nothing"},
        {joker + joker, ":7: the id 'sample' is already taken by this mod"},
        {joker_toml("encore"), ":2: the id 'encore' is already taken by the game"},
        {"[[table]]\nid = 'run'\ndecks = 1", ":2: the id 'run' is already taken by the game"},
        {"[[boss]]\nid = 'won'", ":2: the id 'won' is already taken by the game"},
        {joker_toml("../up"), ":2: 'id' must be made of letters, digits and hyphens"},
        {joker_toml(repeated("a", limits::id_length + 1)), ":2: 'id' is longer than 40"},
        {replaced(joker, "price = 4\n", ""), ":1: 'price' is missing"},
        {joker + "name = '" + repeated("장", limits::name_length + 1) + "'", ":6: the name is 25 characters long"},
        {joker + "description = '" + repeated("a", 121) + "'", ":6: the description is 121 characters long"},
        {joker + "description = '{now}'", ":6: unknown placeholder '{now}'"},
        {joker + "name = { fr = 'Fleur' }", ":6: unknown key 'fr'"},
        {joker + "name = “Curly”", "Use straight quotes"},
        {joker + "set = { target_percent = 50 }", ":6: a joker cannot change 'target_percent'"},
        {joker + "[run]\ntargets = [1]", ":6: a mod cannot set 'run'"},
        {"[[deck]]\nid = 'thin'\nranks = ['A']", ":1: a deck holds 16 to 120 cards, not 4"},
        {with_clauses(repeated("{ on = 'hand', do = 'reset' },", 8)), "there are more than 8 clauses"},
        {with_clauses(repeated("{ on = 'card', do = 'retrigger' },", 3)), "more than 2 clauses copy or retrigger"},
        {with_clauses("{ on = 'discard', do = 'refund-discard' },"), "'refund-discard' needs on = \"hand\""},
        {joker + "x = " + repeated("[", 5000), ":6: "},
        {repeated("#", storage::toml_size_limit + 1), "256 KiB"},
    };
    for (const auto& [toml, cause] : cases) EXPECT_TRUE(says(problems_of(toml), cause));
}

TEST(ModProblems, WhateverIsCutFromAFileTheLaunchAndTheCheckAgree) {
    const Scratch data;
    const Path folder = install_garden(data);
    const std::string whole = content_of(folder / "garden.toml");
    Random random({"cuts"}, "places");
    for (int trial = 0; trial < 30; ++trial) {
        const std::size_t at = random.below(whole.size());
        put(folder / "garden.toml", std::string(whole).erase(at, 1 + random.below(6)));
        const std::string problems = problems_in(folder);
        if (problems.find("the picture") != std::string::npos) continue;
        EXPECT_EQ(with_installed(data).skipped_mods().empty(), problems.empty()) << at << problems;
    }
}

TEST(ModLimits, AllModsTogetherAreBounded) {
    const Scratch data;
    for (const char* name : {"a", "b", "c"})
        write_mod(data / "mods" / name, joker_toml(name) + repeated("#", limits::toml_bytes / 3));
    EXPECT_TRUE(says(with_installed(data).skipped_mods().at(0).message(), "'c' is skipped"));

    std::string bosses;
    for (std::size_t i = 0; i <= limits::items; ++i) bosses += "[[boss]]\nid = 'b" + std::to_string(i) + "'\n";
    EXPECT_EQ(problems_of(bosses), "/mod.toml:2001: the mods add more than 1000 items in all\n");

    const Scratch crowd;
    for (std::size_t i = 0; i <= limits::mods; ++i)
        write_mod(crowd / "mods" / std::to_string(i), joker_toml("j" + std::to_string(i)));
    const storage::Resources crowded = with_installed(crowd);
    EXPECT_EQ(crowded.mods().size(), limits::mods);
    EXPECT_TRUE(says(crowded.skipped_mods().at(0).cause, "more than 64 mods"));
}

TEST(ModLimits, AFolderIsBoundedInDepthAndFiles) {
    const Scratch folder;
    write_mod(folder / "a/b/c/d/e", joker_toml());
    EXPECT_TRUE(says(problems_in(folder), "/a/b/c/d/e: is more than 4 folders deep"));
    for (std::size_t i = 0; i < limits::files; ++i) put(folder / std::to_string(i), "");
    EXPECT_TRUE(says(problems_in(folder), "holds more than 1000 files"));
}

TEST(ModFolder, NoPathLeadsOutOfIt) {
    const Scratch data;
    const Path outside = put(data / "outside.png", content_of(garden_mod() / "art/rose.png"));
    for (const std::string& path : {utf8(outside), std::string("../outside.png"), std::string("x/../../outside.png"),
                                    std::string("..\\outside.png"), std::string("C:outside.png")}) {
        const Path folder = write_mod(data / "mod", joker_toml() + "picture = '" + path + "'");
        EXPECT_TRUE(says(problems_in(folder), "is not a path inside the mod's folder")) << path;
        EXPECT_TRUE(with_mod(folder).mods().empty()) << path;
    }
}

TEST(ModFolder, LinksAndPipesAreNeverOpened) {
    const Scratch data;
    const Path elsewhere = write_mod(data / "elsewhere", "secret = 1");
    const Path folder = write_mod(data / "mods/mod", joker_toml());
    std::filesystem::create_symlink(elsewhere / "mod.toml", folder / "file.toml");
    std::filesystem::create_directory_symlink(elsewhere, folder / "folder");
    std::filesystem::create_directory_symlink(elsewhere, data / "mods/linked");
    ASSERT_EQ(mkfifo(utf8(folder / "pipe.toml").c_str(), 0600), 0);
    EXPECT_EQ(problems_in(folder),
              "/file.toml: is a link, which a mod may not hold\n/folder: is a link, which a mod may not hold\n"
              "/pipe.toml: is not an ordinary file\n");
    EXPECT_EQ(problems_in(folder / "pipe.toml"), ": is not an ordinary file\n");
    EXPECT_EQ(with_installed(data).skipped_mods().size(), 2U);
}

TEST(ModPictures, AreDecodedOnlyFromWithinTheFolder) {
    const Scratch data;
    const Path folder = install_garden(data);
    const storage::Resources garden = with_installed(data);
    const platform::Bitmap mole = storage::mod_picture(garden, "emblems/garden-mole").value();
    EXPECT_EQ(std::pair(mole.width, mole.height), (std::pair<std::size_t, std::size_t>(16, 8)));
    const auto middle = std::span(mole.rgba).subspan((3 * mole.width + 7) * 4, 4);
    EXPECT_EQ(std::vector(middle.begin(), middle.end()), (std::vector<std::uint8_t>{255, 0, 0, 255}));
    EXPECT_FALSE(storage::mod_picture(garden, "jokers/low-hedge"));

    std::filesystem::rename(folder / "art", data / "moved");
    std::filesystem::create_directory_symlink(data / "moved", folder / "art");
    EXPECT_FALSE(storage::mod_picture(garden, "emblems/garden-mole"));
}

TEST(ModPictures, ABadOneIsReportedAndCostsOnlyItself) {
    const Scratch folder;
    write_mod(folder, joker_toml() + "picture = 'rose.png'");
    const std::string rose = content_of(garden_mod() / "art/rose.png");
    put(folder / "Rose.PNG", rose);
    EXPECT_TRUE(says(problems_in(folder), ":6: the picture 'rose.png' is not in the mod's folder. Did you mean 'Rose"));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "is not a PNG"},
        {"\xFF\xD8\xFF", "is not a PNG"},
        {rose.substr(0, 20), "is a damaged PNG"},
        {rose.substr(0, rose.size() / 2), "is a damaged PNG"},
        {content_of(garden_mod() / "../too-wide.png"), "is 1025×1 pixels; the limit is 1024"},
        {rose + std::string(limits::picture_bytes, '\0'), "is larger than the limit of 2048 KiB"}};
    for (const auto& [bytes, cause] : cases) {
        put(folder / "rose.png", bytes);
        EXPECT_TRUE(says(problems_in(folder), cause));
        const storage::Resources resources = with_mod(folder);
        EXPECT_EQ(resources.mods().size(), 1U);
        EXPECT_FALSE(storage::mod_picture(resources, "jokers/sample"));
    }
}

}  // namespace
}  // namespace jokerjack::test
