#include "jokerjack/game/debrief.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

using game::Shortcoming;

JokerSpec joker_that(const char* id, Operation operation, Trigger trigger = Trigger::Hand) {
    return {.id = id, .clauses = {{.trigger = trigger, .operation = operation, .amount = Decimal::whole(2)}}};
}

/// It begins as a run lost in ante 3 with nothing to find fault with. Each test spoils one thing.
class Debriefing : public testing::Test {
protected:
    Debriefing() {
        run.table = {.ante = 3, .stage = Stage::Big, .target = Points{2000}, .score = Points{760}};
        run.money = Dollars{3};
        run.discards_left = 0;
        run.round.rules.joker_slots = 2;
        hold({&adder, &multiplier});
        run.lessons[Ranking::Pair] = 1;
        play(3, Ranking::Pair);
    }

    void hold(std::initializer_list<const JokerSpec*> specs) {
        run.jokers = {};
        for (const JokerSpec* spec : specs) run.jokers.push_back({spec});
    }
    void play(int times, Ranking ranking, Outcome outcome = Outcome::Win) {
        const Points score{outcome == Outcome::Bust ? 0 : 100};
        hands.insert(hands.end(), static_cast<std::size_t>(times), {run.table, {{}, ranking, score}, {}, {outcome}});
    }
    [[nodiscard]] game::Debrief told() const { return game::debrief(run, hands, words); }
    [[nodiscard]] std::string facts() const {
        std::string all_told;
        for (const game::Takeaway& each : told().takeaways) {
            if (each.shortcoming != Shortcoming::NoneFound)
                all_told += (all_told.empty() ? "" : " ") + each.fact.plain();
        }
        return all_told;
    }

    game::Wording words{shipped().catalogs()[storage::Language::English]};
    JokerSpec adder = joker_that("encore", Operation::AddMult);
    JokerSpec multiplier = joker_that("lighthouse", Operation::TimesMult);
    RunView run = jokerjack::Run(shipped().content(), rules_of("run"), {"debrief"}).view();
    std::vector<storage::PlayedHand> hands;
};

TEST_F(Debriefing, ARunWithNoFaultIsToldTheGapAndIsNotBlamed) {
    EXPECT_EQ(told().shortfall.plain(), "1,240 short");
    ASSERT_EQ(told().takeaways.size(), 1U);
    EXPECT_EQ(told().takeaways[0].shortcoming, Shortcoming::NoneFound);
}

TEST_F(Debriefing, MoneySlotsAndDiscardsAreCounted) {
    run.money = Dollars{27};
    run.round.rules.joker_slots = 5;
    run.discards_left = 1;
    EXPECT_EQ(facts(), "3 of your 5 joker slots stood empty. You still held $27. You had 1 discard left.");
}

TEST_F(Debriefing, APhantomFillsNoSlot) {
    run.jokers[0].finish = Finish::Phantom;
    EXPECT_EQ(facts(), "1 of your 2 joker slots stood empty.");
}

TEST_F(Debriefing, TheFirstTableIsNotBlamedForWhatOnlyAShopSells) {
    run.table.ante = 1;
    run.table.stage = Stage::Small;
    run.money = Dollars{50};
    hold({});
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, AMultiplierLeftOfAnAdderIsNamedWithIt) {
    hold({&multiplier, &adder});
    EXPECT_EQ(facts(), "Lighthouse stood left of Encore.");
}

TEST_F(Debriefing, OrderIsNotBlamedWhereItMadeNoDifferenceOrHadOtherReasons) {
    const JokerSpec on_cards = joker_that("encore", Operation::AddMult, Trigger::Card);
    hold({&multiplier, &on_cards});
    EXPECT_EQ(facts(), "");
    const JokerSpec copier = joker_that("apprentice", Operation::CopyFirst);
    hold({&multiplier, &adder, &copier});
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, NoMultiplierMattersOnlyOnceTheTargetsHaveGrown) {
    hold({&adder, &adder});
    EXPECT_EQ(facts(), "None of your jokers multiplied.");
    run.table.ante = 2;
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, AFinishThatMultipliesIsAMultiplier) {
    run.content = shipped(2).content();
    hold({&adder, &adder});
    run.jokers[1].finish = Finish::Gilt;
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, TricksAndTheBossAreNamed) {
    const TrickSpec& trick = run.content->tricks.front();
    run.tricks.push_back(&trick);
    run.table.stage = Stage::Boss;
    run.dealer = run.boss;
    EXPECT_TRUE(says(facts(), "You never used " + words.name(trick).plain()));
    EXPECT_TRUE(says(told().takeaways.back().advice.plain(), words.describe(*run.boss).plain()));
    EXPECT_EQ(told().opponent.plain(), "Against " + words.name(*run.boss).plain());
}

TEST_F(Debriefing, AHighTableIsNamedAsAChoice) {
    run.table.door = Door::High;
    EXPECT_EQ(facts(), "You chose the high table.");
}

TEST_F(Debriefing, OnlyTheLastTablesBustsCountAndOnlyIfTheyScoredNothing) {
    play(2, Ranking::Total, Outcome::Bust);
    EXPECT_EQ(facts(), "2 of your last 5 hands went bust.");
    hands.back().hand.score = Points{40};
    EXPECT_EQ(facts(), "");
    hands.back().hand.score = {};
    ++run.table.ante;
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, TheRankingPlayedMostShouldHaveHadLessons) {
    play(4, Ranking::Flush);
    EXPECT_EQ(facts(), "Flush scored 4 times, all at level 1.");
}

TEST_F(Debriefing, PlainTotalsAreAFaultUnlessTheyWereStudied) {
    hands.clear();
    run.table.ante = 1;
    play(3, Ranking::Total);
    play(1, Ranking::Pair);
    EXPECT_EQ(facts(), "3 of your last 4 hands were a plain Total.");
    run.lessons[Ranking::Total] = 2;
    EXPECT_EQ(facts(), "");
}

TEST_F(Debriefing, NoMoreThanThreeAreToldAndNoneWhenTheHouseCloses) {
    run.money = Dollars{27};
    run.discards_left = 2;
    run.round.rules.joker_slots = 5;
    hold({&multiplier, &adder});
    EXPECT_EQ(told().takeaways.size(), 3U);
    run.table.target = Points{score_limit};
    EXPECT_TRUE(told().takeaways.empty());
}

TEST_F(Debriefing, EveryShortcomingHasBothItsSentences) {
    for (const Shortcoming shortcoming : all<Shortcoming>()) {
        for (const char* group : {"debrief.fact", "debrief.advice"})
            EXPECT_FALSE(words.of(group, shortcoming).plain().starts_with("{debrief")) << name_of(shortcoming);
    }
}

}  // namespace
}  // namespace jokerjack::test
