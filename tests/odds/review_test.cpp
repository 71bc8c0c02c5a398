#include "jokerjack/odds/review.hpp"
#include "support/stopped.hpp"

#include "jokerjack/odds/classic.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

std::vector<Command> commands_of(std::string_view moves) {
    std::vector<Command> commands;
    for (const std::string& move : text::split(moves, U",")) commands.push_back(command_of(move));
    return commands;
}

/// What the last of the moves gives up, per unit of the coach's worth.
template <class Game>
double loss_by_last(Game game, std::string_view moves) {
    const std::vector<Command> commands = commands_of(moves);
    for (const Command& command : std::span(commands).first(commands.size() - 1)) game.apply(command);
    const odds::Advice advice = *odds::advise(game.view());
    return advice.best().worth - advice.find(std::get<Move>(commands.back()))->worth;
}

TEST(Review, ASittingsResultIsItsOddsItsMistakesAndItsLuck) {
    const TableRules rules = rules_of("casino", "max_hands=1");
    // Rounds: 20 stays; 20 hits; 11 stays; a blackjack; 5 stays; 19 hits.
    const ClassicTable start = stacked_table(rules, "10 9 10 9  10 9 10 9 10  6 9 5 9  A 9 K 9  2 9 3 9  10 8 9 9 10");
    const std::string_view moves = "bet 10, stay, bet 20, hit, bet 100, stay, bet 10, bet 1, stay, bet 5, hit";
    ClassicTable end = start;
    play(end, moves);

    const odds::Review review = *odds::review(start, commands_of(moves));
    EXPECT_EQ(review.decisions, 5);
    EXPECT_EQ(review.best_moves, 1);
    ASSERT_EQ(review.costliest.size(), 3U);
    const odds::Mistake& worst = review.costliest[0];
    EXPECT_EQ(worst.occasion, 3);
    EXPECT_EQ(worst.stake, 100);
    EXPECT_EQ(worst.played.action, Action::Stay);
    EXPECT_EQ(worst.better.action, Action::Double);
    EXPECT_EQ(total_of(worst.hand).value, 11);
    EXPECT_FALSE(worst.dealer.at(1));
    EXPECT_NEAR(worst.cost, 100 * loss_by_last(start, "bet 10, stay, bet 20, hit, bet 100, stay"), 1e-9);
    EXPECT_EQ(review.costliest[1].occasion, 2);
    EXPECT_EQ(review.costliest[2].occasion, 6);

    ASSERT_EQ(review.chart.size(), 6U);
    EXPECT_EQ(review.chart[0].decisions, 0);
    EXPECT_NEAR(review.chart[1].decisions, -review.costliest[1].cost, 1e-9);
    const odds::ReviewPoint last = review.chart.back();
    EXPECT_NEAR(last.expected, 146 * *odds::round_value(rules), 1e-9);
    EXPECT_NEAR(last.luck + last.decisions + last.expected, (end.bankroll() - start.bankroll()).to_double(), 1e-9);
}

TEST(Review, ATableWithoutBetsCountsInPoints) {
    const ClassicTable start = stacked_table(rules_of("duel"), "10 9 10 9");
    const odds::Review review = *odds::review(start, commands_of("deal, stay"));
    ASSERT_EQ(review.chart.size(), 1U);
    EXPECT_NEAR(review.chart[0].luck, 1 + 0.029443423, 1e-8);
}

TEST(Review, ARunsMistakesAreCostedInChanceOfClearing) {
    jokerjack::Run start(content_with_targets({{300}}), fixed_rules("hands=2 discards=0"), {"review"});
    stack(start, "AS KH 9D 10S 5H 6C", "10 9 10 9");
    // Hitting a blackjack throws away a certain win, and the second hand is then too weak.
    const std::string_view moves = "deal, hit, stay, deal, hit, stay";
    auto end = start;
    play(end, moves);

    const odds::Review review = *odds::review(start, commands_of(moves));
    EXPECT_EQ(review.decisions, 4);
    ASSERT_FALSE(review.costliest.empty());
    const odds::Mistake& worst = review.costliest[0];
    EXPECT_EQ(written(worst.hand), "AS KH");
    EXPECT_EQ(worst.better.action, Action::Stay);
    EXPECT_EQ(worst.occasion, 1);
    EXPECT_DOUBLE_EQ(worst.cost, loss_by_last(start, "deal, hit"));
    EXPECT_GT(worst.cost, 0.1);
    EXPECT_DOUBLE_EQ(worst.clears_at_best, 1);
    EXPECT_LT(worst.clears_as_played, 0.9);

    // The table was cleared after all, which is luck: it made up for the odds and for the mistake.
    ASSERT_EQ(end.status().phase, RunPhase::CashOut);
    ASSERT_EQ(review.chart.size(), 2U);
    EXPECT_LE(review.chart[0].decisions, -worst.cost);
    EXPECT_GT(review.chart[1].luck, worst.cost);
    EXPECT_LT(review.chart[1].luck + review.chart[1].decisions, 1);
}

