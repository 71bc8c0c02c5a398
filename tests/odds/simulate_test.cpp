#include "jokerjack/odds/simulate.hpp"

#include <cmath>

#include "classic_support.hpp"

namespace jokerjack::test::classic {
namespace {

TEST(Simulate, AgreesWithTheExactValueOnceItsStrategyIsAllowedFor) {
    struct Case {
        const char* table;
        const char* settings;
        double allowance;  ///< For playing by totals, not by the cards held; docs/odds.md has the measured gaps.
    };
    const Case cases[] = {
        {"casino", "penetration=0 decks=1", 0.001},
        {"duel", "", 0.001},
        {"thirty", "", 0.004},
        {"casino", "penetration=0 decks=2 peek=false ties=player on_21=wins natural_pays=1.2 dealer_stays_on=15",
         0.001},
    };
    for (const auto& [table, settings, allowance] : std::span(cases).first(classic_slowdown > 1 ? 2 : 4)) {
        const TableRules rules = rules_of(table, settings);
        const odds::StrategyChart chart = *odds::strategy_chart(rules);
        const odds::BettingResult result = odds::simulate(rules, chart, {2'000'000 / classic_slowdown, {"agree"}});
        const double shortfall = *odds::round_value(rules) - result.ev;
        EXPECT_GT(shortfall, -4 * result.standard_error) << table << ' ' << settings;
        EXPECT_LT(shortfall, 4 * result.standard_error + allowance) << table << ' ' << settings;
    }
}

TEST(Simulate, OneSeedIsOneResultOnAnyNumberOfThreads) {
    const TableRules rules = rules_of("casino", "decks=1");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    const odds::BettingResult alone = odds::simulate(rules, chart, {100'001, {"one"}, 1});
    EXPECT_EQ(alone.rounds, 100'001);
    for (const int threads : {0, 7}) EXPECT_EQ(odds::simulate(rules, chart, {100'001, {"one"}, threads}), alone);
    EXPECT_NE(odds::simulate(rules, chart, {100'001, {"two"}, 1}).ev, alone.ev);
}

TEST(Simulate, ReportsItsErrorAndItsProgress) {
    // With no pushes every round nets 1 or -1, so the error follows from the mean.
    const TableRules rules = rules_of("duel", "ties=dealer");
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    std::vector<std::int64_t> reports;
    const odds::BettingResult result =
        odds::simulate(rules, chart, {70'000, {"error"}, 2, [&](std::int64_t done) { reports.push_back(done); }});
    EXPECT_NEAR(result.standard_error, std::sqrt((1 - result.ev * result.ev) / 69'999), 1e-12);
    ASSERT_GT(reports.size(), 1U);
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 70'000);
    EXPECT_EQ(odds::simulate(rules, chart, {1, {"error"}}).standard_error, 0.0);
}

/// The engine takes short cuts when nobody listens, and they must not change the game.
TEST(Simulate, MakesLegalMovesAndPlaysAsAWatchedGameDoes) {
    Random random({"strategies"}, "tables");
    for (int sitting = 0; sitting < 12 / classic_slowdown; ++sitting) {
        TableRules rules = random_classic_rules(random);
        rules.decks = 1;
        rules.suits = 2;
        // These keep the chart quick.
        rules.ranks = 10;
        if (rules.dealer_draws_on_hit) rules.dealer_stays_on = 12;
        SCOPED_TRACE(storage::to_json(rules).text());
        const odds::StrategyChart chart = *odds::strategy_chart(rules);
        Round unwatched(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), random));
        Round watched = unwatched;
        for (int step = 0; step < 2000; ++step) {
            Events events;
            if (watched.in_play()) {
                const Move move{odds::chart_move(chart, odds::decision_in(watched.view()))};
                ASSERT_TRUE(watched.check(move).allowed());
                watched.play(move, events);
                unwatched.play(move, {});
            } else {
                watched.deal(events);
                unwatched.deal({});
            }
            ASSERT_TRUE(watched == unwatched && unwatched.is_sound());
        }
    }
}

}  // namespace
}  // namespace jokerjack::test::classic
