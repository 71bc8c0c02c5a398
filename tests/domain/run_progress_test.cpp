// From table to table in a Joker Run: targets, pay and the shop.

#include <set>

#include "sitting.hpp"
#include "support/pinned.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

Run in_shop(std::string_view settings, std::string_view jokers = "", const Seed& seed = {"shop"}) {
    Run run(pinned().content(), fixed_rules(settings), seed, jokers_of(jokers, *pinned().content()));
    win_with_sevens(run);
    play(run, "collect");
    return run;
}

TEST(RunProgress, ARunStartsAsTheRulesSay) {
    const RunView view = jokerjack::Run(pinned().content(), fixed_rules(), {}).view();
    EXPECT_EQ(view.money.value, 4);
    EXPECT_EQ(view.hands_left, 5);
    EXPECT_EQ(view.discards_left, 3);
    EXPECT_TRUE(view.jokers.empty());
    EXPECT_EQ(view.table, (TableRecord{1, Stage::Small, {150}, {0}}));
    EXPECT_NE(view.boss, nullptr);
}

TEST(RunProgress, ClearingThreeTablesInEveryAnteWinsAndPlayMayGoOn) {
    const TableRules rules = fixed_rules("win_scores=1000");
    jokerjack::Run run(pinned().content(), rules, {"win"});
    for (const std::int64_t base : {150, 450, 1200, 2400, 4800}) {
        for (const std::int64_t halves : {2, 3, 4}) {
            EXPECT_EQ(run.table().target.value, base * halves / 2);
            EXPECT_EQ(run.view().boss_at_table() != nullptr, halves == 4);
            EXPECT_EQ(run.view().round.cards_left[Side::Player], 52U);
            const bool wins = base == 1200 && halves == 4;
            EXPECT_EQ(only<RunEnded>(win_with_sevens(run)).size(), wins ? 1U : 0U);
            EXPECT_EQ(run.status().pay.at(0).amount.value, halves + 1);
            if (wins) {
                EXPECT_EQ(reason_of(run.check(Deal{})), "run-over");
                EXPECT_EQ(run.legal_commands(), std::vector<Command>{GoEndless{}});
                play(run, "endless");
            }
            play(run, "collect, next");
        }
    }
    EXPECT_TRUE(run.status().endless && restored(run) == run);
    EXPECT_EQ(pinned().content()->target(200, Stage::Boss).value, score_limit);
}

TEST(RunProgress, OpeningTargetsReplaceThoseOfTheFirstTablesAlone) {
    const auto content = content_with_targets({{100}, {1000}});
    content->opening_targets = {{50}, {70}};
    EXPECT_EQ(content->target(1, Stage::Small), Points{50});
    EXPECT_EQ(content->target(1, Stage::Big), Points{70});
    EXPECT_EQ(content->target(1, Stage::Big, fixed_rules("target_percent=200")), Points{140});
    EXPECT_EQ(content->target(1, Stage::Boss), Points{100} * content->stages[Stage::Boss].target_factor);
    EXPECT_EQ(content->target(2, Stage::Small), Points{1000});
}

TEST(RunProgress, EndlessPlayEndsOnlyByLosing) {
    const auto content = content_with_boss("veil", {1});
    content->endless_growth = number("1000000");
    jokerjack::Run run(content, fixed_rules("hands=1"), {});
    for (clear_table(run); run.status().phase == RunPhase::CashOut; clear_table(run)) play(run, "collect, next");
    play(run, "endless, collect, next, deal, stay");
    EXPECT_EQ(run.status().phase, RunPhase::Lost);
    EXPECT_TRUE(run.status().endless && run.legal_commands().empty());
}

TEST(RunProgress, ABossIsKnownAllAnteButBendsOnlyItsOwnTable) {
    const auto content = content_with_boss("marshal", {1});
    jokerjack::Run run(content, fixed_rules(), {});
    for (const Stage stage : all<Stage>()) {
        EXPECT_EQ(run.status().boss->id, "marshal");
        EXPECT_EQ(run.round().rules() == fixed_rules(), stage != Stage::Boss);
        clear_table(run);
        play(run, "collect");
        EXPECT_EQ(run.round().rules(), fixed_rules());
        play(run, "next");
    }
}

TEST(RunProgress, ReachingTheTargetExactlyClearsAndMissingItEndsTheRun) {
    for (const std::int64_t target : {116, 117}) {
        jokerjack::Run run(content_with_targets({{target}}), fixed_rules("hands=1"), {});
        stack(run, "10S 9H", "10 7");
        EXPECT_EQ(only<RunEnded>(play(run, "deal, stay")).size(), target == 116 ? 0U : 1U);
        EXPECT_EQ(run.status().phase, target == 116 ? RunPhase::CashOut : RunPhase::Lost);
        EXPECT_EQ(run.legal_commands().empty(), target == 117);
    }
}

TEST(RunProgress, ATablePaysOnceForItselfUnusedHandsAndInterest) {
    const std::pair<int, int> interest_on[] = {{4, 0}, {5, 1}, {24, 4}, {25, 5}, {100, 5}};
    for (const auto& [held, interest] : interest_on) {
        const auto run = in_shop("starting_money=" + std::to_string(held));
        EXPECT_EQ(run.status().money.value, held + 3 + 4 + interest);
        EXPECT_EQ(reason_of(run.check(Collect{})), "not-now");
    }
}

TEST(RunProgress, AJokerThatBuildsKeepsItsGainForTheRun) {
    auto run = in_shop("", "apprentice");
    play(run, "next");
    stack(run, "10S 9H", "10 7");
    play(run, "deal, stay");
    EXPECT_EQ(run.table().score.value, 29 * (2 + 2) * 2);
}

