#include <cmath>

#include "call.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

/// Its indices take little time, and the player has the edge.
const std::string quick_counting_table = " --set max_hands=1 --set dealer_stays_on=12 --set ties=player";

TEST(CountingCommands, IndicesNameEachHandAndItsTwoMoves) {
    const storage::Node json = call("indices --json --set max_hands=1").last_json();
    EXPECT_EQ(json["count"].text(), "hi-lo");
    EXPECT_EQ(figure(json["insurance"]), 3);
    std::string listed_indices;
    for (const storage::Node& index : json["indices"].items()) {
        for (const char* key : {"hand", "dealer", "move", "below"})
            listed_indices.append(index[key].text()).append("/");
    }
    for (const char* index : {"/15/10/surrender/hit/", "/11/A/double/hit/", "/soft 19/6/double/stay/"})
        EXPECT_TRUE(says(listed_indices, index));
    EXPECT_TRUE(says(call("indices --count ' KO '" + quick_counting_table).out, "KO, by the running count"));
}

TEST(CountingCommands, SimulateReportsWhatARampWinsAndRisks) {
    const std::string command =
        "simulate --count hi-lo --ramp 1:2,2:9 --bankroll 200 --rounds 100,000 --seed a" + quick_counting_table;
    const storage::Node json = call(command + " --json").last_json();
    const double ev = figure(json["ev"]);
    const double variance = std::pow(figure(json["standard_deviation"]), 2);
    ASSERT_GT(ev, 0);
    EXPECT_GT(figure(json["average_bet"]), 1.5);
    EXPECT_NEAR(figure(json["n0"]), variance / ev / ev, 0.01);
    EXPECT_NEAR(figure(json["score"]), 1e6 * ev * ev / variance, 0.01);
    EXPECT_NEAR(figure(json["risk_of_ruin"]), std::exp(-2 * ev * 200 / variance), 1e-6);
    EXPECT_TRUE(says(call(command + " --set min_bet=10 --set max_bet=40").out, "holds the bets to 4.0 units"));
}

TEST(CountingCommands, RefusalsNameTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"simulate --count hi-lo --ramp ''", "--ramp: it is empty"},
        {"simulate --count hi-lo --ramp 1:2,three", "'three' is not COUNT:UNITS"},
        {"simulate --count hi-lo --ramp 1:2:3", "'1:2:3' is not COUNT:UNITS"},
        {"simulate --count hi-lo --ramp 1:0", "the units of '1:0' must be a whole number from 1 to 1,000,000"},
        {"simulate --count hi-lo --ramp 1:-4", "the units of '1:-4'"},
        {"simulate --count hi-lo --ramp 1.5:4", "the count of '1.5:4' must be a whole number from -99 to 99"},
        {"simulate --count hi-lo --ramp 1:2,1:4", "'1:4' gives a count twice"},
        {"simulate --count hi-lo --ramp 2:4,1:2", "the counts must rise"},
        {"simulate --ramp 1:2", "--ramp needs a count"},
        {"simulate --table duel --count ko --ramp 1:2", "--ramp needs a table with bets"},
        {"simulate --bankroll 0", "--bankroll must be"},
        {"indices --count hilo", "Did you mean 'hi-lo'?"},
        {"indices --table run", "indices needs a classic table"},
    };
    for (const auto& [command, cause] : cases) expect_refused(call(command), cause);
}

TEST(CountingCommands, ASystemIsAFileOfItsOwnOrInAMod) {
    const Scratch folder;
    std::filesystem::create_directory(folder / "mod");
    const std::string fives = "\xEF\xBB\xBFname = \"Ace-Five\"\r\n[tags]\r\n5 = 1\r\nA = -1\r\n";
    const std::string mod = in_quotes(put(folder / "mod" / "fives.toml", fives).parent_path());
    EXPECT_TRUE(says(call("check " + mod).out, "no problems in 1 counting system"));
    EXPECT_TRUE(says(call("indices --count fives --mod " + mod + quick_counting_table).out, "Ace-Five, by the true"));
    put(folder / "mod" / "ko.toml", fives);
    expect_refused(call("check " + mod), "there is already a counting system called 'ko'");

    const std::pair<const char*, const char*> faults[] = {
        {"[tags]\n5 = 1\nK = -1", "own.toml:3: "},
        {"[tags]\n5 = 0.5\nA = -1", "own.toml:2: '5' must be"},
        {"\ntags = [1, -1]", "own.toml:2: write 'tags' by card"},
        {"tags = { 5 = 1 }", "a card that counts down"},
        {"tags = { 5 = 9, A = -1 }", "add up to 32"},
        {"name = \"Mine\"", "'tags' is missing"},
    };
    for (const auto& [content, cause] : faults)
        expect_refused(call("indices --count " + in_quotes(put(folder / "own.toml", content))), cause);
}

}  // namespace
}  // namespace jokerjack::test
