#include <gtest/gtest.h>

#include "jokerjack/bots/run_bot.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

using bots::Skill;

/// A run of one ante.
Run run_to(Points target, std::string_view settings, std::string_view jokers = "") {
    const auto content = content_with_targets({target});
    return {content, fixed_rules(settings), {"choices"}, jokers_of(jokers, *content)};
}

/// The dealer has a 10 up.
Command choice(Skill skill, Run run, std::string_view cards, std::string_view moves) {
    stack(run, cards, "10 7");
    play(run, moves);
    return make_bot(skill)->choose(run.view());
}

/// Clears a table whose target is tiny, and enters the shop.
void reach_the_shop(Run& run) {
    win_with_sevens(run);
    play(run, "collect");
}

void let_the_expert_shop(Run& run) {
    const auto expert = make_bot(Skill::Expert);
    while (run.status().phase == RunPhase::Shop) {
        ASSERT_EQ(reason_of(run.apply(expert->choose(run.view()))), "allowed");
    }
}

TEST(Novice, DrawsAsTheDealerDoesAndAcceptsABust) {
    const jokerjack::Run run = run_to({1000}, "");
    EXPECT_EQ(choice(Skill::Novice, run, "10S 6H", "deal"), command_of("hit"));
    EXPECT_EQ(choice(Skill::Novice, run, "AS 6H", "deal"), command_of("stay"));
    EXPECT_EQ(choice(Skill::Novice, run, "10S 6H KD", "deal, hit"), command_of("stay"));
}

TEST(Steady, FollowsBasicStrategyAndUndoesABust) {
    const jokerjack::Run run = run_to({1000}, "");
    EXPECT_EQ(choice(Skill::Steady, run, "AS 6H", "deal"), command_of("hit"));
    EXPECT_EQ(choice(Skill::Steady, run, "10S 7H", "deal"), command_of("stay"));
    EXPECT_EQ(choice(Skill::Steady, run, "4S 7H 5D KC", "deal, hit, hit"), command_of("discard 3"));
}

TEST(Expert, DiscardsTheCardThatLeavesTheBestHand) {
    EXPECT_EQ(choice(Skill::Expert, run_to({200}, "hands=1"), "4S 7H 5D KC", "deal, hit, hit"),
              command_of("discard 3"));
}

TEST(Expert, HitsAGoodTotalOnlyWhenStayingCannotClearTheLastHand) {
    EXPECT_EQ(choice(Skill::Expert, run_to({20}, "hands=1 discards=0"), "10S 9H", "deal"), command_of("stay"));
    EXPECT_EQ(choice(Skill::Expert, run_to({200}, "hands=1 discards=0"), "10S 9H", "deal"), command_of("hit"));
}

// With so many hands the table is all but certain whatever is done, and only the pay for a spare hand is at stake.
TEST(Expert, WastesNoHandAtATableThatItCannotLose) {
    EXPECT_EQ(choice(Skill::Expert, run_to({100}, "hands=12"), "4S 7H 5D KC", "deal, hit, hit"),
              command_of("discard 3"));
    EXPECT_EQ(choice(Skill::Expert, run_to({100}, "hands=12"), "2S 3H", "deal"), command_of("hit"));
}

TEST(Expert, MovesAJokerThatMultipliesBehindOneThatAdds) {
    jokerjack::Run run = run_to({1}, "starting_money=0", "bullseye minimalist");
    reach_the_shop(run);
    let_the_expert_shop(run);
    const Jokers& jokers = run.status().jokers;
    const auto place = [&](std::string_view id) {
        return std::ranges::find_if(jokers, [&](const Joker& joker) { return joker.spec->id == id; }) - jokers.begin();
    };
    EXPECT_LT(place("minimalist"), place("bullseye"));
    EXPECT_LT(place("bullseye"), std::ssize(jokers));
}

TEST(Expert, SpendsItsMoneyBeforeTheLastTableUnlessAJokerScoresIt) {
    const auto money_kept = [](std::string_view ids) {
        // The shop has no other joker to offer, and no perk or lesson of any use.
        const auto content = content_with_targets({{1}});
        std::erase_if(content->jokers,
                      [&](const JokerSpec& joker) { return ids.find(joker.id) == std::string_view::npos; });
        content->perks.clear();
        for (RankingSpec& ranking : content->rankings.values) ranking.each_level = {};
        jokerjack::Run run(content, fixed_rules("starting_money=60 joker_slots=3"), {"choices"},
                           jokers_of(ids, *content));
        reach_the_shop(run);
        play(run, "next");
        reach_the_shop(run);
        let_the_expert_shop(run);
        return run.status().money.value;
    };
    EXPECT_LT(money_kept("bellhop minimalist bullseye"), 20);
    EXPECT_GT(money_kept("banker piggy-bank gusher"), 40);
}

}  // namespace
}  // namespace jokerjack::test
