// The jokers that add to a hand's score, build over a run, or make money.

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

Sitting holding(const std::string& rules = "") {
    return Sitting({.jokers = subject(), .rules = rules});
}

Sitting holding_at_easy_tables(const std::string& rules = "") {
    return Sitting({.jokers = subject(), .rules = rules, .easy = true});
}

constexpr const char* dealer_busts = "10 6 K";

// Cards

TEST(EachJoker, Encore) {
    holding().hand("KS QH").adds("chips 25").hand("JS 10H").adds("chips 11").hand("10S AH").adds("");
}

TEST(EachJoker, Gravedigger) {
    holding().hand("10S 5S 4H").adds("mult 2").hand("10H 5D 4C").adds("");
}

TEST(EachJoker, Jeweller) {
    holding().hand("10D 5D 4H").adds("mult 2").hand("10H 5S 4C").adds("");
}

TEST(EachJoker, Sweetheart) {
    holding().hand("10H 5H 4D").adds("mult 2").hand("10S 5D 4C").adds("");
}

TEST(EachJoker, Bouncer) {
    holding().hand("10C 5C 4S").adds("mult 2").hand("10H 5D 4H").adds("");
}

TEST(EachJoker, Aviator) {
    holding().hand("AS AH 8D").adds("chips 2, mult 2").hand("KS 2H").adds("");
}

TEST(EachJoker, Newsboy) {
    holding().hand("2S 3H 4D 5C").adds("mult 4").hand("AS 6H").adds("");
}

TEST(EachJoker, Monarch) {
    holding().hand("KS QH").adds("times 1, times 1").hand("JS AH").adds("");
}

TEST(EachJoker, Goldsmith) {
    Sitting sitting({.jokers = subject(), .trick = "quill"});
    sitting.hand("10S 9H").adds("").deal("10H 9S", "10 7", "use 1 1, stay").adds("times 1");
}

// Rankings

TEST(EachJoker, Matchmaker) {
    holding().hand("9S 9H").adds("mult 1").hand("7S 7H 7D").adds("mult 1").hand("KS QH").adds("");
}

TEST(EachJoker, Locksmith) {
    holding().hand("KS 7H 4D").adds("mult 1").hand("AS KH").adds("").hand("KD 6H 4C").adds("");
}

TEST(EachJoker, Headliner) {
    holding().hand("AS KH").adds("mult 1").hand("KS 7H 4D").adds("");
}

TEST(EachJoker, ChorusLine) {
    holding().hand("5S 7H 2C 6D").adds("mult 1").hand("5H 6S 8D").adds("");
}

TEST(EachJoker, Tailor) {
    holding().hand("10S 5S 4S").adds("mult 1").hand("10H 9H").adds("").hand("10D 5D 4H").adds("");
}

TEST(EachJoker, Strongman) {
    holding().hand(low_cards(5)).adds("mult 1");
    holding().hand(low_cards(4)).adds("");
}

TEST(EachJoker, JazzTrio) {
    holding().hand("6S 6H 6D").adds("mult 1").hand("4S 4H 5S 5H").adds("");
}

TEST(EachJoker, Zeppelin) {
    holding().hand(low_cards(condition().range_of(Measure::CardCount).least)).adds("chips 1");
    holding().hand(low_cards(condition().range_of(Measure::CardCount).least - 1)).adds("");
    holding()
        .hand("5S 6S 7S")
        .adds(condition().range_of(Measure::CardCount).least > 3 ? "times 1" : "chips 1, times 1");
}

TEST(EachJoker, Bandit) {
    holding().hand("7S 7H 7D").adds("chips 3, times 1").hand("6S 6H 6D").adds("");
    holding().hand("7S 7H").adds("chips 2");
}

// The shape of the hand

TEST(EachJoker, Minimalist) {
    holding().hand(low_cards(condition().range_of(Measure::CardCount).most)).adds("mult 1");
    holding().hand(low_cards(condition().range_of(Measure::CardCount).most + 1)).adds("");
}

