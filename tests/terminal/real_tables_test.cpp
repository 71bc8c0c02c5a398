#include <gtest/gtest.h>

#include <map>
#include <set>

#include "../odds/classic_support.hpp"
#include "call.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/odds/count_gauge.hpp"
#include "jokerjack/odds/strategy.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

using classic::classic_position;

/// By "16", "soft 18" or "8,8": the signs against 2 to 10, and then the ace.
using PrintedChart = std::map<std::string, std::string>;

PrintedChart printed_chart_of(const TableRules& rules) {
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    const game::ChartSheet sheet = game::lay_out(chart, game::Wording(shipped().catalog(storage::Language::English)));
    PrintedChart printed;
    for (const game::ChartGrid& grid : sheet.grids) {
        for (const game::ChartLine& line : grid.lines) {
            std::vector<std::string> signs;
            signs.reserve(sheet.columns.size());
            for (const std::size_t column : sheet.columns) signs.push_back(game::sign_of(line.row->by_dealer[column]));
            printed[(&grid == &sheet.grids[1] ? "soft " : "") + line.label.plain()] = text::join(signs, " ");
        }
    }
    return printed;
}

PrintedChart amended(const PrintedChart& chart, PrintedChart rows) {
    rows.insert(chart.begin(), chart.end());
    return rows;
}

void expect_printed(const TableRules& rules, const PrintedChart& known, std::string_view name) {
    PrintedChart ours = printed_chart_of(rules);
    for (const auto& [hand, signs] : known) EXPECT_EQ(ours[hand], signs) << name << ": " << hand;
}

PrintedChart shoe_game_chart() {
    return {
        {"7", "H H H H H H H H H H"},       {"8", "H H H H H H H H H H"},       {"9", "H D D D D H H H H H"},
        {"10", "D D D D D D D D H H"},      {"11", "D D D D D D D D D H"},      {"12", "H H S S S H H H H H"},
        {"13", "S S S S S H H H H H"},      {"14", "S S S S S H H H H H"},      {"15", "S S S S S H H H U H"},
        {"16", "S S S S S H H U U U"},      {"17", "S S S S S S S S S S"},      {"18", "S S S S S S S S S S"},
        {"soft 13", "H H H D D H H H H H"}, {"soft 14", "H H H D D H H H H H"}, {"soft 15", "H H D D D H H H H H"},
        {"soft 16", "H H D D D H H H H H"}, {"soft 17", "H D D D D H H H H H"}, {"soft 18", "S Ds Ds Ds Ds S S H H H"},
        {"soft 19", "S S S S S S S S S S"}, {"soft 20", "S S S S S S S S S S"}, {"2,2", "P P P P P P H H H H"},
        {"3,3", "P P P P P P H H H H"},     {"4,4", "H H H P P H H H H H"},     {"5,5", "D D D D D D D D H H"},
        {"6,6", "P P P P P H H H H H"},     {"7,7", "P P P P P P H H H H"},     {"8,8", "P P P P P P P P P P"},
        {"9,9", "P P P P P S P P S S"},     {"10,10", "S S S S S S S S S S"},   {"A,A", "P P P P P P P P P P"}};
}

TEST(PrintedCharts, SixDecks) {
    expect_printed(rules_of("casino"), shoe_game_chart(), "S17");
    expect_printed(rules_of("casino", "hit_soft_17=true"),
                   amended(shoe_game_chart(), {{"11", "D D D D D D D D D D"},
                                               {"15", "S S S S S H H H U U"},
                                               {"17", "S S S S S S S S S Us"},
                                               {"soft 18", "Ds Ds Ds Ds Ds S S H H H"},
                                               {"soft 19", "S S S S Ds S S S S S"},
                                               {"8,8", "P P P P P P P P P Up"}}),
                   "H17");
}

