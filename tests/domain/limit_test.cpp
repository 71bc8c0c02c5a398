// Scores and targets at their limit of 1e30.

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

/// Every hand wins, and its mult is multiplied by 999,999 so many times.
Run run_with_a_giant(std::size_t times, std::string_view settings = "", int stake = 1) {
    const auto content = std::make_shared<Content>(*shipped().under(1).content());
    content->bosses = {{.id = "idle", .first_ante = 1}};
    const Clause clause{.trigger = Trigger::Hand, .operation = Operation::TimesMult, .amount = number("999999")};
    content->jokers.push_back({.id = "giant", .clauses = std::vector(times, clause)});
    return {content,
            fixed_rules("wins_from=1 " + std::string(settings)),
            {"giant"},
            jokers_of("giant", *content),
            {.stake = stake}};
}

/// Stays on every hand and buys nothing, to the end of the run or of ante 200.
void play_endless(Run& run) {
    while (run.status().phase != RunPhase::Lost && run.table().ante <= 200) {
        for (const char* move : {"deal", "stay", "endless", "collect", "next"}) run.apply(command_of(move));
    }
}

TEST(TheLimit, AScoreBelowItIsExactAndIsStoredSo) {
    auto run = run_with_a_giant(4);
    stack(run, "KS 7H", "10 7");
    play(run, "deal, stay");
    constexpr Wide factor = 999'999;
    const Wide score = factor * factor * factor * factor * 27 * 2 * 2;
    const jokerjack::Run saved = restored(run);
    EXPECT_EQ(saved.table().score.value, score);
    EXPECT_EQ(saved.status().best_hand.value().score.value, score);
    EXPECT_EQ(saved.status().finished_tables.at(0).score.value, score);
}

TEST(TheLimit, AScorePastItClearsEveryTargetBelowItAndATargetPastItEndsTheRun) {
    const auto stakes = static_cast<int>(shipped().under(1).content()->stakes.size());
    for (const auto& [settings, stake] : {std::pair("", 1), std::pair("", stakes), std::pair("target_percent=10", 1),
                                          std::pair("target_percent=1000 target_growth_percent=100", 1)}) {
        SCOPED_TRACE(settings);
        auto run = run_with_a_giant(7, settings, stake);
        play_endless(run);
        ASSERT_EQ(run.status().phase, RunPhase::Lost);
        EXPECT_EQ(run.table().target.value, score_limit);
        const std::vector<TableRecord>& tables = run.status().finished_tables;
        for (const TableRecord& table : std::span(tables).first(tables.size() - 1)) {
            EXPECT_EQ(table.score.value, score_limit);
            EXPECT_LT(table.target.value, score_limit);
        }
        EXPECT_TRUE(restored(run) == run);
    }
}

TEST(TheLimit, AScoreBeyondSixtyFourBitsStillLosesToAHigherTarget) {
    auto run = run_with_a_giant(3);
    play_endless(run);
    EXPECT_EQ(run.status().phase, RunPhase::Lost);
    EXPECT_GT(run.table().score.value, number_limit);
    EXPECT_LT(run.table().score.value, run.table().target.value);
    EXPECT_TRUE(restored(run) == run);
}

}  // namespace
}  // namespace jokerjack::test
