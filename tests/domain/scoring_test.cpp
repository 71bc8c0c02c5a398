#include "support/pinned.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

HandScore scored(std::string_view cards, std::string_view jokers = "", Outcome outcome = Outcome::Win,
                 const Lessons& lessons = {}, EventSink events = {}) {
    const TableRules rules = fixed_rules();
    Events unheard;
    return score_hand(hand_of(cards), outcome, {{{jokers_of(jokers), lessons}}, rules, *pinned().content()},
                      events.listens() ? events : unheard);
}

std::string cards_in(std::string_view cards, CardSet set) {
    const Cards hand = hand_of(cards).cards;
    Cards chosen;
    for (std::size_t i = 0; i < hand.size(); ++i) {
        if (set.contains(i)) chosen.push_back(hand[i]);
    }
    return written(chosen);
}

TEST(Scoring, EveryRankingIsFoundAndNamesItsCards) {
    struct Case {
        const char *cards, *ranking;
        std::int64_t chips, mult;
        const char* forming = cards;
    };
    const Case cases[] = {
        {"10S 9H", "total", 29, 2},
        {"KS QH", "total", 30, 2},     // Equal in value is no pair.
        {"10S 9S", "total", 29, 2},    // Two cards are no flush.
        {"KS AH 2D", "total", 33, 2},  // A straight does not turn the corner.
        {"2S 4S 6S 8H", "total", 30, 2},
        {"9S 2D 9H", "pair", 35, 3, "9S 9H"},
        {"AS AH", "pair", 37, 3},
        {"2S 2H 8S 8H", "pair", 35, 3, "8S 8H"},
        {"KS 7S 4D", "twenty-one", 41, 4},
        {"KS KH AD", "twenty-one", 51, 4},
        {"AS KH", "blackjack", 46, 4},
        {"10D AD", "blackjack", 46, 4},
        {"4S 8C 2H 3D", "straight", 47, 5, "4S 2H 3D"},
        {"AS 2H 3D", "straight", 46, 5},
        {"QS KH AD", "straight", 61, 5},
        {"6S 7H 8D", "straight", 51, 5},
        {"2H 5H 9H", "flush", 46, 5},
        {"2S 2H 4D 5C 7S", "charlie", 60, 6},
        {"2H 3H 5H 6H AS", "charlie", 67, 6},
        {"5S 5H 2S 5D", "trips", 57, 7, "5S 5H 5D"},
        {"2S 2H 2D 3S 4S", "trips", 53, 7, "2S 2H 2D"},
        {"5C 6C 7C", "straight-flush", 88, 9},
        {"2C 3C 4C 9C", "straight-flush", 88, 9},
        {"7S 7H 7D", "sevens", 98, 11},
    };
    for (const Case& test : cases) {
        SCOPED_TRACE(test.cards);
        const HandScore score = scored(test.cards);
        EXPECT_EQ(name_of(score.ranked.ranking), test.ranking);
        EXPECT_EQ(cards_in(test.cards, score.ranked.forming), test.forming);
        EXPECT_EQ(score.chips.value, test.chips);
        EXPECT_EQ(score.mult, Decimal::whole(test.mult));
    }
}

TEST(Scoring, EachLevelAddsWhatTheRulesSay) {
    const std::int64_t at_level_three[][2] = {{30, 4},  {45, 5},   {50, 8},   {65, 8},   {80, 11},
                                              {80, 11}, {100, 12}, {100, 13}, {150, 17}, {177, 21}};
    for (const Ranking ranking : all<Ranking>()) {
        const BaseScore base = pinned().content()->rankings[ranking].at_level(3);
        EXPECT_EQ(base.chips.value, at_level_three[index_of(ranking)][0]) << name_of(ranking);
        EXPECT_EQ(base.mult.whole_part(), at_level_three[index_of(ranking)][1]) << name_of(ranking);
    }
}

