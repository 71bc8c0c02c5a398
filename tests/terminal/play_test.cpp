#include "call.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/system.hpp"
#include "support/playout.hpp"

namespace jokerjack::test {
namespace {

TEST(Play, ReferenceRounds) {
    const char* const rounds[][5] = {
        {"thirty", "10", "A 9 10 9", "", "5"},
        {"thirty", "10", "10 A A 10", "", "0"},
        {"thirty", "10", "10 10 10 A", "", "-10"},
        {"thirty", "10", "A 10 9 7", "stay", "-10"},
        {"thirty", "10", "2 10 3 6 4 9", "hit", "10"},
        {"thirty", "10", "10 10 6 6 9 9", "hit", "-10"},
        {"duel", "1", "7 A 7 K 7", "hit", "1"},
        {"duel", "1", "A 10 A 7 A 6", "hit,hit,stay", "1"},
        {"duel", "1", "10 A 7 6", "stay", "0"},
        {"casino", "5", "A 9 K 9", "", "7.5"},
        {"casino", "10", "A 9 A 9 K 9", "split", "20"},
        {"casino", "10", "10 A 9 K", "insure", "0"},
        {"casino", "10", "A A K 5", "insure", "10"},
        {"casino", "10", "7 K 7 A", "", "-10"},
        {"casino", "10", "10 10 6 9", "surrender", "-5"},
    };
    for (const auto& [table, bet, cards, moves, net] : rounds) {
        const Reply reply = call(std::string("play --json --table ") + table + " --bet " + bet + " --stack '" + cards +
                                     "' --moves '" + moves + "'",
                                 "unread\n");
        EXPECT_EQ(reply.status, 0) << reply.error;
        EXPECT_EQ(reply.lines().size(), 1 + text::split(moves, U",").size()) << cards;
        EXPECT_EQ(reply.last_json()["net"].text(), net) << cards;
    }
}

TEST(Play, JsonHoldsOnlyWhatAPlayerMaySee) {
    const std::string command = "play --table Casino --set Decks=1 --bet 10 --stack '8♠, th, 8D, 7C, 2S'";
    const Reply reply = call(command + " --json", " HIT \r\nhelp\nstay");
    const storage::Node dealt = reply.json(0);
    EXPECT_EQ(listed(dealt["legal"]), "hit,stay,double,split,surrender");
    EXPECT_EQ(listed(dealt["hands"].items()[0]["cards"]), "8S,8D");
    EXPECT_EQ(dealt["hands"].items()[0]["total"].text(), "16");
    EXPECT_EQ(listed(dealt["dealer"]["cards"]) + " " + dealt["dealer"]["total"].text(), "10H 10");
    EXPECT_EQ(dealt.find("net"), nullptr);
    EXPECT_FALSE(says(reply.lines().at(1), "7C")) << "a hit must not show the hole card";
    EXPECT_EQ(reply.lines().at(2), reply.lines().at(1));
    EXPECT_EQ(listed(reply.json(3)["dealer"]["cards"]), "10H,7C");
    EXPECT_EQ(reply.json(3)["bankroll"].text(), "1010");
    EXPECT_FALSE(says(call(command, "hit\nlook\n").out, "7 of clubs"));
}

TEST(Play, ARoundEndsBySayingWhoWonAndWhy) {
    const Reply reply = call("play --table thirty --name 민지 --stack '10 10 9 7'", "0\n10\nstay\nquit\nbet 10\n");
    EXPECT_EQ(reply.status, 0);
    for (const char* said : {"Ace is always 1", "at least 1", "민지 wins. 19 beats 17.", "Net +10. Wins for 민지: 1"}) {
        EXPECT_TRUE(says(reply.out, said));
    }
    EXPECT_TRUE(reply.out.ends_with("Bankroll 1,010.\nMoves: bet N.\n")) << "nothing is read after quit";
}

TEST(Play, APlayersOwnTableLoads) {
    const Scratch folder;
    const Path table = put(folder / "own.toml", "natural_pays = 2");
    EXPECT_EQ(call("play --json --bet 5 --stack 'A 9 K 9' --table " + in_quotes(table)).json(0)["net"].text(), "10");
}

TEST(Play, OneSeedIsOneGame) {
    const auto game = [](const std::string& seed) { return call("play --json --moves hit --seed " + seed).out; };
    EXPECT_EQ(game("'  Lucky 7 '"), game("'lucky 7'"));
    EXPECT_NE(replaced(game("8"), "\"8\"", "\"7\"").substr(0, 200), game("7").substr(0, 200));
}

/// Random moves to the end of a run, without the deals and collections that the text game makes by itself.
std::string moves_to_the_end(Run& run) {
    Random random({"text"}, "moves");
    std::string moves;
    while (run.status().phase != RunPhase::Won && !is_over(run)) {
        const bool dealt = run.apply(Deal{}).allowed();
        if (dealt || run.apply(Collect{}).allowed()) continue;
        const Command command = random_command(run, random);
        run.apply(command);
        moves += game::notation(command) + "\n";
    }
    return moves;
}

TEST(Play, ARunIsPlayedToEitherEndInJsonAndInWords) {
    for (const bool wins : {false, true}) {
        TableRules rules = rules_of("run");
        std::string command = "play --seed whole";
        for (const char* setting : {"starting_money=99", "win_scores=999", "loss_scores=999", "hands=20"}) {
            if (!wins) break;
            storage::apply_setting(rules, setting);
            command += std::string(" --set ") + setting;
        }
        jokerjack::Run run(pinned().content(), rules, {"whole"});
        const std::string moves = moves_to_the_end(run);

        const Reply json = call_pinned(command + " --json", moves);
        EXPECT_EQ(json.lines().size(), 1 + text::split(moves, U"\n").size());
        EXPECT_FALSE(says(json.out, "\"error\""));
        EXPECT_TRUE(says(json.lines().at(0), R"("phase":"table","ante":1,)"));
        EXPECT_EQ(json.json(0)["target"].text(), "150");
        const storage::Node end = json.last_json();
        EXPECT_EQ(end["phase"].text(), wins ? "won" : "lost");
        EXPECT_EQ(listed(end["legal"]), wins ? "endless" : "");
        EXPECT_EQ(end["money"].whole(0, number_limit), run.status().money.value);
        EXPECT_EQ(end["score"].whole(0, number_limit), run.table().score.value);
        EXPECT_EQ(end["jokers"].items().size(), run.status().jokers.size());

        const Reply words = call_pinned(command, "help\ndeck\njokers\nrankings\nrules\ntricks\nperks\n" + moves);
        for (const char* said : {"Left in your deck: 50 cards", "You hold no jokers", "Sevens, level 1: 77 chips × 11",
                                 "The target is what counts", wins ? "You win the run!" : "The run is lost"}) {
            EXPECT_TRUE(says(words.out, said));
        }
        EXPECT_EQ(words.out.substr(std::min(words.out.find('{'), words.out.size()), 60), "")
            << "a word is missing from the catalog";
    }
}

/// The flags and the moves of a run that is sure to be won, with money for everything and every price raised by $1.
std::pair<std::string, std::string> lavish_run(const std::string& seed, const RunSetup& setup) {
    TableRules rules = rules_of("run");
    std::string flags = " --seed " + seed + " --stake " + std::to_string(setup.stake);
    for (const char* setting : {"starting_money=999", "win_scores=999", "loss_scores=999", "hands=20", "take=true"}) {
        storage::apply_setting(rules, setting);
        flags += std::string(" --set ") + setting;
    }
    jokerjack::Run run(pinned().content(), rules, {seed}, {}, setup);
    return {flags, moves_to_the_end(run)};
}

TEST(Play, TricksPacksPerksAndBossesAreToldInWordsAndInJson) {
    std::string words;
    std::string json;
    for (const char* seed : {"a", "b", "c", "d", "e", "f"}) {
        const auto [flags, moves] = lavish_run(seed, {.stake = 3});
        std::string asking;
        for (const std::string& move : text::split(moves, U"\n")) asking += move + "\ntricks\nperks\ndeck\n";
        words += call_pinned("play" + flags, asking).out;
        json += call_pinned("play --json" + flags, moves).out;
    }
    for (const char* said :
         {"Standard Deck, Silver Stake.", "buy-trick: Gold Leaf, $4.", "open-pack: Joker Pack, $6.",
          "buy-perk: Savings Book, $9.", "You now hold the trick Gold Leaf.", "use 1 and a card: Gold Leaf.",
          "You use Gold Leaf.", "is now the gilded ", "(gilded)", "is destroyed.", "out of thin air",
          "joins your deck.", "You take the dealer's ", "You buy the perk Savings Book.", "\n  Savings Book. ",
          "You open the Card Pack.", "pick 3: ", "You leave what is in the pack.", "Critic: ×0.5 mult"}) {
        EXPECT_NE(words.find(said), std::string::npos) << said;
    }
    for (const char* said : {R"("deck":"standard","stake":3)", R"("trick":{"id":"gold-leaf","price":4})",
                             R"("perks":["savings-book"])", R"("tricks":["candle")", R"("prizes":[{"kind":"card")",
                             R"("enhancements":["gilded")", R"("source":"boss","boss":"critic")"}) {
        EXPECT_NE(json.find(said), std::string::npos) << said;
    }
    EXPECT_EQ(json.find("\"error\""), std::string::npos);
}

TEST(Play, WithASaveOnlyWhatIsUnlockedCanBeChosenUnlessASeedIsGiven) {
    const Scratch folder;
    const std::string play = "play --new --data-dir " + in_quotes(folder);
    expect_refused(call_pinned(play + " --deck heiress"), "Clear 5 more tables to unlock it");
    expect_refused(call_pinned(play + " --stake 2"), "Win stake 1 with this deck");
    EXPECT_EQ(call_pinned(play + " --json --seed any --deck ' Heiress' --stake SILVER").json(0)["stake"].text(), "3");
    EXPECT_EQ(call_pinned("play --json --deck heiress").json(0)["deck"].text(), "heiress");

    const auto [flags, moves] = lavish_run("a", {});
    const Reply own_rules = call_pinned(play + flags, moves);
    EXPECT_TRUE(says(own_rules.out, "does not count towards unlocks"));
    EXPECT_TRUE(says(own_rules.out, "Next unlock in 2 tables."));

    std::string staying;
    for (int table = 0; table < 9; ++table) staying += "stay\nnext\n";
    const Reply won = call(play + " --seed a", staying, lenient());
    for (const char* said : {"Unlocked: Heiress Deck.", "Unlocked: Copper Stake.", "Next unlock in 4 tables."})
        EXPECT_NE(won.out.find(said), std::string::npos) << said;
    EXPECT_EQ(call_pinned(play + " --deck heiress").status, 0);
    EXPECT_EQ(call_pinned(play + " --stake 2").status, 0);
    EXPECT_TRUE(says(call_pinned("play --deck heiress --data-dir " + in_quotes(folder)).error, "--new starts another"));
}

TEST(Play, TheDailyRunIsTheGameOfTodaysSeed) {
    EXPECT_EQ(call("play --json --daily").out, call("play --json --seed 'daily " + platform::today() + "'").out);
}

TEST(Play, ASavedRunGoesOnUntilANewOneIsAskedFor) {
    const Scratch folder;
    const std::string play = "play --json --data-dir " + in_quotes(folder);
    const std::string left_at = call(play + " --seed first --set hands=9 --moves hit").lines().at(1);
    const Reply resumed = call(play);
    EXPECT_EQ(resumed.lines().at(0), left_at);
    EXPECT_EQ(resumed.error, "");
    const Reply reseeded = call(play + " --seed second");
    EXPECT_EQ(reseeded.lines().at(0), left_at);
    EXPECT_TRUE(says(reseeded.error, "--new starts another"));
    EXPECT_EQ(call(play + " --seed second --new").json(0)["seed"].text(), "second");
}

TEST(Play, ASavedRoundMustBeFinishedAndCasinoKeepsItsOptions) {
    const Scratch folder;
    const std::string play = "play --json --data-dir " + in_quotes(folder);
    const Reply dealt = call(play + " --table casino --set natural_pays=1.2 --bet 10 --stack '10 10 6 9'");
    EXPECT_EQ(call(play).out, dealt.out);
    expect_refused(call(play + " --table thirty"), "finish it first, with --table 'casino'");
    expect_refused(call(play + " --bet 10"), "Finish this hand first");
    EXPECT_EQ(call(play + " --table casino --moves stay").last_json()["bankroll"].text(), "990");
    for (const char* bankroll : {"980", "970"}) {
        EXPECT_EQ(call(play + " --table thirty --bet 10 --stack '10 10 10 A'").json(0)["bankroll"].text(), bankroll);
    }
    EXPECT_EQ(call(play + " --table casino --bet 10 --stack 'A 9 K 9'").json(0)["net"].text(), "12");
}

TEST(Play, TroubleWithTheSaveIsTold) {
    const Scratch folder;
    const std::string play = "play --json --data-dir " + in_quotes(folder);
    const Reply saved = call(play + " --seed trouble --moves hit");
    put(folder / "save.json", "{");
    const Reply restored = call(play);
    EXPECT_EQ(restored.lines().at(0), saved.lines().at(0));
    EXPECT_TRUE(says(restored.error, "kept aside"));
    put(folder / "save.json", R"({"format":9})");
    expect_refused(call(play), "newer Jokerjack");

    const Reply unsaved = call("play --json --moves hit --data-dir " + in_quotes(folder / "save.json"));
    EXPECT_EQ(unsaved.lines().size(), 2U);
    EXPECT_TRUE(says(unsaved.error, "not saved: "));
}

/// Input that ends at once, and by then the disk has room again.
struct EndsAsTheDiskClears : std::streambuf {
    std::optional<FullDisk> full{100};

    int_type underflow() override {
        full.reset();
        return traits_type::eof();
    }
};

TEST(Play, QuittingSavesWhatAFullDiskHeldBack) {
    const Scratch folder;
    const std::string play = "play --json --data-dir " + in_quotes(folder);
    EndsAsTheDiskClears input;
    std::istream in(&input);
    std::ostringstream out;
    std::ostringstream error;
    terminal::run_command_line(words_of(play), {in, out, error}, shipped().directory());
    EXPECT_TRUE(says(error.str(), "not saved: "));
    EXPECT_TRUE(says(error.str(), "saving has resumed"));
    EXPECT_EQ(call(play).out, out.str());
}

}  // namespace
}  // namespace jokerjack::test