TEST(EachJoker, Bullseye) {
    holding().hand("AS KH").adds("times 1").hand("KS 7H 4D").adds("times 1").hand("QS QH").adds("");
    holding().hand(totalling(22)).adds("");
}

TEST(EachJoker, Wallflower) {
    holding().hand(totalling(condition().range_of(Measure::Total).most)).adds("times 1");
    holding().hand(totalling(condition().range_of(Measure::Total).most + 1)).adds("");
}

TEST(EachJoker, HighDiver) {
    holding().deal("5S 4H 10D", "10 7", "double").adds("times 1").hand("5H 4D 10S").adds("");
}

TEST(EachJoker, Tango) {
    Sitting sitting = holding().deal("9S 9H 10D 10C", "10 7", "split, stay, stay").adds("times 1");
    EXPECT_EQ(sitting.view().table.score.value, 2 * sitting.score());
    sitting.hand("8S 8H").adds("");
}

TEST(EachJoker, Bellhop) {
    holding().hand("10S 9H").adds("chips 1").hand("2S 3H").adds("chips 1");
}

TEST(EachJoker, Conductor) {
    Sitting sitting({.jokers = "medium conductor barber"});
    sitting.hand("10S 9H").adds("mult 3").then("sell 1").hand("10H 9S").adds("mult 2");
}

TEST(EachJoker, PhotoFinish) {
    for (const int total : {17, 18, 19}) holding().hand(totalling(total), "10 8").adds("times 1");
    for (const int total : {16, 20}) holding().hand(totalling(total), "10 8").adds("");
    holding().hand(totalling(21), "10 6 6").adds("");
    holding().hand(totalling(22), "A K").adds("");
    // The dealer never finishes against a 21 that wins at once.
    holding("on_21=wins-at-once").hand(totalling(21), "10 10").adds("");
}

TEST(EachJoker, Limbo) {
    for (const int under : {9, 1, 0}) holding().hand(totalling(21 - under)).adds("mult " + std::to_string(under));
    holding().hand(totalling(23)).adds("mult 0");
}

TEST(EachJoker, FeatherBoa) {
    holding().hand("AS 8H").adds("times 1").hand("AH 8S 9D").adds("");
}

TEST(EachJoker, Peacock) {
    holding()
        .hand(low_cards(condition().range_of(Measure::SuitCount).least))
        .adds("times 1")
        .hand("5S 5H 4S 4H")
        .adds("");
}

TEST(EachJoker, Lighthouse) {
    Sitting sitting = holding().hand("10S 9H").adds("mult 0").hand("10H 9S").adds("mult 1");
    sitting.deal("8S 8H 10D 10C", "10 7", "split, stay, stay").adds("mult 3");
    holding_at_easy_tables().to_shop().then("next").hand("10S 9H").adds("mult 0");
}

TEST(EachJoker, Squirrel) {
    holding().hand("10S 9H").adds("chips 3").deal("10H 9S 5D", "10 7", "hit, discard 3, stay").adds("chips 2");
    holding("discards=0").hand("10S 9H").adds("chips 0");
}

TEST(EachJoker, Chameleon) {
    holding().hand("10S 9H").adds("").hand("8S 8H").adds("times 1").hand("6S 6H").adds("");
    holding_at_easy_tables().hand("8S 8H").then("collect, next").hand("10S 9H").adds("");
}

// Outcomes

TEST(EachJoker, Champagne) {
    holding().hand("10S 9H", dealer_busts).adds("times 1").hand("10H 9S", "10 6 5").adds("");
}

TEST(EachJoker, Undertaker) {
    holding().hand("10S 6H").adds("times 1").hand("10H 7S").adds("").hand("10D 9S 5H").adds("");
}

TEST(EachJoker, LastCall) {
    holding("hands=2").hand("10S 9H").adds("").hand("10H 9S").adds("times 1");
    holding("hands=2").deal("5S 4H 10D", "10 7", "double").adds("times 1");
}