TEST(PrintedCharts, OneAndTwoDecks) {
    const PrintedChart two = amended(shoe_game_chart(), {{"9", "D D D D D H H H H H"},
                                                         {"11", "D D D D D D D D D D"},
                                                         {"16", "S S S S S H H H U U"},
                                                         {"6,6", "P P P P P P H H H H"},
                                                         {"7,7", "P P P P P P P H H H"}});
    expect_printed(rules_of("casino", "decks=2"), two, "two, S17");
    expect_printed(rules_of("casino", "decks=2 hit_soft_17=true"),
                   amended(two, {{"15", "S S S S S H H H U U"},
                                 {"17", "S S S S S S S S S Us"},
                                 {"soft 14", "H H D D D H H H H H"},
                                 {"soft 18", "Ds Ds Ds Ds Ds S S H H H"},
                                 {"soft 19", "S S S S Ds S S S S S"}}),
                   "two, H17");

    const PrintedChart single = amended(two, {{"8", "H H H D D H H H H H"},
                                              {"15", "S S S S S H H H H H"},
                                              {"soft 13", "H H D D D H H H H H"},
                                              {"soft 14", "H H D D D H H H H H"},
                                              {"soft 17", "D D D D D H H H H H"},
                                              {"soft 18", "S Ds Ds Ds Ds S S H H S"},
                                              {"soft 19", "S S S S Ds S S S S S"},
                                              {"3,3", "P P P P P P P H H H"},
                                              {"4,4", "H H P P P H H H H H"},
                                              {"7,7", "P P P P P P P H Us H"}});
    expect_printed(rules_of("casino", "decks=1"), single, "one, S17");
    expect_printed(rules_of("casino", "decks=1 hit_soft_17=true"),
                   amended(single, {{"15", "S S S S S H H H H U"},
                                    {"17", "S S S S S S S S S Us"},
                                    {"soft 18", "S Ds Ds Ds Ds S S H H H"},
                                    {"7,7", "P P P P P P P H Us U"},
                                    {"9,9", "P P P P P S P P S P"}}),
                   "one, H17");
}

TEST(PrintedCharts, EuropeRisksNoSecondBetAgainstATenOrAnAce) {
    PrintedChart known = amended(shoe_game_chart(), {{"11", "D D D D D D D D H H"},
                                                     {"15", "S S S S S H H H H H"},
                                                     {"16", "S S S S S H H H H H"},
                                                     {"soft 18", "S S S S S S S H H H"},
                                                     {"8,8", "P P P P P P P P H H"},
                                                     {"A,A", "P P P P P P P P P H"}});
    for (int total = 13; total <= 17; ++total) known["soft " + std::to_string(total)] = "H H H H H H H H H H";
    expect_printed(shipped().table("europe").rules, known, "Europe");
}

Action charted(const odds::StrategyChart& chart, const TableRules& rules, std::string_view cards,
               std::string_view moves = "") {
    return odds::chart_move(chart, odds::decision_in(classic_position(rules, cards, moves).view().round));
}

TEST(PrintedCharts, APairThatMayNotBeSurrenderedIsSplit) {
    const TableRules rules = rules_of("casino", "hit_soft_17=true");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    EXPECT_EQ(charted(chart, rules, "8 A 8 6"), Action::Decline);
    EXPECT_EQ(charted(chart, rules, "8 A 8 6", "decline"), Action::Surrender);
    EXPECT_EQ(charted(chart, rules, "8 A 8 6 8", "decline,split"), Action::Split);
    EXPECT_EQ(charted(chart, rules, "8 A 8 6 8 8 8", "decline,split,split,split"), Action::Hit);
}

TEST(PrintedCharts, AnEarlySurrenderComesBeforeThePeek) {
    const TableRules rules = rules_of("casino", "early_surrender=true");
    expect_printed(rules,
                   {{"7", "H H H H H H H H H U*"},
                    {"8", "H H H H H H H H H H"},
                    {"13", "S S S S S H H H H U*"},
                    {"14", "S S S S S H H H U U*"},
                    {"16", "S S S S S H H U U U"},
                    {"17", "S S S S S S S S S Us*"},
                    {"8,8", "P P P P P P P P Up Up*"}},
                   "early");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    EXPECT_EQ(charted(chart, rules, "4 A 3 6"), Action::Surrender);
    EXPECT_EQ(charted(chart, rules, "4 A 3 6", "decline"), Action::Hit);
}

TEST(PrintedCharts, LongHandsDrawForACharlieAndDoubleWhereTheyMay) {
    const TableRules rules = rules_of("casino", "decks=2 cards_to_win=5 double_any_time=true max_hands=1");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    EXPECT_EQ(charted(chart, rules, "10 3 4 9"), Action::Stay);
    EXPECT_EQ(charted(chart, rules, "2 3 3 9 4 5", "hit,hit"), Action::Hit);
    EXPECT_EQ(charted(chart, rules, "A 7 2 9 3 4", "hit,hit"), Action::Hit);
    EXPECT_EQ(charted(chart, rules, "2 10 3 9 2 3 4", "hit,hit,hit"), Action::Stay);
    EXPECT_EQ(charted(chart, rules, "2 6 3 9 6", "hit"), Action::Double);
}

