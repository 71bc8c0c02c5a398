// The text game in other languages than English.

#include "call.hpp"
#include "jokerjack/game/mistyped.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/text/width.hpp"
#include "support/environment.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

constexpr auto translated_tags = ids("de", "ko", "zh");
constexpr std::string_view questions_to_ask =
    "help\ndeck\ndealer\njokers\ntricks\nperks\nfavours\nrankings\nrules\nfeats\nstatistics\n";
constexpr std::string_view slips_to_make =
    "\nhitt\nxyzzy\nhit 1\nbuy\nmove 1\ndiscard x\nsell x\nbuy x\nuse x\npick x\n"
    "next x\nbet x\n";

/// Easy tables and much money, so that it buys and uses all kinds of thing before it loses.
std::pair<std::string, std::string> tour_of_a_run() {
    std::string moves = std::string(questions_to_ask).append(slips_to_make).append("hit\ndiscard 1\n");
    for (int table = 0; table < 4; ++table) {
        moves +=
            "stay\nstay\nstay\nstay\nbuy 1\nlearn\nbuy-trick\nbuy-perk\nopen-pack\npick 1\nskip\nremove 1\n"
            "use 1\nuse 1 1\nreroll\ndealer\njokers\nperks\nfavours\nsell 1\nnext high\nnext\n";
    }
    for (int hand = 0; hand < 12; ++hand) moves += "hit\nhit\nhit\nhit\nhit\nstay\nskip\nnext\n";
    return {"play --seed tour --set wins_from=1 --set win_scores=999 --set starting_money=500", moves};
}

/// Each run of three or more English words in a line of the catalogue, unless the translation has it too.
std::set<std::string> english_phrases(std::string_view tag) {
    const text::Catalog& translation = shipped().catalog(storage::Locale(std::string(tag)));
    std::set<std::string> phrases;
    for (const auto& [key, pattern] : shipped().catalog(storage::Language::English).patterns) {
        for (const std::string& phrase : text::split(pattern, U"{}[]|.,:\n")) {
            if (std::ranges::count(phrase, ' ') >= 2 &&
                translation.patterns.at(key).find(phrase) == std::string::npos &&
                std::ranges::count_if(phrase, [](char letter) { return letter >= 'a' && letter <= 'z'; }) >= 9)
                phrases.insert(phrase);
        }
    }
    return phrases;
}

/// The words of a text that only English has: they catch a sentence that is written in the code.
std::string english_words_in(const std::string& told) {
    constexpr auto telltales = ids("the", "The", "You", "you", "your", "Your", "is", "of", "and", "for", "with", "to");
    std::string found;
    for (const std::string& word : text::split(told, U" \n.,:;()，。：")) {
        if (std::ranges::count(telltales, word) > 0) found.append(word).append(" ");
    }
    return found;
}

TEST(TextLanguages, JsonIsTheSameToTheByte) {
    const std::pair<std::string, std::string> calls[] = {
        tour_of_a_run(),
        {"play --table casino --seed a", "bet 1,000\nhint\nstay\nbet 99999\nhint\n"},
        {"score --hand 'KS:gilded 7S 4D' --jokers encore,jeweller,sweetheart", ""},
        {"list", ""}};
    for (const auto& [command, moves] : calls) {
        const Reply english = call(command + " --json", moves);
        ASSERT_EQ(english.status, 0) << english.error;
        for (const std::string_view tag : translated_tags)
            EXPECT_TRUE(call(std::string(command).append(" --json --lang ").append(tag), moves).out == english.out)
                << command << ' ' << tag;
    }
}

TEST(TextLanguages, NoEnglishOrPlaceholderIsLeft) {
    const Scratch folder;
    const std::string kept = " --data-dir " + in_quotes(folder);
    const std::pair<std::string, std::string> calls[] = {
        tour_of_a_run(),
        {"play --table casino --seed a --stack '8 A 8 5'" + kept,
         std::string(questions_to_ask) + "bet 10\ninsure\nhint\nsplit\nstay\nstay\nhint\n"},
        {"score --hand 'KS:gilded 7S 4D' --jokers encore,jeweller,sweetheart --doubled", ""},
        {"list", ""},
        {"progress" + kept, ""},
        {"odds --hand '10 6' --dealer 10", ""},
        {"runs --bot novice --runs 2 --seed a --threads 1", ""}};
    for (const std::string_view tag : translated_tags) {
        const std::set<std::string> phrases = english_phrases(tag);
        ASSERT_GT(phrases.size(), 1000U);
        for (const auto& [command, moves] : calls) {
            SCOPED_TRACE(std::string(command).append(" --lang ").append(tag));
            const Reply reply = call(std::string(command).append(" --lang ").append(tag), moves);
            ASSERT_EQ(reply.status, 0) << reply.error;
            EXPECT_EQ(english_words_in(reply.out), "");
            EXPECT_EQ(reply.out.find_first_of("{}[]|"), std::string::npos);
            for (const std::string& phrase : phrases) EXPECT_EQ(reply.out.find(phrase), std::string::npos) << phrase;
        }
    }
}

