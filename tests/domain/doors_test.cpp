// The choice of tables, who deals at each, and changing the boss.

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

/// The second rulebook's cast, at tables that any hand clears.
std::shared_ptr<Content> easy_doors() {
    auto content = content_with_targets(std::vector<Points>(8, {10}), 2);
    content->endless_growth = content->endless_acceleration = one;
    content->high_tables->multiple = number("3");
    return content;
}

Run run_through(const std::shared_ptr<const Content>& content, int seed = 0, int stake = 1) {
    const TableRules rules = fixed_rules("wins_from=1 win_scores=999 starting_money=500 hands=20");
    return {content, rules, {std::to_string(seed)}, {}, {.stake = stake}};
}

/// Ends in the next shop, with no pack open.
void win_and_shop(Run& run) {
    while (run.status().phase == RunPhase::Table && !testing::Test::HasFailure()) play(run, "deal, stay");
    if (run.status().phase == RunPhase::Won) play(run, "endless");
    play(run, "collect");
    run.apply(SkipPack{});
}

TEST(Doors, ThereAreNoneBeforeTheFirstTableAndTwoBeforeEveryOther) {
    jokerjack::Run run = run_through(easy_doors());
    EXPECT_TRUE(run.view().doors.empty());
    EXPECT_EQ(run.table().door, Door::Usual);
    EXPECT_EQ(reason_of(run.check(NextTable{Door::High})), "not-in-shop");
    for (int table = 1; table < 26 && !HasFailure(); ++table) {
        win_and_shop(run);
        const RunView view = run.view();
        ASSERT_EQ(view.doors.size(), 2U);
        EXPECT_TRUE(view.doors[0].favour == nullptr && view.doors[1].favour != nullptr);
        EXPECT_GT(view.doors[1].target, view.doors[0].target);
        play(run, "next");
    }
}

TEST(Doors, TheFirstRulebookHasNoHighTableAndKeepsItsBoss) {
    const Sitting sitting = Sitting({.rules = "starting_money=500", .easy = true}).to_shop();
    EXPECT_EQ(sitting.verdict("next high"), "no-high-table");
    EXPECT_EQ(sitting.verdict("change-boss"), "no-other-boss");
}

TEST(Doors, TheOfferShownIsTheTablePlayedWhateverIsBought) {
    const auto content = easy_doors();
    for (int seed = 0; seed < 8; ++seed) {
        jokerjack::Run run = run_through(content, seed, 1 + seed);
        Random random({"doors"}, std::to_string(seed));
        for (int table = 1; table < 12 && !HasFailure(); ++table) {
            win_and_shop(run);
            for (const char* move : {"buy 1", "buy-perk", "reroll", "change-boss"}) {
                if (random.below(4) == 0) run.apply(command_of(move));
            }
            const TableOffer offer = run.view().doors[random.below(2)];
            ASSERT_TRUE(run.apply(NextTable{offer.door}).allowed());
            const RunView view = run.view();
            EXPECT_EQ((TableOffer{view.table.door, view.dealer, view.table.target, view.favour}), offer);
            EXPECT_LE(offer.dealer->first_ante, view.table.ante);
            if (view.table.stage == Stage::Boss) {
                EXPECT_EQ(offer.dealer, view.boss) << "behind either door";
            } else {
                EXPECT_EQ(offer.dealer->seat, offer.door == Door::High ? Seat::High : Seat::Usual);
            }
            if (offer.favour == nullptr) continue;
            EXPECT_LE(offer.favour->first_ante, view.table.ante);
            jokerjack::Run ahead = run;
            win_and_shop(ahead);
            EXPECT_EQ(ahead.status().favours.back(), offer.favour);
        }
    }
}

TEST(Doors, OneSeedMeetsTheSameDealersAndFavoursWhicheverItTakes) {
    const auto content = easy_doors();
    jokerjack::Run bold = run_through(content);
    jokerjack::Run meek = bold;
    for (int table = 1; table < 9; ++table) {
        win_and_shop(bold);
        win_and_shop(meek);
        for (std::size_t door = 0; door < 2; ++door) {
            EXPECT_EQ(bold.view().doors[door].dealer, meek.view().doors[door].dealer);
            EXPECT_EQ(bold.view().doors[door].favour, meek.view().doors[door].favour);
        }
        play(bold, "next high");
        play(meek, "next");
    }
}

