#include "classic_support.hpp"
#include "jokerjack/odds/classic.hpp"
#include "support/stopped.hpp"

namespace jokerjack::test::classic {
namespace {

odds::Advice casino_advice(std::string_view settings, std::string_view cards, std::string_view moves = "",
                           int bankroll = 1000) {
    return *odds::advise(classic_position(rules_of("casino", settings), cards, moves, Decimal::whole(bankroll)).view());
}

TEST(ClassicAdvice, NamesTheBestMoveAndWhy) {
    const std::tuple<const char*, Action, odds::Why> positions[] = {
        {"5 10 3 7", Action::Hit, odds::Why::CannotBust},
        {"10 7 6 7", Action::Hit, odds::Why::WorthTheRisk},
        {"10 7 10 7", Action::Stay, odds::Why::LikelyToWin},
        {"10 5 5 7", Action::Stay, odds::Why::TooRisky},
        {"6 6 5 7", Action::Double, odds::Why::PressAdvantage},
        {"8 7 8 7", Action::Split, odds::Why::TwoHandsBetter},
        {"10 10 6 7", Action::Surrender, odds::Why::CutLosses},
        {"10 A 9 7", Action::Decline, odds::Why::InsuranceCosts},
    };
    for (const auto& [cards, action, why] : positions) {
        const odds::Advice advice = casino_advice("", cards);
        EXPECT_EQ(advice.best().move.action, action) << cards;
        EXPECT_EQ(advice.why, why) << cards;
        EXPECT_FALSE(advice.best().sampled) << cards;
    }
}

TEST(ClassicAdvice, InsuresWhenOverAThirdOfTheUnseenCardsAreTens) {
    ClassicTable table = classic_position(rules_of("casino", "decks=1"), "2 9 3 8", "stay");
    table.stack(patterns("4 A 5 6"));
    table.apply(PlaceBet{one});
    const odds::Advice advice = *odds::advise(table.view());
    EXPECT_EQ(advice.why, odds::Why::InsurancePays);
    const double gain = advice.find({Action::Insure})->expected - advice.find({Action::Decline})->expected;
    EXPECT_NEAR(gain, (16.0 - 29.0 / 2) / 45, 1e-12);
}

TEST(ClassicAdvice, InsuringABlackjackIsEvenMoneyAndALostPremiumStaysLost) {
    EXPECT_NEAR(casino_advice("", "A A K 5").find({Action::Insure})->expected, 1.0, 1e-12);
    EXPECT_NEAR(casino_advice("", "10 A 9 5", "insure").best().expected,
                casino_advice("", "10 A 9 5", "decline").best().expected - 0.5, 1e-12);
}

TEST(ClassicAdvice, LeavesOutWhatTheBankrollCannotPayFor) {
    // The bet is 10.
    EXPECT_EQ(advised_moves(casino_advice("", "8 6 8 7", "", 20)), "hit stay double split surrender");
    EXPECT_EQ(advised_moves(casino_advice("", "8 6 8 7", "", 19)), "hit stay surrender");
    EXPECT_EQ(advised_moves(casino_advice("", "8 6 8 7 8", "split", 29)), "hit stay");
    EXPECT_EQ(advised_moves(casino_advice("", "8 A 8 7", "", 15)), "insure decline");
    EXPECT_EQ(advised_moves(casino_advice("", "8 A 8 7", "", 14)), "decline");
}

TEST(ClassicAdvice, ASplitIsWorthLessWithoutTheMoneyToPressIt) {
    const auto split = [](std::string_view settings, int bankroll) {
        return *casino_advice(settings, "8 6 8 7", "", bankroll).find({Action::Split});
    };
    EXPECT_EQ(split("", 20).expected, split("max_hands=2 double_after_split=false", 1000).expected);
    EXPECT_LT(split("", 20).expected, split("", 30).expected);
    EXPECT_LT(split("", 30).expected, split("", 80).expected);
    EXPECT_NEAR(split("", 70).expected, split("", 80).expected, 0.005);
    EXPECT_TRUE(split("", 70).sampled);
    EXPECT_FALSE(split("", 80).sampled || split("", 20).sampled);
}

TEST(ClassicAdvice, APairOfAcesThatMayNotBeSplitIsASoftTwelve) {
    const odds::Advice advice = casino_advice("max_hands=1", "A 9 A 7");
    EXPECT_EQ(advised_moves(advice), "hit stay double surrender");
    EXPECT_EQ(advice.why, odds::Why::CannotBust);
}

TEST(ClassicAdvice, DoesNotDependOnTheHoleCardOrTheOrderOfTheShoe) {
    const std::pair<const char*, const char*> twins[] = {
        {"8 10 8 2 K K", "8 10 8 K 3 A"}, {"9 A 7 K 5", "9 A 7 4 K"}, {"A 6 6 5 4", "A 6 6 K 9"}};
    for (const auto& [cards, other_cards] : twins) {
        const odds::Advice first = casino_advice("decks=1", cards);
        const odds::Advice second = casino_advice("decks=1", other_cards);
        ASSERT_EQ(advised_moves(first), advised_moves(second));
        for (const odds::MoveValue& value : first.moves) EXPECT_EQ(value.expected, second.find(value.move)->expected);
        EXPECT_EQ(std::pair(first.bust, first.stay.win), std::pair(second.bust, second.stay.win));
    }
}

TEST(ClassicAdvice, CancellingGivesNoAnswer) {
    const TableRules rules = rules_of("casino");
    EXPECT_FALSE(odds::advise(classic_position(rules, "2 2 2 7").view(), stopped()));
    EXPECT_FALSE(odds::round_value(rules, 2, stopped()));
    EXPECT_FALSE(odds::strategy_chart(rules, stopped()));
}

}  // namespace
}  // namespace jokerjack::test::classic