TEST(TextLanguages, EachHasItsOwnFiguresAndStopsAndTheNextCallIsEnglish) {
    const std::string table = "play --table casino --seed a --name Ann";
    EXPECT_TRUE(says(call(table + " --lang de").out, "Guthaben: 1.000.\n"));
    EXPECT_TRUE(says(call(table + " --lang zh").out, "欢迎你，Ann。输入help可查看指令。\n"));
    EXPECT_TRUE(says(call("--lang KO " + table).out, "자금 1,000.\n"));
    EXPECT_TRUE(says(call(table + " --lang de_AT", "hti\n").out, "Unbekannter Zug 'hti'."));
    const Variable everything("LC_ALL", "de_DE.UTF-8");
    EXPECT_TRUE(says(call(table).out, "Bankroll 1,000.\n"));
}

TEST(TextLanguages, AnUnknownOneIsRefusedWithThoseThereAre) {
    for (const std::string tag : {"fr", "zh-TW", "", "und", "de de", "../de"})
        expect_refused(call("list --json --lang '" + tag + "'"), "'" + tag + "'. The languages are de, en, ko, zh.");
}

TEST(TextLanguages, AModsLanguageCountsInThreeForms) {
    const Scratch folder;
    write_mod(folder,
              "[language]\nlocale = 'pl'\nname = 'Polski'\n"
              "[speech]\ndiscards-left = 'Masz {count} {count|odrzut|odrzuty|odrzutów}'\n"
              "[cli.runs]\nwon = 'Bot gra {runs} {runs|partię|partie|partii}'\n");
    const std::string polish = " --seed a --lang pl --mod " + in_quotes(folder);
    for (const auto& [count, told] :
         {std::pair{"1", "Masz 1 odrzut."}, {"2", "Masz 2 odrzuty."}, {"5", "Masz 5 odrzutów."}})
        EXPECT_TRUE(says(call(std::string("play --set discards=").append(count).append(polish)).out, told));
    for (const auto& [count, told] :
         {std::pair{"1", "gra 1 partię."}, {"2", "gra 2 partie."}, {"5", "gra 5 partii."}, {"22", "gra 22 partie."}})
        EXPECT_TRUE(says(call(std::string("runs --bot novice --runs ").append(count).append(polish)).out, told));
    EXPECT_TRUE(says(call("play" + polish).out, "\nMoves: hit, stay"));
    expect_refused(call("list --lang fr --mod " + in_quotes(folder)), "de, en, ko, pl, zh.");
}

TEST(TextLanguages, ASlipReadsTheSameFromAFileAsAtThePrompt) {
    const text::Catalog& english = shipped().catalog(storage::Language::English);
    std::istringstream lines{std::string(slips_to_make)};
    std::set<std::string> keys;
    for (std::string line; std::getline(lines, line);) {
        try {
            game::parse_command(line);
            ADD_FAILURE() << line;
        } catch (const game::Mistyped& slip) {
            EXPECT_EQ(english(slip.key, slip.arguments).plain(), slip.what());
            keys.insert(slip.key);
        }
    }
    EXPECT_EQ(keys.size(), 13U);
}

TEST(TextLanguages, ColumnsLineUpUnderWideCharacters) {
    EXPECT_EQ(text::width_in_cells("앤티 1，层"), 10U);
    EXPECT_EQ(text::width_in_cells("Hände x\u0301"), 7U);
    for (const std::string_view tag : translated_tags) {
        const std::string report = call("runs --bot novice --runs 1 --seed a --lang " + std::string(tag)).out;
        const std::size_t start = report.find("\n\n");
        ASSERT_NE(start, std::string::npos);
        std::istringstream table(report.substr(start + 2));
        std::set<std::size_t> widths;
        for (std::string row; std::getline(table, row) && !row.empty();) widths.insert(text::width_in_cells(row));
        EXPECT_EQ(widths.size(), 1U) << report;
    }
    for (const std::string& line : call("chart --table duel --lang zh").lines())
        EXPECT_LE(text::width_in_cells(line), 80U) << line;
}

#ifndef _WIN32
TEST(SystemLanguage, IsTheFirstOfTheUsersListThatTheGameHas) {
    const std::array<const char*, 3> cases[] = {{"ko:en", "en_US.UTF-8", "ko"},
                                                {"en:ko", "ko_KR.UTF-8", "en"},
                                                {"fr::de_AT", "en_US.UTF-8", "de"},
                                                {"", "zh_CN.UTF-8", "zh"},
                                                {"", "zh_SG", "zh"},
                                                {"", "de_AT@euro", "de"},
                                                {"", "zh_TW.UTF-8", "en"},
                                                {"zh_HK:zh_TW:ko", "zh_TW", "ko"},
                                                {"fr", "de_CH.UTF-8", "de"},
                                                {"", "kok_IN", "en"},
                                                {"ko", "C", "en"},
                                                {"?!", "", "en"}};
    const Variable everything("LC_ALL", "");
    const Variable messages("LC_MESSAGES", "");
    for (const auto& [list, locale, chosen] : cases) {
        const Variable language("LANGUAGE", list);
        const Variable lang("LANG", locale);
        EXPECT_EQ(game::Session(shipped(), std::nullopt).language().tag, chosen) << list << ' ' << locale;
    }
}
#endif

}  // namespace
}  // namespace jokerjack::test