TEST(Doors, TheMultipleRisesWithEachHighTableAndOnlyThen) {
    const auto content = easy_doors();
    content->ante_targets.assign(8, {1000});
    jokerjack::Run run = run_through(content);
    win_and_shop(run);
    EXPECT_EQ(high_multiple(*content, run.status()), number("3"));
    for (const Door door : {Door::Usual, Door::High, Door::Usual, Door::High, Door::High}) {
        const RunView view = run.view();
        const Decimal multiple = high_multiple(*content, view);
        EXPECT_NEAR(view.doors[1].target.to_double() / (view.doors[0].target * multiple).to_double(), 1,
                    target_rounding);
        run.apply(NextTable{door});
        win_and_shop(run);
        const Decimal next = high_multiple(*content, run.status());
        EXPECT_TRUE(door == Door::High ? next > multiple : next == multiple);
    }
}

TEST(Doors, MissingAHighTableEndsTheRunThoughTheUsualTargetWasMet) {
    const auto dear = [](Content& content) { content.high_tables->multiple = number("1000"); };
    Sitting sitting = Sitting({.rules = "hands=1", .easy = true, .rulebook = 2, .change = dear}).to_shop();
    EXPECT_EQ(Sitting(sitting).then("next").hand("10S 9H").view().phase, RunPhase::CashOut);
    EXPECT_EQ(sitting.then("next high").hand("10S 9H").view().phase, RunPhase::Lost);
    EXPECT_EQ(sitting.view().finished_tables.back().door, Door::High);
    EXPECT_TRUE(sitting.view().favours.empty());
}

TEST(Finales, ComeAtEveryEighthAnteAndOnlyThereEvenIfTheBossIsChanged) {
    const auto content = easy_doors();
    EXPECT_EQ(std::ranges::count(content->bosses, Seat::Finale, &DealerSpec::seat), 4);
    for (int seed = 0; seed < 3; ++seed) {
        jokerjack::Run run = run_through(content, seed);
        while (run.table().ante <= 17 && !HasFailure()) {
            win_and_shop(run);
            if (seed > 0) play(run, "change-boss");
            EXPECT_EQ(run.status().boss->seat, run.table().ante % 8 == 0 ? Seat::Finale : Seat::Boss);
            EXPECT_LE(run.status().boss->first_ante, run.table().ante);
            play(run, "next");
        }
    }
}

TEST(ChangingTheBoss, CostsItsPriceOnceInAShopAndBringsAnotherWithItsOwnTarget) {
    const auto content = easy_doors();
    content->economy.boss_price = Dollars{13};
    content->bosses = {{"plain"}, {*find_by_id(content->bosses, "tycoon")}};
    content->bosses[1].first_ante = 1;
    jokerjack::Run run = run_through(content);
    win_and_shop(run);
    const DealerSpec* first = run.status().boss;
    const Dollars money = run.status().money;
    EXPECT_NE(only<BossChanged>(play(run, "change-boss")).at(0).boss, first);
    EXPECT_EQ(run.status().money, money - Dollars{13});
    EXPECT_EQ(reason_of(run.check(ChangeBoss{})), "no-other-boss");

    play(run, "next");
    EXPECT_EQ(reason_of(run.check(ChangeBoss{})), "not-in-shop");
    win_and_shop(run);
    const Points target = run.table().target;
    play(run, "change-boss");
    EXPECT_NE(run.table().target, target);
    play(run, "next");
    EXPECT_EQ(run.dealer(), first);
}

TEST(ChangingTheBoss, NeedsTheMoneyAndAnotherBoss) {
    const auto dear = [](Content& content) { content.economy.boss_price = Dollars{100}; };
    const auto verdict = [&](const char* rules) {
        return Sitting({.rules = rules, .easy = true, .rulebook = 2, .change = dear}).to_shop().verdict("change-boss");
    };
    EXPECT_EQ(verdict("starting_money=0"), "not-enough-money");
    EXPECT_EQ(verdict("starting_money=500"), "no-other-boss") << "a sitting has one boss";
}

}  // namespace
}  // namespace jokerjack::test
