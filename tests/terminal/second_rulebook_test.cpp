// What rulebook 2 adds to the commands. The jokers are a mod's, so that no rebalancing touches these tests.

#include "call.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

std::string joker_with(const std::string& id, const std::string& clauses) {
    return "[[joker]]\nid = '" + id + "'\nrarity = 'common'\nprice = 4\nclauses = [" + clauses + "]\n";
}

/// Its cards are all tens of spades, so every hand is a pair, and `holdings` says what a run starts with.
std::string deck_with(const std::string& id, const std::string& holdings) {
    return "[[deck]]\nid = '" + id + "'\nranks = ['10', '10', '10', '10', '10', '10', '10']\n" +
           "suits = ['spades', 'spades', 'spades', 'spades']\n" + holdings + "\n";
}

const Content& content() {
    return *shipped(2).content();
}

class SecondRulebook : public testing::Test {
protected:
    [[nodiscard]] Reply run(const std::string& command, const std::string& input = "") const {
        return call(command + " --rulebook 2 --mod " + in_quotes(mod), input);
    }
    /// The first `stay` clears the table.
    [[nodiscard]] Reply play(const std::string& flags, const std::string& input) const {
        return run("play --seed a --set wins_from=1 --set win_scores=999 --set starting_money=500 " + flags, input);
    }
    [[nodiscard]] storage::Node score(const std::string& flags) const {
        return run(text::trim("score --json --hand 'KS 7H' " + flags)).json(0);
    }

    Scratch folder;
    Path mod = write_mod(
        folder / "lab",
        joker_with("coin", "{ on = 'hand', one_in = 2, do = 'times-mult', amount = 10 }") +
            joker_with("hunter", "{ on = 'card', if = { wanted_suit = true }, do = 'add-chips', amount = 100 }") +
            joker_with("census", "{ on = 'hand', do = 'add-chips', amount = 1, per = 'deck-card' }") +
            joker_with("gloater", "{ on = 'hand', do = 'add-chips', amount = 1, per = 'up-card' }") +
            joker_with("mayfly", "{ on = 'hand', do = 'destroy-self' }") +
            joker_with("miser", "{ on = 'table-cleared', do = 'add-value', amount = 7 }") +
            joker_with(
                "smith",
                "{ on = 'hand', do = 'make-trick' }, { on = 'hand', do = 'make-lesson' },"
                "{ on = 'hand', do = 'make-card', into = { rank = '2', suit = 'clubs', enhancement = 'inked' } },"
                "{ on = 'card', if = { first_card = true }, do = 'change-card', into = { suit = 'hearts' } },"
                "{ on = 'card', if = { last_card = true }, do = 'destroy-card' }") +
            joker_with("hoarder", "{ on = 'hand', do = 'add-chips', amount = 1, per = 'dollar' }") +
            deck_with("rich", "jokers = ['hoarder']") +
            deck_with("busy", "jokers = ['mayfly', 'coin', 'hunter', 'miser', 'smith']") +
            deck_with("full", "jokers = ['census']\ntricks = ['gold-leaf', 'gold-bath']\nset = { joker_slots = 1 }"));
};

TEST_F(SecondRulebook, CheckAcceptsTheNewPrimitivesAndFindsTheirFaults) {
    EXPECT_TRUE(says(call("check " + in_quotes(mod)).out, "no problems in 8 jokers, 3 decks"));
    const Path bad = write_mod(folder / "bad", joker_with("never", "{ on = 'hand', one_in = 0, do = 'make-trick' }"));
    expect_refused(call("check " + in_quotes(bad)), "one_in");
}

TEST_F(SecondRulebook, WhatJokersDoIsToldUnderTheirOwnNames) {
    // The mayfly's going moves every other joker by a slot before the command is told of.
    const std::string told = play("--deck busy", "stay\n").out;
    for (const char* said : {"if the dealer busts.", "(up to ", "Wanted: spades.", "Coin: the chance ",
                             "Hunter for the 10 of spades: +100", "Mayfly is destroyed.", "Smith makes the trick ",
                             "Smith gives a lesson.", "Smith adds the inked 2 of clubs to your deck.",
                             "Smith turns the 10 of spades into the 10 of hearts.", "Smith destroys the 10 of spades.",
                             "Miser now sells for $9."}) {
        EXPECT_TRUE(says(told, said));
    }
}

