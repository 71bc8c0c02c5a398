#include "call.hpp"

namespace jokerjack::test {
namespace {

TEST(OddsCommands, OddsGivesEachLegalMoveAndTheBest) {
    const storage::Node peeked = call("odds --set hit_soft_17=true --hand 'K♠, 6' --dealer t --json").last_json();
    EXPECT_NEAR(figure(peeked["ev"]["hit"]), -0.534675562453, 1e-9);
    EXPECT_EQ(peeked["ev"].entries().size(), 4U);
    EXPECT_EQ(peeked["best"].text(), "surrender");

    const storage::Node behind = call("odds --table thirty --hand '10 3 5' --dealer '4 5 10' --json").last_json();
    EXPECT_EQ(figure(behind["ev"]["stay"]), -1.0);
    // Of the 24 cards left, three aces push, three 2s and two 3s win, and the rest bust.
    EXPECT_NEAR(figure(behind["bust"]), 16.0 / 24, 1e-12);

    EXPECT_TRUE(says(call("odds --hand 'A K' --dealer 10").out, "stay      +1.500000"));
    EXPECT_TRUE(says(call("odds --set split_unlike=true --hand '10 6' --dealer 9").out, "split     ≈ "));
}

TEST(OddsCommands, SeenCardsAreGoneFromTheShoe) {
    const std::string one_deck = " --set decks=1 --set surrender=false --json";
    EXPECT_NEAR(figure(call("edge --seen 5" + one_deck).last_json()["ev"]), 0.0094461096, 1e-9);
    // With the small cards gone, only the aces keep 16 from busting.
    const std::string small = " --seen '2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5'";
    EXPECT_NEAR(figure(call("odds --hand '10 6' --dealer 9" + small + one_deck).last_json()["bust"]), 29.0 / 33, 1e-12);

    const std::string tiny = " --set decks=1 --set suits=2 --set ranks=10 --seen '2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 A'";
    const std::pair<std::string, const char*> refused[] = {
        {"edge --seen 'A A A A A'" + one_deck, "the shoe holds 4"},
        {"odds --hand 'A A' --dealer A --seen 'A A'" + one_deck, "the shoe holds 4"},
        {"edge --table thirty --seen K", "has no 'K'"},
        {"edge --seen 11", "unknown card '11'"},
        {"edge" + tiny, "leaves 3 of the shoe's cards"},
        {"odds --hand '10 10' --dealer A" + tiny, "no card for the dealer's hole"},
    };
    for (const auto& [line, cause] : refused) {
        const Reply reply = call(line);
        EXPECT_EQ(reply.status, 2) << line;
        EXPECT_TRUE(says(reply.error, cause));
    }
}

TEST(OddsCommands, HintAdvisesWithoutMakingAMove) {
    const std::string sixteen_against_ten = "play --table casino --bet 10 --stack '10 10 6 9' --moves hint";
    const storage::Node state = call(sixteen_against_ten + " --json").last_json();
    EXPECT_EQ(state["hint"]["best"].text(), "surrender");
    EXPECT_EQ(figure(state["hint"]["moves"].items()[0]["expected"]), -0.5);
    EXPECT_EQ(state.find("net"), nullptr);
    EXPECT_TRUE(says(call(sixteen_against_ten).out, "Surrender: playing on would lose more than half the bet."));
    EXPECT_TRUE(says(call("play --seed demo --moves hint").out, "A hit busts 68%."));
    EXPECT_EQ(call("play --table casino --moves hint").status, 2);
}

TEST(OddsCommands, EdgeAndSimulateReportTheirFigures) {
    EXPECT_NEAR(figure(call("edge --table duel --threads 2 --json").last_json()["ev"]), -0.029443423, 1e-9);
    EXPECT_TRUE(says(call("edge --table duel").out, "The house has an edge of 2.944%"));

    const Reply played = call("simulate --table duel --rounds 40,000 --seed Abc --threads 1 --json");
    EXPECT_EQ(played.out, call("simulate --table duel --rounds 40000 --seed ' abc' --json").out);
    EXPECT_EQ(played.last_json()["rounds"].value, "40000");
    EXPECT_NEAR(figure(played.last_json()["ev"]), -0.03, 4 * figure(played.last_json()["standard_error"]));
    EXPECT_EQ(played.error, "");
}

TEST(OddsCommands, RefuseWhatCannotBeWithTheCause) {
    const std::pair<const char*, const char*> calls[] = {
        {"odds --hand '10 6'", "--dealer"},
        {"odds --hand 10 --dealer 6", "at least two cards"},
        {"odds --hand '10 X' --dealer 6", "unknown card 'X'"},
        {"odds --hand '10 9 8' --dealer 6", "bust at 27"},
        {"odds --hand '10 6' --dealer ''", "shows 1, not 0"},
        {"odds --hand '10 6' --dealer '6 6'", "shows 1, not 2"},
        {"odds --table duel --hand '2 2 2 2' --dealer 2", "too many of the card '2': the shoe holds 4"},
        {"odds --table duel --hand 'AS 5' --dealer AS", "too many of the card 'AS'"},
        {"odds --table thirty --hand 'K 5' --dealer '2 3'", "shoe has no 'K'"},
        {"odds --table thirty --hand '9 5' --dealer 2", "shows 2, not 1"},
        {"odds --table thirty --hand '9 5' --dealer 'A 10'", "blackjack has already ended"},
        {"odds --table thirty --hand '9 5 2' --dealer '10 6 9'", "dealer is bust at 25"},
        {"odds --table thirty --hand '9 5 2' --dealer '10 7 2'", "does not draw on 17"},
        {"odds --table thirty --hand '9 5 2' --dealer '10 3'", "would not have stopped at 13"},
        {"odds --set dealer_draws_on_hit=true --hand '9 5 2' --dealer 2", "no hole card"},
        {"odds --table run --hand '10 6' --dealer 6", "odds needs a classic table"},
        {"edge --table run", "edge needs a classic table"},
        {"simulate --table run", "simulate needs a classic table"},
        {"edge --threads 0", "--threads must be a whole number from 1 to 1,024, not '0'"},
        {"simulate --threads 1025", "--threads must be"},
        {"simulate --rounds -5", "--rounds must be"},
        {"simulate --rounds 2.5", "--rounds must be"},
        {"simulate --rounds many", "not 'many'"},
        {"simulate --rounds 99999999999999999999", "from 1 to 100,000,000,000"},
    };
    for (const auto& [command, cause] : calls) expect_refused(call(command), cause);
}

}  // namespace
}  // namespace jokerjack::test