TEST(Shop, ABoughtJokerIsPaidForAndGoesRightmost) {
    auto run = in_shop("starting_money=100", "encore");
    const JokerSpec* offer = Shelves(run.status().shop).offers[1];
    EXPECT_EQ(reason_of(run.apply(Buy{1})), "allowed");
    EXPECT_EQ(run.status().money.value, 112 - offer->price.value);
    EXPECT_EQ(run.status().jokers[1].spec, offer);
    EXPECT_EQ(reason_of(run.check(Buy{1})), "nothing-on-offer");
    EXPECT_EQ(reason_of(run.check(Buy{3})), "nothing-on-offer");
    play(run, "next");
    EXPECT_EQ(reason_of(run.check(Buy{0})), "not-in-shop");
}

TEST(Shop, FiveSlotsAreAllThereIs) {
    auto run = in_shop("starting_money=100", "encore gravedigger bullseye apprentice jeweller");
    EXPECT_EQ(reason_of(run.check(Buy{0})), "no-free-slot");
    play(run, "sell 3");
    EXPECT_EQ(run.status().money.value, 112 + 3) << "half of $6";
    EXPECT_EQ(reason_of(run.check(Buy{0})), "allowed");
    EXPECT_EQ(JokerSpec{.price = {5}}.sale_price().value, 2);
    EXPECT_EQ(JokerSpec{.price = {1}}.sale_price().value, 1);
}

TEST(Shop, ALessonRaisesItsRankingOnce) {
    auto run = in_shop("");
    const Ranking taught = Shelves(run.status().shop).lesson.value();
    EXPECT_EQ(reason_of(run.apply(Buy{0, Shelf::Lesson})), "allowed");
    Lessons expected;
    expected[taught] = 1;
    EXPECT_EQ(run.status().lessons, expected);
    EXPECT_EQ(run.status().money.value, 11 - 3);
    EXPECT_EQ(reason_of(run.check(Buy{0, Shelf::Lesson})), "nothing-on-offer");
}

TEST(Shop, RerollsCostMoreEachTimeInOneShop) {
    auto run = in_shop("");
    for (const int money : {11 - 4, 11 - 4 - 5}) {
        const Shop before = run.status().shop;
        EXPECT_EQ(reason_of(run.apply(Reroll{})), "allowed");
        EXPECT_EQ(run.status().money.value, money);
        EXPECT_NE(Shelves(run.status().shop).offers, Shelves(before).offers);
    }
    for (const Command& command : {Command{Reroll{}}, Command{Buy{0, Shelf::Lesson}}, Command{Buy{0}}}) {
        EXPECT_EQ(reason_of(run.check(command)), "not-enough-money");
    }
    play(run, "next");
    win_with_sevens(run);
    play(run, "collect");
    EXPECT_EQ(run.status().shop.reroll_price.value, 4);
}

TEST(Shop, OffersFollowTheRaritiesAndNeverRepeatOrShowWhatIsOwned) {
    Content content = *shipped().content();
    content.economy = pinned().content()->economy;
    const TableRules rules = fixed_rules();
    const Jokers owned = jokers_of("encore bullseye monarch", content);
    Random random({"rarities"}, "test");
    EnumMap<Rarity, int> offered;
    for (int i = 0; i < 2000; ++i) {
        Shop shop;
        shop.stock({content, rules, owned, RunSetup::everything_unlocked}, random);
        const Shelves shelves(shop);
        std::set<const JokerSpec*> distinct(shelves.offers.begin(), shelves.offers.end());
        for (const Joker& joker : owned) distinct.insert(joker.spec);
        ASSERT_EQ(distinct.size(), 6U);
        for (const JokerSpec* offer : shelves.offers) ++offered[offer->rarity];
    }
    EXPECT_NEAR(offered[Rarity::Common], 4200, 150);
    EXPECT_NEAR(offered[Rarity::Uncommon], 1500, 150);
    EXPECT_NEAR(offered[Rarity::Rare], 300, 70);
}

TEST(Shop, AnotherRarityStandsInAndAnEmptyPoolLeavesGaps) {
    Content content = *pinned().content();
    content.jokers = {{"a", Rarity::Rare}, {"b", Rarity::Rare}, {"c", Rarity::Rare}};
    Random random;
    Shop shop;
    const TableRules rules = fixed_rules();
    shop.stock({content, rules, {}}, random);
    EXPECT_EQ(std::ranges::count(Shelves(shop).offers, nullptr), 0);
    shop.stock({content, rules, jokers_of("a b", content)}, random);
    EXPECT_EQ(std::ranges::count(Shelves(shop).offers, nullptr), 2);
}

TEST(Shop, OneSeedGivesOneShopAndOneShuffleHoweverThePlayWent) {
    auto direct = in_shop("");
    jokerjack::Run winding(pinned().content(), fixed_rules(), {"shop"});
    stack(winding, "10S 2H 3D 4C", "10 7");
    play(winding, "deal, hit, discard 1, hit, stay");
    win_with_sevens(winding);
    play(winding, "collect");
    EXPECT_EQ(winding.status().shop, direct.status().shop);
    EXPECT_NE(in_shop("", "", {"another"}).status().shop, direct.status().shop);

    winding.apply(Reroll{});
    play(winding, "next, deal");
    play(direct, "next, deal");
    EXPECT_EQ(winding.round(), direct.round());
}

}  // namespace
}  // namespace jokerjack::test
