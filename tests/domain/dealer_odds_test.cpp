#include <cmath>
#include <map>

#include "jokerjack/domain/run/forecast.hpp"
#include "support/playout.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

/// How often the dealer ended on one total, and how often the odds said.
struct EndingCount {
    double seen = 0;
    double foretold = 0;
    double variance = 0;
};

/// A table of twenty hands goes through the dealer's deck, so refills are counted too.
void count_endings(Run run, std::map<int, EndingCount>& counts) {
    while (run.apply(Deal{}).allowed()) {
        const DealerOdds odds = dealer_odds(run.round().view());
        ASSERT_TRUE(run.apply(Move{Action::Stay}).allowed());
        const int total = std::min(run.round().dealer_total().value, run.round().rules().dealer_limit + 1);
        bool was_possible = false;
        for (const auto& [ending, chance] : odds) {
            counts[ending.value].foretold += chance;
            counts[ending.value].variance += chance * (1 - chance);
            was_possible = was_possible || ending.value == total;
        }
        ASSERT_TRUE(was_possible) << written(run.round().dealer_cards());
        ++counts[total].seen;
    }
}

TEST(DealerOdds, MatchWhatIsDealtUnderAnyOptions) {
    const auto content = content_with_targets({{1'000'000'000'000}});
    Random random({"dealer"}, "options");
    for (int number = 0; number < 8; ++number) {
        TableRules rules = with_random_options(fixed_rules(), random, 2);
        // With these the dealer plays out every hand.
        rules.hands = 20;
        rules.wins_from = rules.cards_to_win = 0;
        rules.on_21 = TwentyOneRule::Ordinary;
        std::map<int, EndingCount> counts;
        for (int table = 0; table < repeats(50); ++table)
            count_endings({content, rules, {std::to_string(number) + " " + std::to_string(table)}}, counts);
        for (const auto& [total, count] : counts)
            EXPECT_NEAR(count.seen, count.foretold, 1 + 4 * std::sqrt(std::abs(count.variance)))
                << number << ": " << total;
    }
}

}  // namespace
}  // namespace jokerjack::test
