// Every preview against the score that follows it in the real run.

#include "jokerjack/domain/run/forecast.hpp"

#include "sitting.hpp"
#include "support/playout.hpp"

namespace jokerjack::test {
namespace {

/// How often each kind of promise was put to the test.
struct PreviewsChecked {
    int exact = 0;
    int as_assumed = 0;
    int ranges = 0;
};

/// Whether the dealer or a chance may have added what the least of a preview does not count on.
bool may_be_more(const RunView& view, Total dealer) {
    const Interests minds = view.scoring_context().summary.minds;
    const bool bust_matters = minds.contains(Interest::DealerBust) || view.round.rules.dealer_bust_bonus != Decimal{};
    return minds.contains(Interest::DealerTotal) || minds.contains(Interest::Chance) || (bust_matters && dealer.bust);
}

void expect_preview_kept(Run run, PreviewsChecked& checked) {
    const RunView view = run.view();
    const Forecast prospects = forecast(view);
    double chances = 0;
    for (const std::optional<Prospect>& prospect : prospects.values) chances += prospect ? prospect->chance : 0;
    EXPECT_NEAR(chances, 1, 1e-9);

    Events events;
    while (run.round().in_play()) ASSERT_TRUE(run.apply(Move{Action::Stay}, events).allowed());
    const std::size_t active = view.round.active;
    const Hands& hands = run.round().hands();
    SCOPED_TRACE(written(hands[active].cards) + ", hand " + std::to_string(active + 1));
    const std::optional<Prospect>& prospect = prospects[hands[active].result.value().outcome];
    ASSERT_TRUE(prospect.has_value());
    ASSERT_EQ(prospect->earlier.size(), active);
    EXPECT_EQ(only<HandRanked>(events).at(active).ranking, prospect->scored.ranked.ranking);

    bool as_assumed = !may_be_more(view, run.round().dealer_total());
    for (std::size_t half = 0; half < active; ++half)
        as_assumed = as_assumed && hands[half].result.value().outcome == prospect->earlier[half];
    const Wide score = only<HandScored>(events).at(active).score.value;
    const Wide least = prospect->scored.score.value;
    EXPECT_GE(score, least);
    EXPECT_LE(score, as_assumed ? least : prospect->most.value);
    ++(least == prospect->most.value ? checked.exact : as_assumed ? checked.as_assumed : checked.ranges);
}

/// Plays a table at random, with many splits.
void expect_previews_kept(Run run, Random& random, PreviewsChecked& checked) {
    for (int step = 0; step < 40 && run.status().phase == RunPhase::Table && !testing::Test::HasFailure(); ++step) {
        if (run.round().in_play()) expect_preview_kept(run, checked);
        const Move split{Action::Split};
        const bool splits = run.check(split).allowed() && random.below(2) == 0;
        run.apply(splits ? split : random_command(run, random));
    }
}

constexpr std::string_view splitting = "hands=20 split_unlike=true max_hands=3";

class Previews : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Rulebook, Previews, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(Previews, EqualTheScoreWithEachJokerDealerAndBoss) {
    // The apprentice grows with a win, so it makes each half depend on those before it.
    const Content& content = *shipped(GetParam()).content();
    std::vector<Setting> settings;
    for (const JokerSpec& joker : content.jokers) {
        settings.push_back({.jokers = joker.id});
        if (joker.id != "apprentice") settings.push_back({.jokers = "apprentice " + joker.id + " lighthouse"});
    }
    for (const DealerSpec& boss : content.bosses)
        settings.push_back({.jokers = "lighthouse apprentice", .boss = boss.id});
    for (const DealerSpec& dealer : content.dealers)
        settings.push_back({.jokers = "lighthouse apprentice", .dealer = dealer.id});

    Random random({"previews"}, "moves");
    PreviewsChecked checked;
    for (std::size_t i = 0; i < settings.size(); i += sanitized ? 7 : 1) {
        SCOPED_TRACE(settings[i].jokers + " " + settings[i].boss);
        settings[i].rules = splitting;
        settings[i].rulebook = GetParam();
        expect_previews_kept(Sitting(settings[i]).run, random, checked);
    }
    EXPECT_TRUE(checked.exact > 0 && checked.as_assumed > 0 && checked.ranges > 0);
}

TEST_P(Previews, EqualTheScoreUnderAnyOptions) {
    Random random({"previews"}, "options");
    PreviewsChecked checked;
    const auto content = content_with_targets({{1'000'000'000'000}}, GetParam());
    for (int number = 0; number < repeats(100); ++number) {
        SCOPED_TRACE(number);
        expect_previews_kept(random_run(4 * number + 3, content, fixed_rules(splitting)), random, checked);
    }
    EXPECT_GT(checked.exact, 0);
}

// The best case is neither that every chance comes up nor that none does: the miner's pay would stop the busker.
TEST(PreviewsOfChances, HoldTheScoreWhereOneGoodChanceSpoilsAnother) {
    PreviewsChecked checked;
    for (int seed = 0; seed < 40; ++seed) {
        Sitting sitting({.jokers = "miner busker roulette",
                         .rules = "starting_money=9",
                         .rulebook = 2,
                         .seed = std::to_string(seed)});
        expect_preview_kept(sitting.deal("10D 9H").run, checked);
    }
    EXPECT_EQ(checked.ranges, 40);
}

}  // namespace
}  // namespace jokerjack::test