TEST(Review, FollowingTheCoachCostsNothing) {
    const jokerjack::Run start(content_with_targets({{150}}), fixed_rules("discards=0"), {"review"});
    auto run = start;
    std::vector<Command> commands;
    while (run.status().finished_tables.size() < 2 && run.status().phase != RunPhase::Lost) {
        Command command = run.round().in_play() ? Command{odds::advise(run.view())->best().move} : Deal{};
        if (run.status().phase == RunPhase::CashOut) command = Collect{};
        if (run.status().phase == RunPhase::Shop) command = NextTable{};
        run.apply(commands.emplace_back(command));
    }
    const odds::Review review = *odds::review(start, commands);
    EXPECT_GT(review.decisions, 2);
    EXPECT_EQ(review.best_moves, review.decisions);
    EXPECT_TRUE(review.costliest.empty());
    EXPECT_EQ(std::ssize(review.chart),
              std::ranges::count_if(commands, [](const Command& any) { return std::holds_alternative<Deal>(any); }));
    EXPECT_EQ(review.chart.back().decisions, 0);
}

TEST(Review, AForcedMoveIsNoDecision) {
    jokerjack::Run start(shipped().content(), fixed_rules("discards=0 max_cards=3"), {"review"});
    stack(start, "2 3 4", "10 9");
    EXPECT_EQ(odds::review(start, commands_of("deal, hit, stay"))->decisions, 1);
}

TEST(Progress, AReviewAndATablesEdgeEachRiseStepByStepToTheWhole) {
    const std::vector<Command> commands = commands_of("deal, hit, hit, stay");
    jokerjack::Run run(shipped().content(), fixed_rules(), {"review"});
    stack(run, "2 3 4 5", "10 9");
    const TableRules duel = rules_of("duel");
    const std::function<void(const odds::Progress&)> jobs[] = {
        [&](const odds::Progress& tell) { odds::review(run, commands, {}, tell); },
        [&](const odds::Progress& tell) { odds::review(stacked_table(duel, "2 9 3 9 2 4"), commands, {}, tell); },
        [&](const odds::Progress& tell) { odds::round_value(duel, 2, {}, tell); }};
    for (const auto& job : jobs) {
        std::vector<double> shares;
        job([&](double share) { shares.push_back(share); });
        ASSERT_GE(shares.size(), 3U);
        EXPECT_TRUE(std::ranges::is_sorted(shares));
        EXPECT_LT(shares.front(), 0.4);
        EXPECT_NEAR(shares.back(), 1, 1e-9);
    }
}

TEST(Review, GivesNothingOnceCancelled) {
    const std::vector<Command> commands = commands_of("deal, stay");
    const jokerjack::Run run(shipped().content(), fixed_rules(), {"review"});
    EXPECT_FALSE(odds::review(run, commands, stopped()));
    EXPECT_FALSE(odds::review(stacked_table(rules_of("duel"), "10 9 10 9"), commands, stopped()));
}

TEST(Review, ADifferenceWithinTheCoachsPrecisionCostsNothing) {
    const odds::Advice advice{.moves = {{.move = {Action::Stay}, .worth = 0.5, .clears = 0.5},
                                        {.move = {Action::Hit}, .worth = 0.495, .sampled = true},
                                        {.move = {Action::Double}, .worth = 0.494}}};
    EXPECT_EQ(odds::cost_of(advice, {Action::Stay}, Mode::Run), 0);
    EXPECT_EQ(odds::cost_of(advice, {Action::Hit}, Mode::Run), 0);
    EXPECT_NEAR(odds::cost_of(advice, {Action::Double}, Mode::Run), 0.006, 1e-12);
    EXPECT_NEAR(odds::cost_of(advice, {Action::Hit}, Mode::Classic), 0.005, 1e-12);
}

}  // namespace
}  // namespace jokerjack::test
