#include "call.hpp"

namespace jokerjack::test {
namespace {

TEST(Refusals, ABadFlagGetsOneMessageAndStatusTwo) {
    const std::pair<const char*, const char*> calls[] = {
        {"", "name a command"},
        {"dance", "dance"},
        {"play --colour", "--colour"},
        {"play --seed", "--seed"},
        {"play --seed a --seed b", "--seed"},
        {"play --table casnio", "unknown table 'casnio'"},
        {"play --table ''", "unknown table ''"},
        {"play --table /", "/: cannot be read"},
        {"play --data-dir=", "--data-dir is empty"},
        {"play --name 123456789012345678901", "20 characters"},
        {"play --bet 5", "for the classic tables"},
        {"play --stack AS", "for the classic tables"},
        {"play --table duel --new", "--new is for a Joker Run"},
        {"play --table casino --bet 0", "at least 1"},
        {"play --table casino --bet -5", "at least 1"},
        {"play --table casino --bet 2.5", "whole number"},
        {"play --table casino --bet ten", "'ten' is not a number"},
        {"play --table casino --bet nan", "'nan' is not a number"},
        {"play --table casino --bet=", "'' is not a number"},
        {"play --table casino --bet 1001", "more than the bankroll of 1,000"},
        {"play --table casino --bet 99999999999999999999999", "more than the bankroll"},
        {"play --table duel --bet 0", "at least 1"},
        {"play --table casino --set deks=2", "unknown option 'deks'. Did you mean 'decks'?"},
        {"play --table casino --set decks", "KEY=VALUE"},
        {"play --table casino --set decks=", "from 1 to 8"},
        {"play --table casino --set decks=0", "from 1 to 8"},
        {"play --table casino --set decks=9", "from 1 to 8"},
        {"play --table casino --set max_hands=5", "from 1 to 4"},
        {"play --table casino --set penetration=1.01", "from 0 to 1"},
        {"play --table casino --set natural_pays=-1", "from 0 to 10"},
        {"play --table casino --set surrender=maybe", "one of false, true"},
        {"play --table casino --set double=8-11", "one of any, 9-11, 10-11"},
        {"play --table casino --set hands=3", "does not apply to a classic table"},
        {"play --table casino --stack 'AS 11H'", "unknown card '11H'"},
        {"play --table duel --stack 'AS AS'", "does not hold AS"},
        {"play --table thirty --stack K", "does not hold K"},
        {"play --table thirty --stack 'A A A A'", "does not hold A"},
        {"play --deck standrad", "unknown deck 'standrad'. Did you mean 'standard'?"},
        {"play --deck=", "unknown deck ''. The decks are standard, "},
        {"play --rulebook 2 --stake 0", "--stake must be a whole number from 1 to 8, not '0'"},
        {"play --rulebook 1 --stake 7", "--stake must be a whole number from 1 to 6, not '7'"},
        {"play --stake coper", "not 'coper'. Did you mean 'copper'?"},
        {"play --table duel --deck standard", "--deck and --stake are for a Joker Run"},
        {"play --daily --seed mine", "--daily is one game for everyone"},
        {"play --daily --stake 2", "--daily is one game for everyone"},
        {"play --daily --set hands=9", "--daily is one game for everyone"},
        {"score --hand 'AS KS:guilded'", "unknown enhancement 'guilded'. Did you mean 'gilded'?"},
        {"score --hand 'AS KS:'", "unknown enhancement ''"},
        {"score --hand 'AS :gilded'", "unknown card ':gilded'"},
        {"score", "--hand is required"},
        {"score --hand AS", "2 to 8 cards, not 1"},
        {"score --hand 'AS AH AD AC 2S 2H 2D 2C 3S'", "2 to 8 cards, not 9"},
        {"score --hand 'AS K'", "'K' needs a suit"},
        {"score --hand 'AS ZZ'", "unknown card 'ZZ'"},
        {"score --hand 'AS KS' --jokers encor", "unknown joker 'encor'. Did you mean 'encore'?"},
        {"score --hand 'AS KS' --jokers encore,tango,tailor,barber,banker,medium", "5 slots"},
        {"score --hand 'AS KS' --outcome draw", "win, push or loss, not 'draw'"},
        {"score --hand 'AS KS' --table duel", "only the hands of a Joker Run"},
        {"list everything", "everything"},
        {"replay", "FILE is required"},
        {"replay nowhere.jokerjack", "nowhere.jokerjack: cannot be read"},
    };
    for (const auto& [command, cause] : calls) {
        SCOPED_TRACE(command);
        const Reply reply = call(command);
        expect_refused(reply, cause);
        EXPECT_EQ(reply.out, "");
    }
    expect_refused(call("play --seed " + std::string(201, 'x')), "200 characters");
}

TEST(Refusals, AnIllegalOrLeftOverMoveIsBadInput) {
    const std::pair<const char*, const char*> moves[] = {
        {"split", "equal value"},           {"insure", "Insurance is not on offer"},  {"fold", "unknown move 'fold'"},
        {"stay,hit", "'hit' is left over"}, {"'stay,bet 5'", "'bet 5' is left over"},
    };
    for (const auto& [listed_moves, cause] : moves) {
        const Reply reply =
            call(std::string("play --json --table casino --bet 10 --stack '10 10 6 9' --moves ") + listed_moves);
        expect_refused(reply, cause);
        EXPECT_TRUE(says(reply.last_json()["error"].text(), cause));
    }
    expect_refused(call("play --table casino --moves hit"), "No hand is in play");
    expect_refused(call("play --seed refusals --moves 'buy 1'"), "in the shop");
}

/// Each line must be answered with its cause and the very same state.
void expect_asks_again(std::string_view command, const std::vector<std::pair<std::string, const char*>>& lines) {
    std::string input;
    for (const auto& line : lines) input += line.first + "\n";
    const Reply reply = call(command, input);
    EXPECT_EQ(reply.status, 0);
    const std::vector<std::string> states = reply.lines();
    ASSERT_EQ(states.size(), lines.size() + 1);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        EXPECT_TRUE(says(reply.json(i + 1)["error"].text(), lines[i].second));
        EXPECT_EQ(states[i + 1].substr(0, states[i + 1].find(",\"error\":")) + "}", states[0]);
    }
}

TEST(Refusals, ABadLineChangesNothingAndTheGameAsksAgain) {
    expect_asks_again("play --json --table casino", {{"bet 0", "at least 1"},
                                                     {"-5", "at least 1"},
                                                     {"bet 7,5", "not a number"},
                                                     {"bet 7.5", "whole number"},
                                                     {"bet 5000", "bankroll"},
                                                     {"bet", "as in 'bet 1'"},
                                                     {"deal", "Place a bet first"},
                                                     {"new-bankroll", "still afford"}});
    expect_asks_again("play --json --seed refusals", {{"", "empty"},
                                                      {"hti", "unknown move 'hti'"},
                                                      {"hit me", "takes nothing after it"},
                                                      {"move 1", "two places"},
                                                      {"discard 0", "nor a place from 1 up"},
                                                      {"discard 1", "3 cards or more"},
                                                      {"sell encore", "not a joker that you hold"},
                                                      {"sell 1", "0 jokers"},
                                                      {"buy nobody", "not a joker on offer"},
                                                      {"reroll", "in the shop"},
                                                      {"surrender", "does not have that move"},
                                                      {std::string("\xFF\0\x1B", 3), "unknown move"},
                                                      {std::string(100'000, 'x'), "longer than 1000 bytes"}});
}

TEST(Refusals, ARefusedCallLeavesTheSaveAlone) {
    const Scratch folder;
    const std::string play = "play --data-dir " + in_quotes(folder);
    EXPECT_EQ(call(play + " --table thirty --bet 10 --stack 'A 9 10 9' --name Ann").status, 0);
    const auto before = files_under(folder);
    for (const char* flags : {"--table casino --bet 5000", "--table duel --stack 'AS AS'", "--table run --bet 1"}) {
        EXPECT_EQ(call(play + " --name Bob " + flags).status, 2) << flags;
        EXPECT_TRUE(files_under(folder) == before) << flags;
    }
}

TEST(Refusals, AFileThatIsNoReplayIsNamed) {
    const Scratch folder;
    const std::pair<const char*, const char*> files[] = {
        {"", "run: is empty"},
        {"hello", "run: is not whole JSON"},
        {"{}", "run: 'format' is missing"},
        {R"({"format":2})", "run: comes from a newer Jokerjack"},
    };
    for (const auto& [content, cause] : files) {
        expect_refused(call("replay " + in_quotes(put(folder / "run", content))), cause);
    }
}

}  // namespace
}  // namespace jokerjack::test