// Jokers that build. The number after each effect is how often the joker has gained.

TEST(EachJoker, Apprentice) {
    holding().hand("10S 9H").adds("mult 1").hand("10H 7S").adds("mult 1").hand("10D 9C").adds("mult 2");
    holding_at_easy_tables().hand("10S 9H").then("collect, next").hand("10S 9H").adds("mult 2");
}

TEST(EachJoker, Ragpicker) {
    Sitting sitting = holding().hand("10H 9S").adds("chips 0");
    sitting.deal("10S 9H 5D 6D", "10 7", "hit, discard 3, hit, discard 3, stay").adds("chips 2");
    sitting.hand("10D 9C").adds("chips 2");
}

TEST(EachJoker, Greyhound) {
    Sitting streak = holding().hand("10S 9H").hand("10H 7S").adds("mult 1").hand("10D 9C").adds("mult 2");
    Sitting(streak).hand("KS 6H").adds("mult 0");
    streak.hand("KS QH 5D").adds("mult 0");
}

TEST(EachJoker, Skyscraper) {
    holding().hand("AS KH").adds("times 1").hand("KS QH").adds("times 1").hand("KD 7H 4D").adds("times 2");
}

TEST(EachJoker, Phoenix) {
    holding().hand("10S 6H").adds("times 0").hand("KS QH 5D").hand("10H 9S").adds("times 1");
}

TEST(EachJoker, Gardener) {
    holding().hand("10S 5S 4H").adds("times 0").hand("10H 5H 3H").adds("times 1").hand("10D 9S").adds("times 1");
}

TEST(EachJoker, Dachshund) {
    holding().hand(low_cards(condition().range_of(Measure::CardCount).least - 1)).adds("chips 0");
    holding()
        .hand(low_cards(condition().range_of(Measure::CardCount).least))
        .adds("chips 1")
        .hand("10S 9H")
        .adds("chips 1");
}

TEST(EachJoker, Prizefighter) {
    Sitting sitting = holding().hand("5H 4D 10S").adds("mult 0");
    sitting.deal("5S 4H 10D", "10 7", "double").adds("mult 1").hand("10H 9S").adds("mult 1");
}

TEST(EachJoker, Stork) {
    Sitting sitting = holding().hand("8S 8H").adds("chips 0");
    sitting.deal("9S 9H 10D 10C", "10 7", "split, stay, stay").adds("chips 2").hand("KS QH").adds("chips 2");
}

TEST(EachJoker, WreckingBall) {
    holding().hand("10S 9H").adds("mult 0").hand("10H 9S", dealer_busts).adds("mult 1").hand("KS QH").adds("mult 1");
}

TEST(EachJoker, Comet) {
    holding().hand("KS 7H 4D").adds("times 0").hand("AS KH").adds("times 1").hand("10S 9H").adds("times 1");
}

TEST(EachJoker, WindowShopper) {
    Sitting shop = holding_at_easy_tables("starting_money=500").to_shop();
    Sitting(shop).then("reroll, reroll, next").hand("10S 9H").adds("mult 2");
    shop.then("buy-trick, next").hand("10S 9H").adds("mult 0");
}

TEST(EachJoker, Professor) {
    Sitting shop({.jokers = subject(), .rules = "starting_money=500", .pack = "lesson-pack", .easy = true});
    shop.to_shop();
    Sitting(shop).then("learn, open-pack, pick 1, next").hand("10S 9H").adds("times 2");
    shop.then("reroll, open-pack, skip, next").hand("10S 9H").adds("times 0");
}

TEST(EachJoker, IceSwan) {
    holding().hand("10S 9H").adds("mult 0").hand("10H 6S").adds("mult 1").hand("10D 9S").adds("mult 2");

    const Jokers melted{{shipped().content()->find_joker(subject()), 1'000'000}};
    const TableRules rules = fixed_rules();
    EXPECT_EQ(score_hand(hand_of("10S 9H"), Outcome::Win, {{{melted}}, rules, *shipped().content()}).score.value, 116);
}

