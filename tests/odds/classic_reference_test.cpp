// Figures found by other solvers: Eric Farmer's for Casino, and a separate recursion for Thirty and Duel.

#include "classic_support.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::test::classic {
namespace {

TEST(ClassicReference, CasinoRounds) {
    const std::pair<const char*, double> rounds[] = {
        {"decks=1 hit_soft_17=false double_after_split=false max_hands=1 surrender=false", -0.003334915963},
        {"decks=6 hit_soft_17=false double_after_split=false max_hands=1 surrender=false", -0.009714135752},
        {"decks=6 hit_soft_17=true double_after_split=false max_hands=1 surrender=true", -0.010859522124},
        {"decks=6 hit_soft_17=false double_after_split=true max_hands=2 surrender=false", -0.004568862973},
        {"decks=1 hit_soft_17=false double_after_split=true max_hands=4 surrender=false", 0.001819343061},
        {"decks=6 hit_soft_17=false double_after_split=true max_hands=4 surrender=false", -0.004028702361},
        {"decks=6 hit_soft_17=false double_after_split=true max_hands=4 surrender=true", -0.003302680373},
        {"decks=6 hit_soft_17=true double_after_split=true max_hands=4 surrender=false", -0.006153891229},
    };
    for (const auto& [settings, value] : rounds) {
        const TableRules rules = rules_of("casino", settings);
        EXPECT_NEAR(*odds::round_value(rules), value, 1e-9) << settings;
        EXPECT_TRUE(odds::round_value_is_exact(rules));
    }
}

TEST(ClassicReference, ThirtyAndDuel) {
    EXPECT_NEAR(*odds::round_value(rules_of("thirty")), 0.020042847, 1e-9);
    EXPECT_NEAR(*odds::round_value(rules_of("duel")), -0.029443423, 1e-9);
}

TEST(ClassicReference, CasinoDecisions) {
    struct Decision {
        const char* settings;
        const char* dealt;
        const char* moves;
        double stay;
        double hit;
        std::optional<double> doubled;
    };
    const Decision decisions[] = {
        {"decks=1 hit_soft_17=false", "10 4 2 9", "", -0.211838882410, -0.193955439350, -0.387910878699},
        {"decks=1 hit_soft_17=false", "9 4 3 9", "", -0.191249133500, -0.225500142483, -0.451000284965},
        {"decks=1 hit_soft_17=false", "7 10 7 9", "", -0.509739350541, -0.514818210092, -1.034723820806},
        {"decks=1 hit_soft_17=false", "4 10 5 9 7", "hit", -0.532972533162, -0.579650519341, {}},
        {"decks=1 hit_soft_17=false", "6 A 5 9", "decline", -0.634013096095, 0.172946404070, 0.240259127183},
        {"decks=1 hit_soft_17=false", "A A 7 9", "decline", -0.101014601648, -0.108385604522, -0.357778420089},
        {"decks=6 hit_soft_17=true", "10 4 2 9", "", -0.205906109130, -0.210664313378, -0.421328626756},
        {"decks=6 hit_soft_17=true", "10 10 6 9", "", -0.540954439019, -0.534675562453, -1.069351124905},
        {"decks=6 hit_soft_17=true", "4 10 5 9 7", "hit", -0.539167040081, -0.545943185618, {}},
        {"decks=6 hit_soft_17=true", "6 A 5 9", "decline", -0.595077853501, 0.108668478321, 0.124006747750},
        {"decks=6 hit_soft_17=true", "A 6 8 9", "", 0.452220357695, 0.231044631515, 0.462089263030},
    };
    for (const Decision& decision : decisions) {
        SCOPED_TRACE(decision.dealt);
        const ClassicTable table =
            classic_position(rules_of("casino", decision.settings), decision.dealt, decision.moves);
        const odds::Advice advice = *odds::advise(table.view());
        const odds::MoveValue* doubled = advice.find({Action::Double});
        EXPECT_NEAR(advice.find({Action::Stay})->expected, decision.stay, 1e-9);
        EXPECT_NEAR(advice.find({Action::Hit})->expected, decision.hit, 1e-9);
        EXPECT_NEAR(doubled != nullptr ? doubled->expected : 9.0, decision.doubled.value_or(9.0), 1e-9);
        EXPECT_NEAR(advice.bust, bust_chance(table.view().round), 1e-12);
    }
}

/// A letter for each column; in lower case, the move falls back on staying.
std::string chart_letters(const std::vector<odds::ChartRow>& rows, int total) {
    std::string letters;
    for (const odds::ChartCell cell : std::ranges::find(rows, total, &odds::ChartRow::total)->by_dealer) {
        letters += std::string_view(cell.otherwise == Action::Stay ? "hsdpr" : "HSDPR").at(index_of(cell.action));
    }
    return letters;
}

TEST(ClassicReference, TheChartIsTheWellKnownOne) {
    const odds::StrategyChart chart = *odds::strategy_chart(rules_of("casino"));
    EXPECT_EQ(chart.columns, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    EXPECT_FALSE(chart.columns_are_totals);
    EXPECT_EQ((std::array{chart.hard.size(), chart.soft.size(), chart.pairs.size()}),
              (std::array<std::size_t, 3>{17, 9, 10}));
    const std::tuple<const std::vector<odds::ChartRow>*, int, const char*> rows[] = {
        {&chart.hard, 9, "HHDDDDHHHH"},  {&chart.hard, 11, "HDDDDDDDDD"}, {&chart.hard, 12, "HHHsssHHHH"},
        {&chart.hard, 15, "HsssssHHHR"}, {&chart.hard, 16, "RsssssHHRR"}, {&chart.hard, 17, "ssssssssss"},
        {&chart.soft, 13, "HHHHDDHHHH"}, {&chart.soft, 18, "HsddddssHH"}, {&chart.pairs, 1, "PPPPPPPPPP"},
        {&chart.pairs, 4, "HHHHPPHHHH"}, {&chart.pairs, 9, "spppppspps"}, {&chart.pairs, 10, "ssssssssss"},
    };
    for (const auto& [section, total, letters] : rows) EXPECT_EQ(chart_letters(*section, total), letters) << total;
}

TEST(ClassicChart, FacesTheDealersTotalWhereBothCardsShow) {
    const odds::StrategyChart chart = *odds::strategy_chart(rules_of("thirty", "suits=2"));
    EXPECT_TRUE(chart.columns_are_totals);
    EXPECT_EQ(chart.columns.front(), 2);
    EXPECT_EQ(chart.columns.back(), 21);
    EXPECT_TRUE(chart.soft.empty() && chart.pairs.empty());
    // From 17 the dealer stays, so a hand that is behind can only hit.
    EXPECT_TRUE(chart_letters(chart.hard, 19).ends_with("sssHH"));
    for (const odds::ChartRow& row : chart.hard) EXPECT_EQ(row.by_dealer.size(), chart.columns.size());
}

TEST(ClassicRoundValue, IsTheSameOnAnyNumberOfThreads) {
    for (const TableRules& rules : {rules_of("duel"), rules_of("thirty", "suits=2 dealer_stays_on=12")}) {
        EXPECT_EQ(odds::round_value(rules, 3), odds::round_value(rules, 1));
    }
}

TEST(ClassicRoundValue, OwnsUpToAnEstimate) {
    for (const char* settings : {"split_unlike=true", "dealer_draws_on_hit=true", "decks=1 ranks=10 suits=2"}) {
        EXPECT_FALSE(odds::round_value_is_exact(rules_of("casino", settings))) << settings;
        EXPECT_TRUE(odds::round_value_is_exact(rules_of("casino", std::string(settings) + " max_hands=1")));
    }
}

}  // namespace
}  // namespace jokerjack::test::classic