TEST_F(SecondRulebook, WhatJokersDoIsListedOnceInJson) {
    const Reply reply = play("--deck busy --json", "stay\nlook\n");
    const storage::Node dealt = reply.json(0);
    EXPECT_EQ(dealt["wanted"]["suit"].text(), "spades");
    const storage::Node& win = dealt["preview"]["win"];
    EXPECT_GE(figure(win["most"]), 10 * figure(win["least"]));

    const storage::Node shop = reply.json(1);
    std::string events;
    for (const storage::Node& event : shop["events"].items()) {
        events += event["event"].text();
        events += event["event"].text() == "joker-changed" ? "" : ":" + event["by"].text() + " ";
    }
    EXPECT_EQ(events,
              "chance:coin joker-destroyed:mayfly trick-gained:smith lesson-learned:smith card-added:smith "
              "card-changed:smith card-destroyed:smith joker-changed");
    const double scored = figure(shop["last_round"]["hands"].items()[0]["score"]);
    EXPECT_EQ(scored >= 10 * figure(win["least"]), shop["events"].items()[0]["came_up"].flag());
    EXPECT_EQ(listed(shop["sale_prices"]), "2,2,9,2");
    EXPECT_EQ(reply.json(2).find("events"), nullptr);
}

TEST_F(SecondRulebook, TheShopSwapsFinishesAndEditsTheDeck) {
    const std::string moves = "stay\nuse 1 2\nremove 1\nuse gold-bath\nswap 1 census\n";
    const std::string told = play("--deck full", moves).out;
    for (const char* said :
         {"Your jokers fill 1 of 1 slots. 1: Census, worth $2.", "Laid out from your deck of 28",
          "  swap N N: ", "  remove N: $", "now: 10 of spades, gilded 10 of spades, ", "You remove the 10 of spades.",
          "Census is now Gilt Census.", "You sell Gilt Census for $"}) {
        EXPECT_TRUE(says(told, said));
    }

    const Reply reply = play("--deck full --json", moves);
    EXPECT_FALSE(says(reply.out, "\"error\""));
    const storage::Node first = reply.json(1);
    EXPECT_EQ(std::ssize(first["shop"]["cards"].items()), content().economy.cards_laid_out);
    EXPECT_TRUE(says(reply.lines().at(2), R"("enhancements":[null,"gilded",null)"));
    EXPECT_EQ(figure(reply.json(3)["money"]), figure(first["money"]) - figure(first["shop"]["removal_price"]));
    EXPECT_EQ(reply.json(3)["deck_size"].text(), "27");
    EXPECT_TRUE(says(reply.lines().at(3), R"("removal_price":null)"));
    EXPECT_EQ(listed(reply.json(4)["finishes"]), "gilt");
    EXPECT_EQ(listed(reply.json(5)["jokers"]), first["shop"]["jokers"].items()[0]["id"].text());
}

TEST_F(SecondRulebook, MoneyIsShownAtATableOnlyToJokersThatMindIt) {
    EXPECT_TRUE(says(play("--deck rich", "").out, "Money: $500."));
    EXPECT_FALSE(says(play("--deck full", "").out, "Money: "));
}

TEST_F(SecondRulebook, APackWithSeveralPicksStaysOpen) {
    const std::string flags = "--deck full --set extra_picks=1 --set joker_slots=5 --set trick_slots=4";
    const std::string moves = "stay\nsell 1\nopen-pack\npick 1\nskip\n";
    const Reply reply = play(flags + " --json", moves);
    const auto picks = [&](std::size_t line) { return reply.json(line)["shop"]["picks"].integer(0, 9); };
    ASSERT_GE(picks(3), 2);
    EXPECT_EQ(picks(4), picks(3) - 1);
    EXPECT_EQ(picks(5), 0);
    EXPECT_TRUE(says(play(flags, moves).out, "Pick " + std::to_string(picks(3)) + " prizes"));
}

TEST_F(SecondRulebook, AHintInTheShopCanBeSentBack) {
    const std::string moves = "stay\nhint\n";
    const storage::Node state = play("--deck full --json", moves).last_json();
    EXPECT_TRUE(says("," + listed(state["legal"]) + ",", "," + state["hint"]["best"].text() + ","));
    EXPECT_EQ(state["hint"]["offers"].items()[0]["replaces"].text(), "census");
}