TEST(EachJoker, Trophy) {
    Sitting sitting = holding_at_easy_tables();
    for (int table = 0; table < 3; ++table) sitting.hand("10S 9H").adds("times 0").then("collect, next");
    sitting.hand("10S 9H").adds("times 1");
}

TEST(EachJoker, Rabbit) {
    Sitting sitting({.jokers = subject(), .trick = "second-wind"});
    Sitting(sitting).then("use 1").hand("10S 9H").adds("mult 1");
    sitting.then("sell-trick 1").hand("10S 9H").adds("mult 0");
}

TEST(EachJoker, Governess) {
    Sitting sitting = holding().hand("KS QH").adds("").hand("AS KH").adds("mult 1");
    EXPECT_EQ(sitting.ranked().level, 1) << "the new level counts from the next hand";
    Lessons expected;
    expected[Ranking::Blackjack] = 1;
    EXPECT_EQ(sitting.view().lessons, expected);
    EXPECT_EQ(sitting.hand("AH KD").ranked().level, 2);
}

// Money

TEST(EachJoker, Banker) {
    holding("starting_money=13").hand("10S 9H").adds("chips 13");
    holding("starting_money=0").hand("10S 9H").adds("chips 0");
}

TEST(EachJoker, HatCheck) {
    const Decimal amount = shipped().content()->find_joker(subject())->clauses[0].amount;
    Sitting paid = holding_at_easy_tables().hand("10S 9H");
    EXPECT_EQ(paid.pay(PayKind::Joker), amount.whole_part());
    EXPECT_EQ(paid.then("collect").money(), Sitting({.easy = true}).to_shop().money() + amount.whole_part());
    paid.then("next").hand("10S 9H").adds("chips 1");
    holding().hand("10S 9H").adds("");
}

TEST(EachJoker, Pickpocket) {
    Sitting sitting = holding().hand("10S 9H", dealer_busts).adds("money 1, mult 1").hand("10H 9S").adds("");
    sitting.deal("8S 8H 10D 10C", dealer_busts, "split, stay, stay");
    EXPECT_EQ(sitting.earned(), 2 * shipped().content()->find_joker(subject())->clauses[0].amount.whole_part());
}

TEST(EachJoker, LoanShark) {
    EXPECT_LT(bends("hands"), 0);
    EXPECT_EQ(holding().view().hands_left, 5 + bends("hands"));
    holding().hand("10S 9H").adds("times 1");
}

TEST(EachJoker, Gusher) {
    holding("starting_money=30").hand("10S 9H").adds("times 30");
    holding("starting_money=0").hand("10S 9H").adds("times 0");
}

TEST(EachJoker, PiggyBank) {
    const Economy& economy = shipped().content()->economy;
    const auto interest_on = [](Dollars money) {
        return holding_at_easy_tables("starting_money=" + std::to_string(money.value))
            .hand("10S 9H")
            .pay(PayKind::Interest);
    };
    EXPECT_EQ(interest_on({9999}), economy.interest_cap.value + bends("extra_interest"));
    EXPECT_EQ(interest_on(economy.interest_step), 1);
    holding_at_easy_tables("starting_money=17").hand("10S 9H").adds("mult 17");
}

TEST(EachJoker, Shoeshine) {
    holding().hand("KS JH").adds("money 2, mult 2").hand("QS 9H").adds("money 1, mult 1").hand("10S AH").adds("");
}

TEST(EachJoker, WishingWell) {
    holding().hand("KS 7H 4D").adds("money 1, chips 1").hand("KH QH").adds("").hand("KD 7S 5D").adds("");
}

TEST(EachJoker, Busker) {
    holding("starting_money=" + std::to_string(condition().range_of(Measure::Money).most))
        .hand("10S 9H")
        .adds("times 1");
    holding("starting_money=" + std::to_string(condition().range_of(Measure::Money).most + 1)).hand("10S 9H").adds("");
}

