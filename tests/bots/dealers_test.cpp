// The casual bot, fixed doors, and the blindfold.

#include "jokerjack/bots/batch.hpp"
#include "jokerjack/bots/blindfold.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

using bots::Skill;

Command casual_move(std::string_view cards, std::string_view dealer, std::string_view moves = "deal",
                    std::string_view rules = "") {
    Run run(content_with_targets({{1000}}), fixed_rules(rules), {"casual"});
    stack(run, cards, dealer);
    play(run, moves);
    return make_bot(Skill::Casual)->choose(run.view());
}

TEST(Casual, FollowsTheUsualChart) {
    EXPECT_EQ(casual_move("10S 3H", "6 10"), command_of("stay"));
    EXPECT_EQ(casual_move("10S 6H", "7 10"), command_of("hit"));
    EXPECT_EQ(casual_move("10S 7H", "10 10"), command_of("stay"));
    EXPECT_EQ(casual_move("AS 6H", "6 10"), command_of("hit"));
    EXPECT_EQ(casual_move("10S 3H", "6 10", "deal", "up_card=false"), command_of("hit")) << "it fears a ten";
}

TEST(Casual, DoublesOnTenOrElevenButKeepsAHandInReserve) {
    EXPECT_EQ(casual_move("5S 6H", "10 10"), command_of("double"));
    EXPECT_EQ(casual_move("4S 6H", "9 10"), command_of("double"));
    EXPECT_EQ(casual_move("4S 6H", "10 10"), command_of("hit"));
    EXPECT_EQ(casual_move("5S 6H", "10 10", "deal", "hands=2"), command_of("hit"));
}

TEST(Casual, UndoesABustWithTheDiscardThatLeavesMost) {
    EXPECT_EQ(casual_move("4S 7H 5D KC", "10 7", "deal, hit, hit"), command_of("discard 3"));
}

/// Two antes, which every bot mostly gets through.
bots::Batch with_doors(Skill skill, std::optional<Door> door) {
    return {.content = content_with_targets({{10}, {20}}, 2),
            .rules = fixed_rules(),
            .skill = skill,
            .door = door,
            .seed = {"doors"},
            .runs = 3,
            .threads = 2};
}

TEST(BotsAtDoors, AFixedDoorIsTakenEveryTime) {
    for (const Skill skill : all<Skill>()) {
        const bots::BatchResult high = play_batch(with_doors(skill, Door::High));
        EXPECT_GT(high.choices_of_door, 0) << name_of(skill);
        EXPECT_EQ(high.high_tables_taken(), high.choices_of_door) << name_of(skill);
        EXPECT_EQ(play_batch(with_doors(skill, Door::Usual)).high_tables_taken(), 0) << name_of(skill);
    }
}

TEST(BotsAtDoors, NoneTriesToSellABoltedJoker) {
    for (const Skill skill : all<Skill>()) {
        bots::Batch batch = with_doors(skill, Door::Usual);
        batch.rules = fixed_rules("bolted_percent=100 joker_slots=1 starting_money=60");
        EXPECT_NO_THROW(play_batch(batch)) << name_of(skill);
    }
}

TEST(BotsAtDoors, LeftToChooseTheCasualTakesNoHighTableAndTheExpertNoHopelessOne) {
    EXPECT_EQ(play_batch(with_doors(Skill::Casual, {})).high_tables_taken(), 0);

    const auto taken_at = [](const char* multiple) {
        bots::Batch batch = with_doors(Skill::Expert, {});
        const auto content = content_with_targets({{10}, {20'000}}, 2);
        content->high_tables->multiple = number(multiple);
        batch.content = content;
        return play_batch(batch).high_tables_taken();
    };
    EXPECT_GT(taken_at("2"), 0);
    EXPECT_EQ(taken_at("100000"), 0);
}

/// On a last hand that has to be won, with the dealer's cards as the seed deals them.
Command expert_move(const std::shared_ptr<const Content>& content, int seed, bool blind) {
    Run run(content, fixed_rules("hands=1 discards=0"), {std::to_string(seed)});
    stack(run, "10S 5H 2D", "");
    play(run, "deal");
    RunView view = run.view();
    bots::Blindfold blindfold;
    if (blind) blindfold.cover(view);
    const Command move = make_bot(Skill::Expert)->choose(view);
    EXPECT_TRUE(run.check(move).allowed());
    return move;
}

TEST(Blindfold, ABlindMoveDependsOnNeitherTheDealersCardsNorTheirDeck) {
    int swayed = 0;
    for (const DealerSpec& dealer : shipped(2).content()->dealers) {
        const auto own = content_with_targets({{90}}, 2);
        own->dealers = {dealer};
        own->dealers[0].seat = Seat::Usual;
        const auto ordinary = std::make_shared<Content>(*own);
        ordinary->dealers[0].cards = make_cards();
        bool sight_matters = false;
        for (int seed = 0; seed < 6; ++seed) {
            EXPECT_EQ(expert_move(own, seed, true), expert_move(ordinary, 0, true)) << dealer.id << ", seed " << seed;
            sight_matters = sight_matters || expert_move(own, seed, false) != expert_move(ordinary, 0, false);
        }
        swayed += sight_matters ? 1 : 0;
    }
    EXPECT_GT(swayed, 0) << "a bot that sees must play these hands differently";
}

TEST(Blindfold, ABlindExpertFinishesItsRuns) {
    bots::Batch batch = with_doors(Skill::Expert, Door::High);
    batch.blind = true;
    const bots::BatchResult result = play_batch(batch);
    EXPECT_EQ(result.wins + result.all_antes().losses, batch.runs);
    EXPECT_GT(result.dealers.size(), 5U);
}

}  // namespace
}  // namespace jokerjack::test
