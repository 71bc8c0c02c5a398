#include "support/mods.hpp"

#include "call.hpp"
#include "jokerjack/bots/run_bot.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::test {
namespace {

std::string garden_flag() {
    return " --mod " + in_quotes(garden_mod());
}

/// The fenced blocks of one language in the guide.
std::vector<std::string> guide_blocks(const std::string& language) {
    const std::string guide = content_of(source_directory / "docs/mods.md");
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (std::size_t at = guide.find(fence); at != std::string::npos; at = guide.find(fence, at)) {
        at += fence.size();
        blocks.push_back(guide.substr(at, guide.find("```", at) - at));
    }
    return blocks;
}

std::string all_replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

TEST(ModGuide, ItsFirstJokerTakesTenLinesAndDoesWhatItShows) {
    const Scratch folder;
    const std::string joker = guide_blocks("toml").at(0);
    EXPECT_LE(std::ranges::count(joker, '\n'), 10);
    put(folder / "jokers.toml", joker);

    const std::string shown = guide_blocks("console").at(0);
    const std::string_view prompt = "$ jokerjack-cli ";
    std::string transcript;
    for (const std::string& line : text::split(shown, U"\n")) {
        if (!line.starts_with(prompt)) continue;
        const std::string typed = all_replaced(line.substr(prompt.size()), "\"", "'");
        const Reply reply = call(replaced(typed, "my-mod", in_quotes(folder)));
        transcript += line + "\n" + all_replaced(reply.out + reply.error, utf8(folder), "my-mod");
    }
    EXPECT_EQ(transcript, shown);

    put(folder / "jokers.toml", replaced(replaced(joker, "price", "prise"), "hearts", "harts"));
    EXPECT_EQ(all_replaced(call("check " + in_quotes(folder)).out, utf8(folder), "my-mod"), guide_blocks("text").at(0));
}

TEST(ModGuide, ItsOtherExamplesAreSound) {
    const Scratch folder;
    write_mod(folder, guide_blocks("toml").at(1) + guide_blocks("toml").at(2));
    const std::string report = call("check " + in_quotes(folder)).out;
    for (const char* found : {"no problems in ", "1 boss", "1 dealer", "1 favour", "1 deck", "2 tables"})
        EXPECT_TRUE(says(report, found));
    const Reply reply = call("play --json --moves '' --table long-night --mod " + in_quotes(folder));
    EXPECT_EQ(reply.last_json()["phase"].text(), "table");
}

TEST(Check, GivesEachProblemAsJson) {
    const Scratch folder;
    write_mod(folder, replaced(joker_toml(), "rarity", "raritty") + "colour = 1");
    const Reply reply = call("check --json " + in_quotes(folder));
    expect_refused(reply, "(2 problems in all)");
    const storage::Node report = reply.json(0);
    EXPECT_FALSE(report["ok"].flag());
    ASSERT_EQ(report["problems"].items().size(), 2U);
    const storage::Node& first = report["problems"].items()[0];
    EXPECT_EQ(first["file"].text(), utf8(folder / "mod.toml"));
    EXPECT_EQ(first["line"].text(), "3");
    EXPECT_EQ(first["cause"].text(), "unknown key 'raritty'. Did you mean 'rarity'?");
    EXPECT_EQ(call("check --json " + in_quotes(garden_mod()) + garden_flag()).out,
              "{\"ok\":true,\"problems\":[],\"warnings\":[]}\n");
}

TEST(Check, TakesTableFilesAndRefusesWhatIsNotThere) {
    const Scratch folder;
    for (const char* table : {"run", "thirty", "duel", "casino"})
        EXPECT_EQ(call("check " + in_quotes(with_suffix(shipped().directory() / "tables" / table, ".toml"))).status, 0);
    const Reply reply = call("check " + in_quotes(put(folder / "table.toml", "dekcs = 2\npeek = 7")));
    EXPECT_TRUE(says(reply.lines().at(0), ":1: unknown option 'dekcs'. Did you mean 'decks'?"));
    EXPECT_TRUE(says(reply.lines().at(1), ":2: 'peek' must be one of"));
    expect_refused(call("check " + in_quotes(folder / "absent")), "there is no such file or folder");
    expect_refused(call("list --mod " + in_quotes(folder / "absent")), "is not a folder");
}

TEST(ModFlag, ABrokenModIsSkippedWithAMessageAndTheOthersLoad) {
    const Scratch data;
    install_garden(data);
    write_mod(data / "mods/broken", joker_toml("never-loaded") + "[[boss]]");
    const Reply reply = call_pinned("list --data-dir " + in_quotes(data));
    EXPECT_EQ(reply.status, 0);
    EXPECT_TRUE(says(reply.error, "the mod 'broken' is skipped: " + utf8(data) + "/mods/broken/mod.toml:6: 'id' is"));
    EXPECT_TRUE(says(reply.out, "Rose Seller (rose-seller, common, $2, from the mod garden)"));
    EXPECT_FALSE(says(reply.out, "never-loaded"));
}

TEST(Sentences, EndOnceWhateverTheirWordsEndIn) {
    const Scratch folder;
    const std::string words = "\nname = 'Who?'\ndescription = 'It works.'\n";
    write_mod(folder, joker_toml() + words + "[[trick]]\nid = 'who'\nprice = 1\ndo = 'reveal'" + words +
                          "[[deck]]\nid = 'who'" + words + "[[table]]\nid = 'who'\ndecks = 1" + words);
    for (const char* command : {"list", "play --deck who --seed etc. --moves rules",
                                "play --table who --name Jr. --bet 10 --seed a --moves stay",
                                "simulate --rounds 1 --seed why?", "runs --bot novice --runs 1 --seed etc."}) {
        const Reply reply = call_pinned(command + (" --mod " + in_quotes(folder)));
        EXPECT_EQ(reply.status, 0) << reply.error;
        for (const char* ending : {"..", "?.", "!."}) EXPECT_FALSE(says(reply.out, ending)) << reply.out;
    }
}

TEST(Sentences, ATableWithoutBetsSpeaksOfNone) {
    for (const char* command :
         {"edge", "odds --hand 10,6 --dealer 10", "simulate --rounds 1", "play --stack 10,9,6,8 --moves hint"}) {
        const std::string said = call(command + std::string(" --table duel")).out;
        EXPECT_TRUE(says(said, "points")) << command;
        EXPECT_FALSE(says(said, "unit")) << said;
    }
}

TEST(ModFlag, AModsTableIsPlayedAndSolved) {
    const std::string position = "odds --json --hand '10 6' --dealer 10 ";
    const Reply odds = call(position + "--table garden-party" + garden_flag());
    EXPECT_EQ(odds.json(0)["ev"]["stay"].text(),
              call(position + "--set decks=1 --set ties=player").json(0)["ev"]["stay"].text());
    const Reply tie =
        call("play --json --table garden-party --bet 10 --stack '10 10 9 9' --moves stay" + garden_flag());
    EXPECT_EQ(tie.last_json()["net"].text(), "10");
}

TEST(ModFlag, AReplayNamesTheModThatItNeeds) {
    const Scratch data;
    const std::string game = "play --deck rose-bed --data-dir " + in_quotes(data) + garden_flag();
    ASSERT_EQ(call_pinned(game + " --seed a --moves stay").status, 0);
    ASSERT_EQ(call_pinned(game + " --new").status, 0);
    const std::string replay = "replay " + in_quotes(data / "history/run-1.json");
    EXPECT_TRUE(says(call_pinned(replay + garden_flag()).out, "Verified"));
    expect_refused(call_pinned(replay), "needs these mods, as they were when it was played: 'garden'");
}

TEST(ModsAndBots, TheyBuyAJokerThatHelpsAndLeaveOneThatHarms) {
    const Scratch folder;
    write_mod(folder, replaced(joker_toml("boon"), "'add-mult', amount = 4", "'times-mult', amount = 50") +
                          replaced(joker_toml("bane"), "'add-mult', amount = 4", "'times-mult', amount = 0.01"));
    for (const std::string bot : {"steady", "expert"}) {
        const storage::Node jokers =
            call_pinned("runs --json --runs 3 --seed a --bot " + bot + " --mod " + in_quotes(folder)).json(0)["jokers"];
        EXPECT_GT(jokers["boon"]["in_wins"].integer(0, 6), 0) << bot;
        EXPECT_NE(jokers["bane"]["offered"].text(), "0") << bot;
        EXPECT_EQ(jokers["bane"]["bought"].text(), "0") << bot;
    }
}

TEST(ModsAndCoach, ItValuesAHandWithAModsJoker) {
    const storage::Resources garden = with_mod(garden_mod());
    const auto value_of_staying = [&](const Jokers& jokers) {
        jokerjack::Run run(garden.content(), rules_of("run"), {"coach"}, jokers, {"rose-bed"});
        run.apply(Deal{});
        return odds::advise(run.view()).value().find({Action::Stay})->expected;
    };
    const double plain = value_of_staying({});
    EXPECT_GT(plain, 0);
    EXPECT_NEAR(value_of_staying({{garden.content()->find_joker("low-hedge")}}), 50 * plain, plain / 10);
}

/// Copies of copies, money that pays for its own rerolls, refunds of everything, and rules at their ends.
constexpr std::string_view runaway_mod = R"(
[[joker]]
id = "echo"
rarity = "common"
price = 1
clauses = [{ on = "hand", do = "copy-next" }, { on = "hand", do = "copy-first" }]
[[joker]]
id = "echo-back"
rarity = "common"
price = 1
clauses = [{ on = "hand", do = "copy-first" }, { on = "card", do = "retrigger" }]
[[joker]]
id = "mint"
rarity = "common"
price = 1
clauses = [
    { on = "reroll", do = "add-money", amount = 1000000, per = "dollar", base = 1000 },
    { on = "reroll", do = "grow", amount = 1000000, per = "dollar" },
    { on = "card", do = "add-mult", amount = 0.000001, per = "growth" },
    { on = "card", do = "add-money", amount = 1000000 },
]
[[joker]]
id = "treadmill"
rarity = "common"
price = 1
clauses = [{ on = "hand", do = "refund-hand" }, { on = "hand", do = "refund-discard" }]
set = { free_double = true, free_split = true, split_unlike = true, sleeve = true, take = true }
[[boss]]
id = "blank"
clauses = [{ on = "card", do = "times-mult", amount = 0 }]
add = { hands = -1000, discards = 1000, joker_slots = -1000 }
[[deck]]
id = "aces"
ranks = ["A", "A", "A", "A"]
add = { max_cards = 1000, max_hands = 1000, bust_limit = 1000, dealer_stays_on = 1000, reroll_discount = 1000 }
)";

TEST(ModsAndBots, NoModKeepsAnAnteFromEnding) {
    const Scratch folder;
    const storage::Resources resources = with_mod(write_mod(folder, runaway_mod));
    ASSERT_TRUE(resources.skipped_mods().empty()) << resources.skipped_mods()[0].cause;
    Jokers jokers;
    for (const char* id : {"echo", "echo-back", "mint", "treadmill"})
        jokers.push_back({resources.content()->find_joker(id)});
    for (const bots::Skill skill : all<bots::Skill>()) {
        for (const char* deck : {"standard", "aces"}) {
            jokerjack::Run run(resources.content(), rules_of("run"), {deck}, jokers, {deck});
            const auto bot = bots::make_bot(skill);
            for (int moves = 0; !run.status().is_over() && run.table().ante == 1; ++moves) {
                ASSERT_LT(moves, 5000) << name_of(skill) << " with " << deck;
                ASSERT_TRUE(run.apply(bot->choose(run.view())).allowed());
            }
            EXPECT_TRUE(run.is_sound());
        }
    }
}

}  // namespace
}  // namespace jokerjack::test