TEST(EachJoker, Pawnbroker) {
    Sitting shop = holding_at_easy_tables("starting_money=500").to_shop();
    Sitting sold = Sitting(shop).then("sell 1");
    for (const char* purchase : {"buy 1", "learn", "buy-trick", "buy-perk", "open-pack, skip"}) {
        EXPECT_EQ(shop.cost_of(purchase), std::max<std::int64_t>(1, sold.cost_of(purchase) - bends("discount")))
            << purchase;
        if (shop.view().jokers.size() < 2) continue;
        shop.then("sell 2");
        sold.then("sell 1");
    }
    EXPECT_EQ(shop.cost_of("reroll"), sold.cost_of("reroll"));
    holding().hand("10S 9H").adds("chips 1");
}

// Jokers that copy or retrigger. Gravedigger is +3 mult for each ♠, and a win with 10♠ 9♥ is 29 × 2 × 2.

std::int64_t score_with(const std::string& jokers, std::string_view cards, std::string_view dealer = "10 7") {
    return Sitting({.jokers = jokers}).hand(cards, dealer).score();
}

TEST(EachJoker, Ventriloquist) {
    EXPECT_EQ(score_with("ventriloquist gravedigger", "10S 9H"), 29 * 8 * 2);
    EXPECT_EQ(score_with("gravedigger ventriloquist", "10S 9H"), 29 * 5 * 2);
    EXPECT_EQ(score_with("ventriloquist medium gravedigger", "10S 9H"), 29 * 5 * 2);
    EXPECT_EQ(score_with("ventriloquist cuckoo-clock", "10S 9H"), (10 + 3 * 19) * 2 * 2) << "it copies a retrigger";
    EXPECT_EQ(score_with("ventriloquist shadow-play", "10S 9H"), 29 * 2 * 2) << "copies of each other come to an end";
    EXPECT_EQ(Sitting({.jokers = "ventriloquist apprentice"}).hand("10S 9H").view().jokers[1].growth, 1);
}

TEST(EachJoker, ShadowPlay) {
    EXPECT_EQ(score_with("gravedigger medium shadow-play", "10S 9H"), 29 * 8 * 2);
    EXPECT_EQ(score_with("medium gravedigger shadow-play", "10S 9H"), 29 * 5 * 2);
    EXPECT_EQ(score_with("shadow-play gravedigger", "10S 9H"), 29 * 5 * 2);
    EXPECT_EQ(score_with("cuckoo-clock shadow-play", "10S 9H"), (10 + 3 * 19) * 2 * 2);
}

TEST(EachJoker, Gramophone) {
    EXPECT_EQ(score_with("gravedigger gramophone", "2S 7S 10H"), (29 + 9) * (2 + 12) * 2);
    EXPECT_EQ(score_with("gramophone gravedigger", "2S 7S 10H"), (29 + 9) * (2 + 6) * 2);
    EXPECT_EQ(score_with("gravedigger gramophone", "AS 8H"), 29 * 5 * 2);
}

TEST(EachJoker, Portraitist) {
    EXPECT_EQ(score_with("gravedigger portraitist", "JS QH"), (30 + 20) * (2 + 6) * 2);
    EXPECT_EQ(score_with("portraitist gravedigger", "AS KH"), (46 + 21) * (4 + 3) * 2);
    EXPECT_EQ(score_with("gravedigger portraitist", "10S 9H"), 29 * 5 * 2);
}

TEST(EachJoker, CuckooClock) {
    EXPECT_EQ(score_with("gravedigger cuckoo-clock", "10S 9H"), (29 + 19) * (2 + 6) * 2);
    EXPECT_EQ(score_with("minimalist cuckoo-clock", "10S 9H"), (29 + 19) * (2 + 10) * 2) << "only what a card sets off";
    EXPECT_EQ(score_with("gravedigger cuckoo-clock", "10S 9H", "10 9"), 29 * 5);
}

}  // namespace
}  // namespace jokerjack::test