TEST(ChartCommand, FitsAPageAndHasTheSameMovesInJson) {
    const Reply page = call("chart --table downtown --set surrender=true --set double_after_split=false");
    EXPECT_TRUE(says(page.out, "Basic Strategy: Downtown"));
    EXPECT_TRUE(says(page.out, "8,8          P    P    P    P    P    P    P    P    P   Up\n"));
    EXPECT_TRUE(says(page.out, "Up: Surrender, or else Split."));
    for (const std::string& line : page.lines()) EXPECT_LE(text::decode(line).size(), 80U) << line;
    EXPECT_TRUE(
        says(call("chart --set hit_soft_17=true --json").out, R"("A":{"move":"surrender","otherwise":"split"})"));
    expect_refused(call("chart --table run"), "chart needs a classic table");
}

TEST(Judges, FollowingTheChartIsNeverAMistakeToTheChart) {
    const TableRules rules = rules_of("casino", "decks=1 max_hands=2");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    const ClassicTable start(rules, {"judges"});
    ClassicTable table = start;
    std::vector<Command> commands;
    while (std::ssize(commands) < 300 / classic::classic_slowdown + 100 || table.round().in_play()) {
        commands.push_back(table.round().in_play()
                               ? Command(Move{odds::chart_move(chart, odds::decision_in(table.view().round))})
                               : PlaceBet{one});
        ASSERT_TRUE(table.apply(commands.back()).allowed());
    }
    const odds::Review by_chart = *odds::review(start, commands, {}, {}, {Judge::Chart, rules, {}});
    EXPECT_EQ(by_chart.judge, Judge::Chart);
    EXPECT_EQ(by_chart.best_moves, by_chart.decisions);
    EXPECT_LT(odds::review(start, commands)->best_moves, by_chart.decisions);
}

TEST(Judges, EachHasItsOwnAnswerInTheTextGame) {
    // Five small cards are out, so the count and the shoe stay on 16 against a ten, where the chart hits.
    const std::string game =
        "play --table casino --set decks=1 --set max_hands=1 --set double=none --bet 10 "
        "--stack '2 10 3 9 2 4 5' --moves hit,hit,hit,hint,stay --judge ";
    const Reply by_chart = call(game + "chart --json");
    EXPECT_EQ(by_chart.json(4)["hint"]["best"].value, "hit");
    EXPECT_EQ(by_chart.json(4)["hint"]["judge"].value, "chart");
    EXPECT_EQ(by_chart.last_json()["mistake"]["better"].value, "hit");
    EXPECT_TRUE(says(call(game + "chart").out, "Judged by the chart: Hit was the move, though Stay cost nothing"));
    for (const char* judge : {"count --json", "shoe --json"}) {
        const Reply reply = call(game + judge);
        EXPECT_EQ(reply.json(4)["hint"]["best"].value, "stay") << judge;
        EXPECT_EQ(reply.last_json().find("mistake"), nullptr) << judge;
    }
    EXPECT_TRUE(says(call("play --table duel --stack '10 9 10 8'", "judge shoe\nhit\n").out,
                     "Judged by the exact shoe: Stay was better than Hit"));
    expect_refused(call("play --table casino --judge me"), "must be chart, count or shoe, not 'me'");
    expect_refused(call("play --judge chart"), "not a Joker Run");
    expect_refused(call("play --table duel --count ko"), "shuffles every round");
}

TEST(ShownCount, LeavesOutTheHoleCardAndGivesTheExactEdge) {
    const std::string table = "--table casino --set decks=1 --set max_hands=1 ";
    const Reply reply = call("play " + table + "--count hi-lo --bet 10 --stack '5 6 4 5 2 6' --moves hit,stay --json");
    EXPECT_EQ(reply.json(0)["count"]["running"].value, "3");
    EXPECT_EQ(reply.json(0)["count"]["unseen"].value, "49");
    const storage::Node after = reply.last_json();
    EXPECT_EQ(after["count"]["running"].value, "6");
    EXPECT_NEAR(figure(after["count"]["true"]), 6 * 52. / 46, 1e-9);
    const double exact = figure(call("edge " + table + "--seen '5 6 4 5 2 6' --json").json(0)["ev"]);
    EXPECT_NEAR(figure(after["count"]["ev"]), exact, 1e-12);
    EXPECT_NEAR(figure(after["count"]["estimate"]), exact, 0.01);

    const Reply typed = call("play " + table + "--bet 10 --stack '5 6 4 5'", "count\ncount ko\ncount off\n");
    EXPECT_TRUE(says(typed.out, "Hi-Lo: running count +3, true count +3.1."));
    EXPECT_TRUE(says(typed.out, "KO: running count +3. Decks"));
}