TEST(Scoring, TheRankingWorthMostAtItsLevelIsTaken) {
    Lessons lessons;
    lessons[Ranking::Pair] = 1;  // 30 × 4 passes twenty-one's 20 × 4.
    EXPECT_EQ(scored("KS KH AD", "", Outcome::Win, lessons).ranked.ranking, Ranking::Pair);
    lessons[Ranking::Total] = 50;  // It still needs nothing else to fit.
    EXPECT_EQ(scored("9S 9H", "", Outcome::Win, lessons).ranked.ranking, Ranking::Pair);

    const Fits both{Ranking::Straight, Ranking::Flush};
    EXPECT_EQ(best_ranking(both, pinned().content()->rankings, {}), Ranking::Flush) << "the later one on a tie";
}

TEST(Scoring, TheWorkedExample) {
    Events events;
    EXPECT_EQ(scored("KS 7S 4D", "gravedigger encore bullseye", Outcome::Win, {}, events).score.value, 2700);
    std::string steps;
    for (const ScoreStep& step : only<ScoreStep>(events)) {
        steps += digits_of(step.chips.value) + "x" + step.mult.to_string() + " ";
    }
    EXPECT_EQ(steps, "30x4 37x4 41x4 41x7 41x10 54x10 54x25 ");
    EXPECT_EQ(scored("KS 7S 4D", "bullseye gravedigger encore").score.value, 1728);
}

TEST(Scoring, TheOutcomeComesLastAndTheScoreIsRoundedOnce) {
    EXPECT_EQ(scored("9S 9H", "", Outcome::Win).score.value, 198);
    EXPECT_EQ(scored("9S 9H", "", Outcome::Push).score.value, 99);
    EXPECT_EQ(scored("9S 9H", "", Outcome::Loss).score.value, 49);
    EXPECT_EQ(scored("9S 9H 9D", "minimalist", Outcome::Bust).score.value, 0);
    // 41 × 14.5 is 594.5, which would make 1,188 if it were rounded before the win doubles it.
    const JokerSpec odd{.clauses = {{.operation = Operation::AddMult, .amount = number("10.5")}}};
    const TableRules rules = fixed_rules();
    EXPECT_EQ(
        score_hand(hand_of("KS 7H 4D"), Outcome::Win, {{{Jokers{{&odd}}}}, rules, *pinned().content()}).score.value,
        1189);
}

TEST(Scoring, WhereOnlyTheRankingScoresASearchIsToldThatOrderMatters) {
    const TableRules rules = fixed_rules("scoring_cards=ranking");
    const ScoringContext context{{{jokers_of("encore")}}, rules, *pinned().content()};
    EXPECT_EQ(score_hand(hand_of("KS KH JS JH"), Outcome::Bust, context).chips.value, 35 + 26);
    EXPECT_EQ(score_hand(hand_of("JS JH KS KH"), Outcome::Bust, context).chips.value, 35 + 22);
    EXPECT_TRUE(context.summary.minds.contains(Interest::CardOrder));
}

TEST(Scoring, AScoreTooLargeToHoldSaturates) {
    const JokerSpec huge{.clauses = {{.operation = Operation::TimesMult, .amount = number("1000000")}}};
    const TableRules rules = fixed_rules();
    ScoringContext context{{{Jokers{{&huge}, {&huge}}}}, rules, *shipped().content()};
    const auto score = [&](Outcome outcome) { return score_hand(hand_of("10S 9H"), outcome, context).score.value; };
    EXPECT_EQ(score(Outcome::Win), 116'000'000'000'000);
    for (const std::size_t zeros : {18U, 24U}) {
        context.jokers.push_back({&huge});
        EXPECT_EQ(digits_of(score(Outcome::Win)), "116" + std::string(zeros, '0'));
    }
    while (!context.jokers.full()) {
        context.jokers.push_back({&huge});
        EXPECT_EQ(score(Outcome::Win), score_limit);
        EXPECT_EQ(score(Outcome::Loss), score_limit);
    }
    EXPECT_EQ(score(Outcome::Bust), 0);
}

}  // namespace
}  // namespace jokerjack::test
