// The primitives in ways that no shipped joker uses them, and the bounds on what they can lead to.

#include <set>

#include "story.hpp"

namespace jokerjack::test {
namespace {

Sitting with_sample(const std::string& clauses, Setting setting = {}) {
    if (setting.jokers.empty()) setting.jokers = "sample";
    setting.sample = clauses;
    return second(setting);
}

/// The clauses of a joker whose mult counts the times that this has happened.
std::string counting(const std::string& occasion) {
    return "{ " + occasion +
           ", do = 'grow', amount = 1 }, { on = 'hand', do = 'add-mult', amount = 1, per = 'growth' }";
}

struct SampleCase {
    std::string clauses;
    std::string_view script;
    std::string_view expected;
    Setting setting;
};

const std::vector<SampleCase> sample_cases{
    {counting("on = 'hand', if = { min_dealer_total = 18, max_dealer_total = 19 }"), "K 9; K 9 / K 8; K 9 / K Q",
     "-; +1; +1"},
    {counting("on = 'hand', if = { min_deck = 53 }"), "K 9; : use 1; K 9", "-; -; +1", {.held = "small-fry"}},
    {counting("on = 'hit', if = { suit = 'hearts' }"), "2H 3H 4S 5H 6H", "+2"},
    {counting("on = 'hit', if = { min_total = 22 }"), "K 5 4; K 5 9", "-; +1"},
    {counting("on = 'discard', if = { ranks = ['5'] }"), "K 9 5 4 : hit, discard 3, hit, discard 3, stay", "+1"},
    {counting("on = 'card-added', if = { ranks = ['3'] }"), ": use 1; K 9", "-; +2", {.held = "small-fry"}},
    {counting("on = 'card-destroyed', if = { ranks = ['K'] }"),
     "K 9 5 : hit, use 1 3, use 1 1, stay",
     "+1",
     {.held = "candle candle"}},
    {counting("on = 'table-cleared', if = { contains = 'pair' }"),
     "K 9; : collect, next; 9 9; : collect, next; K 9",
     "-; -; -; -; +1",
     {.easy = true}},
    {counting("on = 'sale', if = { min_money = 6 }"),
     ": sell-trick 1, sell-trick 1; K 9",
     "-; +1",
     {.held = "candle candle"}},
    {"{ on = 'discard', do = 'change-card', into = { rank = 'A' } }", "K 9 5H : hit, discard 3", "5H>AH"},
    {"{ on = 'hit', do = 'copy-card' }", "K 5 4H : hit", "+4H"},
    // A card that is destroyed twice takes no other with it, not even the one that inherits its id.
    {"{ on = 'card', if = { first_card = true }, do = 'destroy-card' }, { on = 'card', if = { last_card = true }, do = "
     "'copy-card' }, "
     "{ on = 'card', if = { first_card = true }, do = 'destroy-card' }",
     "KS 9H", "-KS +9H"},
};

TEST(Primitives, WorkOnAnyTrigger) {
    for (const SampleCase& row : sample_cases) {
        SCOPED_TRACE(row.clauses);
        EXPECT_EQ(story(with_sample(row.clauses, row.setting), row.script), row.expected);
    }
}

// Every shipped joker has a test of its effect, so a primitive that one of them uses is tested.
TEST(Primitives, EachIsUsedByAJokerUnderTest) {
    std::vector<JokerSpec> jokers = shipped(2).content()->jokers;
    for (const SampleCase& row : sample_cases) jokers.push_back(with_sample(row.clauses).content().jokers.back());
    std::set<std::string> used;
    const auto key = [](auto primitive) { return typeid(primitive).name() + (" " + std::string(name_of(primitive))); };
    for (const JokerSpec& joker : jokers) {
        for (const Clause& clause : joker.clauses) {
            used.insert({key(clause.trigger), key(clause.operation), key(clause.per)});
            for (const Bound& bound : clause.condition.bounds) used.insert(key(bound.measure));
            for (const Fact fact : all<Fact>()) {
                if (clause.condition.minds(fact)) used.insert(key(fact));
            }
        }
    }
    const auto expect_used = [&](const auto& primitives) {
        for (const auto primitive : primitives) EXPECT_TRUE(used.contains(key(primitive))) << key(primitive);
    };
    expect_used(all<Trigger>());
    expect_used(all<Operation>());
    expect_used(all<Per>());
    expect_used(all<Fact>());
    expect_used(all<Measure>());
}

TEST(Errands, AChainStopsAtItsBoundAndTheNextCommandStartsAfresh) {
    Sitting sitting = with_sample("{ on = 'hit', do = 'copy-card' }, { on = 'card-added', do = 'copy-card' }");
    EXPECT_EQ(sitting.deal("2 3 4 5", "10 7", "hit").view().deck.size(), 52U + 16);
    EXPECT_EQ(sitting.then("hit").view().deck.size(), 52U + 32);
}

TEST(Errands, KeepTheDeckWithinItsLimits) {
    const auto deck_after = [](const std::string& operation) {
        Sitting sitting =
            with_sample("{ on = 'card', do = '" + operation + "' }, { on = 'card-added', do = 'copy-card' }",
                        {.rules = "hands=20"});
        for (int hand = 0; hand < 20; ++hand) sitting.then("deal, stay");
        return sitting.view().deck.size();
    };
    EXPECT_EQ(deck_after("copy-card"), largest_deck);
    EXPECT_EQ(deck_after("destroy-card"), smallest_deck);
}

TEST(Errands, LeaveACardTakenFromTheDealerAlone) {
    EXPECT_EQ(story(second({.jokers = "magpie house-painter"}), "5H 4H / KS 10 7 : take, stay"), "-");
}

TEST(Chances, FallTheSameWayAfterReloading) {
    Sitting sitting = second({.jokers = "roulette miner flapper", .rules = "hands=20"});
    for (int hand = 0; hand < 19; ++hand) {
        jokerjack::Run reloaded = restored(sitting.then("deal").run);
        play(reloaded, "stay");
        ASSERT_TRUE(sitting.then("stay").run == reloaded);
    }
}

TEST(Wanted, ChangesWithTheTablesAndIsACardOfTheDeck) {
    Sitting sitting = second({.deck = "piquet", .easy = true});
    std::set<int> totals;
    std::set<Rank> ranks;
    for (int table = 0; table < 8; ++table, sitting.to_shop().then("next")) {
        const Wanted wanted = sitting.view().wanted;
        EXPECT_TRUE(wanted.rank == Rank::Ace || wanted.rank >= Rank::Seven);
        EXPECT_TRUE(wanted.total >= 13 && wanted.total <= 20);
        totals.insert(wanted.total);
        ranks.insert(wanted.rank);
    }
    EXPECT_TRUE(totals.size() > 2 && ranks.size() > 2);
}

TEST(Copies, GiveWhatTheirOriginalGivesOnThatHand) {
    EXPECT_EQ(story(second({.jokers = "ice-swan shadow-play"}), "KS 7H; KH 7S"), "+30 +30; +28 +28");
    EXPECT_EQ(story(second({.jokers = "ventriloquist apprentice"}), "K 9; K 9"), "+1 +1; +2 +2");
    EXPECT_EQ(story(Sitting({.jokers = "ventriloquist apprentice"}), "K 9; K 9"), "+1; +1 +2");
}

TEST(Copies, OfEachOtherComeToAnEnd) {
    EXPECT_EQ(story(second({.jokers = "ventriloquist looking-glass shadow-play"}), "K 9"), "-");
}

TEST(Retriggers, MakeAJokerGrowAgainFromTheSecondRulebookOn) {
    Setting setting{.jokers = "sample gramophone", .sample = counting("on = 'card', if = { ranks = ['2'] }")};
    EXPECT_EQ(second(setting).hand("2S KH").view().jokers[0].growth, 2);
    EXPECT_EQ(Sitting(setting).hand("2S KH").view().jokers[0].growth, 1);
}

TEST(Finishes, ActAfterTheirJoker) {
    const EnumMap<Finish, std::string_view> expected{{"+10", "+10 60c", "+10 +12", "+10 x1.5", "+10"}};
    for (const Finish finish : all<Finish>())
        EXPECT_EQ(story(second({.jokers = "minimalist", .finish = finish}), "K 9"), expected[finish]);
}

TEST(Finishes, OnlyAPhantomLeavesItsSlotFree) {
    for (const Finish finish : all<Finish>()) {
        Sitting sitting = second({.jokers = "bellhop",
                                  .rules = "joker_slots=1 starting_money=50",
                                  .easy = true,
                                  .finish = finish,
                                  .change = [](Content& content) { content.finishes = {}; }});
        EXPECT_EQ(sitting.to_shop().verdict("buy 1"), finish == Finish::Phantom ? "allowed" : "no-free-slot");
    }
}

TEST(DealerBusts, DoubleAWinFromTheSecondRulebookOn) {
    EXPECT_EQ(second().hand("K 9", "10 6 K").ranked().factor, number("4"));
    EXPECT_EQ(second().hand("K 9").ranked().factor, number("2"));
    EXPECT_EQ(Sitting().hand("K 9", "10 6 K").ranked().factor, number("2"));
}

TEST(EndlessTargets, GrowEverFasterUntilTheLimit) {
    const Content& content = *shipped(2).content();
    double last_growth = 1;
    int ante = content.antes();
    for (; !content.target(ante + 1, Stage::Small).is_at_limit(); ++ante) {
        const double growth =
            content.target(ante + 1, Stage::Small).to_double() / content.target(ante, Stage::Small).to_double();
        ASSERT_GT(growth, last_growth) << ante;
        last_growth = growth;
    }
    EXPECT_GT(ante, content.antes() + 5);
    EXPECT_TRUE(content.target(1000, Stage::Small).is_at_limit());
}

}  // namespace
}  // namespace jokerjack::test
