#include "jokerjack/domain/classic/counting.hpp"

#include <cmath>
#include <map>

#include "classic_support.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/simulate.hpp"
#include "jokerjack/storage/count_file.hpp"

namespace jokerjack::test::classic {
namespace {

CountSystem counting_system(std::string_view id) {
    return storage::count_system(shipped(), id);
}

/// Whether the index with these two moves lies within one of a published figure.
testing::AssertionResult has_index(const odds::Indices& found, odds::Index published) {
    for (const odds::Index& index : found.indices) {
        if (std::tie(index.hand, index.total, index.dealer, index.move, index.below) !=
            std::tie(published.hand, published.total, published.dealer, published.move, published.below))
            continue;
        return testing::AssertionResult(std::abs(index.at - published.at) <= 1)
               << published.total << " v " << published.dealer << " is at " << index.at;
    }
    return testing::AssertionFailure() << published.total << " v " << published.dealer << " has no index";
}

/// What the simulator should give, from a game that is watched, and counted and judged from its views alone.
odds::CountStatistics played_by_hand(const TableRules& rules, const odds::Indices& indices, const CountSystem& system,
                                     int rounds) {
    const std::vector<Card> shoe = make_cards(rules.decks, rules.ranks, rules.suits);
    Round round(rules, Deck(shoe, Random({"by hand"}, "simulation 0")));
    std::map<int, odds::CountRow> rows;
    for (int played = 0; played < rounds; ++played) {
        Events events;
        const ShoeCount before = count_of(system, round.view());
        const bool shuffles = cut_card_is_out(std::ssize(shoe) - before.cards_unseen, std::ssize(shoe), rules);
        const int count = std::clamp(shuffles ? system.initial_count(rules.decks) : before.playing, -100, 100);
        for (round.deal(events); round.in_play();) {
            const RoundView view = round.view();
            const Move move{odds::counted_move(indices, odds::decision_in(view), count_of(system, view).playing)};
            EXPECT_TRUE(round.check(move).allowed());
            round.play(move, events);
        }
        const double net = (round.winnings() + round.insurance_winnings()).to_double();
        odds::CountRow& row = rows[count];
        row = {count, row.rounds + 1, row.nets + net, row.squares + net * net};
    }
    odds::CountStatistics statistics;
    for (const auto& [count, row] : rows) statistics.push_back(row);
    return statistics;
}

TEST(Counting, TheTrueCountIsRoundedDownAndAnUnbalancedSystemHasNone) {
    EXPECT_EQ(true_count(8, 156), 2);
    EXPECT_EQ(true_count(9, 156), 3);
    EXPECT_EQ(true_count(-1, 156), -1);
    EXPECT_EQ(true_count(-3, 156), -1);
    EXPECT_EQ(true_count(0, 0), 0);
    EXPECT_EQ(counting_system("hi-opt-2").playing_count(6, 104), 3);
    EXPECT_EQ(counting_system("hi-lo").initial_count(6), 0);
    EXPECT_EQ(counting_system("ko").initial_count(6), -20);
    EXPECT_EQ(counting_system("ko").playing_count(6, 104), 6);
}

TEST(Counting, TheHoleCardCountsOnlyOnceItIsShown) {
    const TableRules rules = rules_of("casino");
    const CountSystem system = counting_system("hi-lo");
    EXPECT_EQ(count_of(system, classic_position(rules, "5 9 6 K").view().round), (ShoeCount{2, 309, 0}));
    EXPECT_EQ(count_of(system, classic_position(rules, "5 9 6 K", "stay").view().round), (ShoeCount{1, 308, 0}));
}

TEST(Counting, ARampBetsOneBelowItsFirstStepAndNoMoreThanTheTableTakes) {
    const Ramp ramp = std::get<Ramp>(parse_ramp(" -1 : 2, +2:4 ,5:12,"));
    EXPECT_EQ(to_string(ramp), "-1:2,2:4,5:12");
    for (const auto& [count, units] : {std::pair(-2, 1), {-1, 2}, {1, 2}, {2, 4}, {4, 4}, {50, 12}})
        EXPECT_EQ(ramp.units_at(count), units);
    EXPECT_EQ(ramp.units_at(5, {.min_bet = 10, .max_bet = 75}), 7.5);
    EXPECT_EQ(ramp.units_at(5, {.min_bet = 10}), 12);
}

TEST(Counting, HiLoIndicesAgreeWithThePublishedOnesAndWinMoney) {
    using enum Action;
    using enum odds::IndexHand;
    const CountSystem system = counting_system("hi-lo");
    const TableRules rules = rules_of("casino", "surrender=false");
    const odds::Indices found = *odds::compute_indices(rules, system);
    EXPECT_EQ(found.insurance, 3);
    const odds::Index published[] = {{Hard, 16, 10, Stay, 0, Hit},  {Hard, 15, 10, Stay, 4, Hit},
                                     {Hard, 12, 3, Stay, 2, Hit},   {Hard, 13, 2, Stay, -1, Hit},
                                     {Hard, 11, 1, Double, 1, Hit}, {Hard, 9, 2, Double, 1, Hit},
                                     {Pair, 10, 5, Split, 5, Stay}};
    for (const odds::Index& index : published) EXPECT_TRUE(has_index(found, index));

    const odds::CountStatistics statistics =
        *odds::simulate_counts(rules, found, system, {4'000'000 / classic_slowdown, {"wins"}});
    const odds::BettingResult spread = odds::evaluate(statistics, {{{1, 2}, {2, 6}, {3, 12}}}, rules);
    EXPECT_NEAR(spread.ev, 0.018, 4 * spread.standard_error);
    EXPECT_EQ(spread.spread, 12);
}

TEST(Counting, TheSimulatorPlaysAndCountsAsAWatchedGameDoes) {
    const std::pair<const char*, const char*> cases[] = {
        {"hi-lo", "penetration=1 suits=2 max_hands=2"},
        {"ko", "decks=2 early_surrender=true resplit_aces=true hit_soft_17=true max_hands=3"},
        {"hi-opt-2", "cards_to_win=5 double_any_time=true peek=false original_bets_only=true max_hands=2"},
    };
    for (const auto& [id, settings] : std::span(cases).first(classic_slowdown > 1 ? 1 : 3)) {
        SCOPED_TRACE(settings);
        const TableRules rules = rules_of("casino", std::string("decks=1 ") + settings);
        const CountSystem system = counting_system(id);
        const odds::Indices found = *odds::compute_indices(rules, system);
        EXPECT_GT(found.indices.size(), 30U);
        EXPECT_EQ(*odds::simulate_counts(rules, found, system, {3000, {"by hand"}}),
                  played_by_hand(rules, found, system, 3000));
    }
}

TEST(Counting, SurrenderIsAskedBeforeHitOrStayAndAPairIsPlayedAsItsTotal) {
    using enum Action;
    const TableRules rules = rules_of("casino");
    odds::Indices indices{*odds::strategy_chart(rules), 3};
    indices.indices = {{odds::IndexHand::Hard, 10, 10, Double, 4, Hit},
                       {odds::IndexHand::Hard, 16, 10, Surrender, -3, Hit},
                       {odds::IndexHand::Hard, 16, 10, Stay, 0, Hit}};
    const std::tuple<const char*, const char*, int, Action> cases[] = {
        {"10 K 6 7", "", -4, Hit},      {"10 K 6 7", "", 5, Surrender}, {"10 K 2 7 4", "hit", -1, Hit},
        {"10 K 2 7 4", "hit", 0, Stay}, {"8 K 8 7", "", 5, Split},      {"5 K 5 7", "", 3, Hit},
        {"5 K 5 7", "", 4, Double},     {"10 A 9 7", "", 2, Decline},   {"10 A 9 7", "", 3, Insure}};
    for (const auto& [cards, moves, count, right] : cases) {
        const odds::Decision decision = odds::decision_in(classic_position(rules, cards, moves).view().round);
        EXPECT_EQ(odds::counted_move(indices, decision, count), right) << cards << " at " << count;
    }
}

TEST(Counting, ThreadsChangeNothingAndBothJobsCanBeCancelled) {
    const TableRules rules = rules_of("casino", "decks=1 max_hands=1 dealer_stays_on=14");
    const CountSystem system = counting_system("hi-lo");
    double done = 0;
    const odds::Indices found = *odds::compute_indices(
        rules, system, 3, {}, [&](double share) { EXPECT_LT(std::exchange(done, share), share); });
    EXPECT_EQ(done, 1);
    EXPECT_EQ(found.indices, odds::compute_indices(rules, system, 1)->indices);
    EXPECT_EQ(odds::simulate_counts(rules, found, system, {100'001, {"one"}, 1}),
              odds::simulate_counts(rules, found, system, {100'001, {"one"}, 5}));

    std::stop_source first;
    EXPECT_FALSE(odds::compute_indices(rules, system, 1, first.get_token(), [&](double) { first.request_stop(); }));
    std::stop_source second;
    const odds::Simulation endless{odds::most_rounds, {"stop"}, 1, [&](std::int64_t) { second.request_stop(); }};
    EXPECT_FALSE(odds::simulate_counts(rules, found, system, endless, second.get_token()));
}

TEST(Betting, ARampIsJudgedFromTheSumsByCount) {
    // Three rounds net -1, -1 and 1 at a bet of 1, and one nets 1.5 at a bet of a million.
    const odds::BettingResult result = odds::evaluate({{0, 3, -1, 3}, {2, 1, 1.5, 2.25}}, {{{2, 1'000'000}}}, {});
    EXPECT_DOUBLE_EQ(result.ev, 1'499'999.0 / 4);
    EXPECT_DOUBLE_EQ(result.average_bet, 1'000'003.0 / 4);
    EXPECT_NEAR(result.standard_deviation, 750'000, 1);
}

TEST(Betting, RisksFollowFromTheEdgeAndItsDeviation) {
    const odds::BettingResult counter{.ev = 0.02, .standard_deviation = 3};
    EXPECT_NEAR(counter.n0(), 22'500, 1e-6);
    EXPECT_NEAR(counter.score(), 44.44, 0.01);
    // Bets for the fastest growth are those for a bankroll of variance ÷ ev.
    EXPECT_NEAR(counter.risk_of_ruin(450), 0.135, 0.001);
    EXPECT_NEAR(counter.chance_behind(22'500), 0.1587, 0.0001);
    EXPECT_NEAR(counter.chance_behind(*counter.rounds_until_behind(0.05)), 0.05, 1e-9);

    const odds::BettingResult tourist{.ev = -0.005, .standard_deviation = 1.15};
    EXPECT_EQ(tourist.risk_of_ruin(1e9), 1);
    EXPECT_FALSE(tourist.rounds_until_behind(0.05));

    // However coarse its steps, a long fan is ruined as often as the formula says.
    const odds::Fan fan{450, 400'000, 4000, 10, {"fan"}};
    const auto paths = odds::bankroll_paths(counter, fan);
    const auto ruined = std::ranges::count_if(paths, [](const std::vector<double>& path) { return path.back() == 0; });
    EXPECT_NEAR(static_cast<double>(ruined) / fan.paths, 0.135, 0.02);
    EXPECT_EQ(paths, odds::bankroll_paths(counter, fan));
}

}  // namespace
}  // namespace jokerjack::test::classic