TEST_F(SecondRulebook, ScoreGivesTheRangeOfAChance) {
    const double plain = figure(score("")["score"]);
    EXPECT_EQ(figure(score("")["most"]), plain);
    EXPECT_EQ(figure(score("--jokers coin")["score"]), plain);
    EXPECT_EQ(figure(score("--jokers coin")["most"]), 10 * plain);
    EXPECT_TRUE(says(run("score --hand 'KS 7H' --jokers coin").out, "with every chance against you"));
}

TEST_F(SecondRulebook, ScoreReadsTheDeckTheDealerTheWantedCardAndFinishes) {
    const storage::Node plain = score("");
    const auto chips_added = [&](const std::string& flags) {
        return figure(score(flags)["chips"]) - figure(plain["chips"]);
    };
    EXPECT_EQ(chips_added("--jokers census"), 52);
    EXPECT_EQ(chips_added("--jokers hunter --wanted '2H 15'"), 100);
    EXPECT_EQ(chips_added("--jokers hunter --wanted '2C 15'"), 0);
    EXPECT_EQ(chips_added("--jokers gloater --dealer '9 10'"), 9);
    EXPECT_EQ(chips_added("--jokers miser:Chrome"), content().finishes[Finish::Chrome].bonus->amount.whole_part());
    EXPECT_EQ(chips_added("--jokers census:phantom,census --set joker_slots=1"), 104);

    EXPECT_EQ(score("--dealer '9 10'")["outcome"].text(), "loss");
    EXPECT_GT(figure(score("--dealer '6 10 10'")["score"]), figure(plain["score"]));
    EXPECT_TRUE(says(run("score --hand 'KS 7H' --dealer '6 10 10'").out, "Win over a bust dealer ×"));
    EXPECT_TRUE(says(call("score --hand 'KS 7H' --dealer '6 10 10' --rulebook 1").out, "Win ×2:"));
}

TEST_F(SecondRulebook, ScoreRefusesBadFlagsWithTheirCause) {
    const std::string command = "score --hand 'KS 7H' ";
    expect_refused(run(command + "--jokers coin:shiny"), "The finishes are chrome, neon, gilt, phantom");
    expect_refused(call(command + "--jokers encore:neon --rulebook 1"), "This rulebook has none");
    expect_refused(run(command + "--dealer '9 10' --outcome win"), "takes no --outcome");
    expect_refused(run(command + "--dealer 9"), "--dealer must be");
    for (const char* wanted : {"''", "7H", "'7 18'", "'7H 12'", "'7H 21'"})
        expect_refused(run(command + "--wanted " + wanted), "--wanted must be");
}

TEST_F(SecondRulebook, ListShowsFinishesBuildsTiersAndWhatDecksHold) {
    const Reply reply = run("list --json");
    const storage::Node json = reply.json(0);
    EXPECT_EQ(json["finishes"].items().size(), 4U);
    for (const char* said : {R"("rarity":"legendary")", R"("builds":["dealer-busts")", R"("needs":")", R"("picks":2)",
                             R"("jokers":["census"],"tricks":["gold-leaf","gold-bath"])"}) {
        EXPECT_NE(reply.out.find(said), std::string::npos) << said;
    }
    EXPECT_EQ(json["decks"].items()[0]["cards"].items().size(), 52U);
    const std::string told = run("list").out;
    for (const char* said :
         {"4 finishes:", ", legendary, ", ", for dealer-busts", ", after ", "(full, 28 cards, from the mod "})
        EXPECT_NE(told.find(said), std::string::npos) << said;
    EXPECT_TRUE(call("list --json --rulebook 1").json(0)["finishes"].items().empty());
}

TEST(RecordedGames, NeedNoNoteUnderTheNewestRulebook) {
    EXPECT_EQ(call_pinned("play --seed a --moves stay").error, "");
    EXPECT_TRUE(says(call("play --seed a --moves stay").error, "under rulebook 1"));
    EXPECT_EQ(call("play --seed a --moves stay --deck sawdust").error, "");
}

}  // namespace
}  // namespace jokerjack::test