TEST(ShownCount, StartsAgainOnceTheCutCardIsOut) {
    const TableRules rules = rules_of("casino", "decks=2 penetration=1% max_hands=1");
    const RoundView over = classic_position(rules, "10 10 10 10", "stay").view().round;
    const CountSystem ko = storage::count_system(shipped(), "ko");
    EXPECT_EQ(odds::live_count(ko, over), (ShoeCount{-4, 104, -4}));
    EXPECT_EQ(odds::CountGauge::of(rules, ko)->estimate(odds::live_count(ko, over)), odds::round_value(rules));
}

TEST(ShownCount, TheEstimateMeetsTheExactEdgeOfTypicalShoes) {
    const auto gauge =
        odds::CountGauge::of(rules_of("casino", "max_hands=1"), storage::count_system(shipped(), "hi-lo"));
    const auto exact = [](const std::string& seen) {
        return figure(call("edge --set max_hands=1 --json --seen '" + seen + "'").json(0)["ev"]);
    };
    EXPECT_NEAR(gauge->estimate({5, 307}), exact("2 3 4 5 6"), 0.0003);
    EXPECT_NEAR(gauge->estimate({-5, 307}), exact("10 J Q K A"), 0.0003);
}

TEST(BetLimits, HoldForTheFirstBetAndBringANewBankrollSooner) {
    const TableRules rules = rules_of("casino", "min_bet=25 max_bet=100");
    ClassicTable table(rules, {"limits"});
    EXPECT_EQ(table.legal_commands(), std::vector<Command>{PlaceBet{Decimal::whole(25)}});
    ASSERT_FALSE(table.stack(patterns("6 6 5 10")));
    EXPECT_TRUE(table.apply(PlaceBet{Decimal::whole(100)}).allowed());
    EXPECT_TRUE(table.check(Move{Action::Double}).allowed());
    EXPECT_EQ(ClassicTable(rules, {}, number("24.5")).legal_commands(), std::vector<Command>{NewBankroll{}});

    expect_refused(call("play --table strip --bet 24"), "A bet must be at least 25");
    expect_refused(call("play --table europe --bet 501"), "bets of at most 500");
    expect_refused(call("edge --table europe --set min_bet=600"),
                   "'min_bet' is 600, which is more than the 'max_bet' of 500");
    EXPECT_EQ(call("play --table europe --set min_bet=600 --set max_bet=900").status, 0);
    const Scratch folder;
    expect_refused(call("play --table " + in_quotes(put(folder / "own.toml", "min_bet = 50\nmax_bet = 20"))),
                   "own.toml:2: 'min_bet' is 50");
}

TEST(RealTables, PayoutsAndPenetrationAreWrittenAsOnAFelt) {
    EXPECT_EQ(rules_of("casino", "natural_pays=3:2 penetration=75%"), rules_of("casino"));
    EXPECT_EQ(shipped().table("Six-Five").rules.natural_pays, number("1.2"));
    for (const std::string bad : {"3:0", "4:3", "3:", ":", "-3:2", "3:2:1", "11:1", "999999999999:1"})
        expect_refused(call("edge --set natural_pays=" + bad), "must be a ratio such as 3:2");
    for (const std::string bad : {"%", "101%", "-1%", "0.00001%"})
        expect_refused(call("edge --set penetration=" + bad), "must be from 0% to 100%");
}

TEST(RealTables, TheManualGivesEachPresetsEdge) {
    const std::string page = content_of(source_directory / "docs/tables.md");
    for (const std::string_view id : storage::preset_ids) {
        const std::size_t row = page.find("| `" + std::string(id) + "` |");
        ASSERT_NE(row, std::string::npos) << id;
        EXPECT_TRUE(says(page.substr(row, page.find('\n', row) - row),
                         game::show_share(-*odds::round_value(shipped().table(id).rules), 3)));
    }
}

TEST(RealTables, TheHouseRulesChangeWithEveryOption) {
    const game::Wording words(shipped().catalog(storage::Language::English));
    const auto printed = [&](const TableRules& rules) {
        std::set<std::string> lines;
        for (const game::RichText& line : words.house_rules(rules)) lines.insert(line.plain());
        return lines;
    };
    // Without a peek, every option makes a difference to play.
    const TableRules base = rules_of("casino", "peek=false");
    for (const Option& option : options_for(Mode::Classic)) {
        std::set<std::set<std::string>> seen;
        std::size_t values = 0;
        for (Decimal value = option.least; value <= option.most && values < 5; value += one, ++values) {
            TableRules rules = base;
            option.set(rules, value);
            seen.insert(printed(rules));
        }
        EXPECT_EQ(seen.size(), values) << option.key;
    }
    EXPECT_TRUE(says(call("play --table casino --set hole_card=false").out, "Both dealer's cards face up"));
}

}  // namespace
}  // namespace jokerjack::test
