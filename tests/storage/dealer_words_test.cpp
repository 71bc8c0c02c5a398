// Dealers, favours, terms and stakes in words.

#include "jokerjack/game/collection.hpp"
#include "jokerjack/odds/advice.hpp"
#include "support/mods.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

game::Wording english_words(int rulebook = 2) {
    return game::Wording(shipped(rulebook).catalog(storage::Language::English));
}

DealerSpec dealing_from(std::string_view ranks,
                        const std::vector<Suit>& suits = {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs}) {
    DealerSpec dealer{.cards = {}};
    for (const Suit suit : suits) {
        for (const std::string& rank : text::split(ranks, U" "))
            dealer.cards.emplace_back(from_name<Rank>(rank).value(), suit);
    }
    return dealer;
}

TEST(DealerWords, ADeckIsToldByItsRanksAndSuitsAndWhatStandsOut) {
    const auto told = [](const DealerSpec& dealer) { return english_words().describe_deck(dealer).plain(); };
    EXPECT_EQ(told({}), "An ordinary deck");
    EXPECT_EQ(told(dealing_from("K Q J 10 9 8 7 6 5 4 3 2 A")), "An ordinary deck");
    EXPECT_EQ(told(dealing_from("A 2 3 4 5 6 7 8 9 10")), "40 cards: A to 10");
    EXPECT_EQ(told(dealing_from("A A 2 2 3 3 4 4 5")), "36 cards: A to 5; light on 5");
    EXPECT_EQ(told(dealing_from("4 5 5 6 6 9 10 J Q K")), "40 cards: 4 to 6 and 9 to K; heavy on 5 and 6");
    EXPECT_EQ(told(dealing_from("7 7 7 7 7 7 7 7")), "32 cards: 7");
    EXPECT_EQ(told(dealing_from("A 2 3 4 5 6 7 8 9 10 J Q K", {Suit::Spades, Suit::Spades, Suit::Clubs, Suit::Clubs})),
              "52 cards: A to K in ♠ and ♣");
}

TEST(DealerWords, TheChanceOfBustingIsExactUnderTheRulesGiven) {
    // Only two sixes fall short of 14. A ten then busts them, and a third six does not.
    const DealerSpec dealer = dealing_from("6 6 6 6 10 10 10 10");
    TableRules rules = rules_of("run");
    rules.dealer_stays_on = 14;
    EXPECT_DOUBLE_EQ(game::bust_chance(dealer, rules), 16.0 / 32 * 15 / 31 * 16 / 30);
    EXPECT_EQ(english_words().describe_play(dealer, rules).plain(), "Stays on 14, busts 13%");
    rules.dealer_limit = 22;
    rules.hit_soft_17 = true;
    EXPECT_EQ(english_words().describe_play(dealer, rules).plain(), "Stays on 14 but hits soft 17, busts 0%");
    rules.dealer_stays_on = 18;
    EXPECT_EQ(english_words().stays_on(rules).plain(), "Stays on 18");
}

TEST(DealerWords, AJokerOnOfferTellsItsTerm) {
    const Content& content = *shipped(2).content();
    const game::Wording words = english_words();
    TableRules rules = rules_of("run");
    rules.rent = 7;
    Joker joker{&content.jokers.front()};
    const std::string plain = words.describe(joker).plain();
    EXPECT_EQ(words.describe_ware(joker, content, rules).plain(), plain);
    joker.term = Term::Rented;
    EXPECT_EQ(words.describe_ware(joker, content, rules).plain(), plain + ". Rented: It costs $7 at every table");
    joker.term = Term::Worn;
    joker.tables_left = 1;
    EXPECT_EQ(words.describe_term(joker, rules).plain(), "Worn: It crumbles after 1 more table");
    EXPECT_EQ(words.name(PayItem{PayKind::Rent, {-7}, joker.spec}).plain(), "Rent: " + words.name(joker).plain());
}

TEST(DealerWords, AFavoursPackIsToldAsLargeAsThePerksMakeIt) {
    const Content& content = *shipped(2).content();
    const FavourSpec tutor{.id = "private-tutor", .pack = PackSpec{.holds = PackKind::Lesson, .prizes = 4, .picks = 2}};
    EXPECT_EQ(english_words().describe(tutor, content).plain(), "Choose 2 of 4 lessons");
    EXPECT_EQ(english_words().describe(tutor, content, {.extra_prizes = 3, .extra_picks = 1}).plain(),
              "Choose 3 of 6 lessons");
}

TEST(DealerWords, EveryStakeOwnsUpToSteeperTargets) {
    const Option* growth = find_option(Mode::Run, "target_growth_percent");
    for (const text::Catalog& catalog : shipped(2).catalogs().values) {
        for (const StakeSpec& stake : shipped(2).content()->stakes) {
            const auto change = std::ranges::find(stake.rule_changes, growth, &RuleChange::option);
            if (change == stake.rule_changes.end()) continue;
            StakeSpec steeper = stake;
            steeper.rule_changes[static_cast<std::size_t>(change - stake.rule_changes.begin())].value = number("97");
            EXPECT_TRUE(says(game::Wording(catalog).describe(steeper).plain(), "97%")) << stake.id;
        }
    }
}

TEST(DealerWords, TheFirstRulebookKeepsItsBossesAndStakes) {
    const Content& content = *shipped(1).content();
    const game::Wording words = english_words(1);
    EXPECT_EQ(words.describe(*content.find_dealer("taxman")).plain(), "Each discard costs $3");
    EXPECT_EQ(words.describe(*content.find_dealer("puritan")).plain(), "No doubles and no splits");
    EXPECT_EQ(words.describe(content.stakes.at(5)).plain(), "1 discard fewer at each table");
}

TEST(DealerWords, TheCoachNamesTheFavourToWinAndTheBossToAvoid) {
    const game::Wording words = english_words();
    RunView view = jokerjack::Run(shipped(2).content(), rules_of("run"), {"coach"}).view();
    const FavourSpec& favour = view.content->favours.front();
    view.doors.push_back({Door::Usual});
    view.doors.push_back({.door = Door::High, .favour = &favour});
    const auto verdict = [&](const Command& best, planner::Purpose purpose) {
        odds::ShopAdvice advice;
        advice.plan.best = best;
        advice.plan.purpose = purpose;
        return words.verdict(advice, view).plain();
    };
    const std::string high = verdict(NextTable{Door::High}, planner::Purpose::WinsFavour);
    EXPECT_TRUE(high.starts_with("Take the high table") && says(high, words.name(favour).plain())) << high;
    const std::string change = verdict(ChangeBoss{}, planner::Purpose::BeatsBoss);
    EXPECT_TRUE(change.starts_with("Change the boss")) << change;
    EXPECT_TRUE(says(change, "another than " + words.name(*view.boss).plain()));
}

}  // namespace
}  // namespace jokerjack::test
