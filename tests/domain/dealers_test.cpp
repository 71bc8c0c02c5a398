// The dealers and bosses of the second rulebook. A win with 10♠ 9♥ is 29 × 2 × 2 where nobody has a habit.

#include "story.hpp"

namespace jokerjack::test {
namespace {

const DealerSpec& subject_spec() {
    return *shipped(2).content()->find_dealer(subject());
}

Setting at_the_table_of(const DealerSpec& dealer, Setting setting = {}) {
    (dealer.is_boss() ? setting.boss : setting.dealer) = dealer.id;
    return setting;
}

/// The subject's habit alone: with an ordinary deck, which can be stacked at will, and staying on 17.
Sitting with_habit(const std::string& jokers = "", const std::string& rules = "", Setting more = {}) {
    more.jokers = jokers;
    more.rules = rules;
    more.change = [](Content& content) {
        // The tables on the way to a boss pay nothing, so the money there is what the rules start with.
        content.economy.per_unused_hand = content.economy.interest_cap = {};
        for (StageSpec& stage : content.stages.values) stage.reward = {};
        DealerSpec& dealer = (subject_spec().is_boss() ? content.bosses : content.dealers).at(0);
        dealer.cards = make_cards();
        dealer.stays_on.reset();
    };
    return second(at_the_table_of(subject_spec(), more));
}

bool deals_only(std::string_view ranks) {
    return std::ranges::all_of(subject_spec().cards, [&](Card card) {
        return std::ranges::count(patterns(ranks), card.rank, &CardPattern::rank) > 0;
    });
}

void expect_hands_to_move() {
    EXPECT_NE(bends("hands"), 0);
    EXPECT_EQ(with_habit().view().hands_left, 5 + bends("hands"));
}

void expect_discards_to_move() {
    EXPECT_NE(bends("discards"), 0);
    EXPECT_EQ(with_habit("", "discards=5").view().discards_left, 5 + bends("discards"));
}

void expect_target_to_move() {
    const Points due = second({.boss = "snob"}).view().table.target * bends_exactly("target_percent");
    EXPECT_NEAR(with_habit().view().table.target.to_double() / due.to_double(), 1, target_rounding);
}

void expect_a_limit_of(int limit) {
    const auto against = [](int total) { return with_habit().hand("10S 9H", "10 6 " + std::to_string(total - 16)); };
    EXPECT_GT(limit, 21);
    EXPECT_EQ(against(limit).outcome(), "loss");
    EXPECT_EQ(against(limit + 1).outcome(), "win");
}

TEST(Dealers, EachDealsFromTheirOwnDeckAndStaysOnTheirOwnTotal) {
    const Content& content = *shipped(2).content();
    for (const std::vector<DealerSpec>* cast : {&content.dealers, &content.bosses}) {
        for (const DealerSpec& dealer : *cast) {
            SCOPED_TRACE(dealer.id);
            Sitting sitting = second(at_the_table_of(dealer, {.rules = "hands=20 on_21=ordinary"}));
            EXPECT_TRUE(std::ranges::is_permutation(sitting.view().round.unseen[Side::Dealer], dealer.cards));
            const Counting counting = sitting.run.round().rules().dealer_counting();
            // Enough hands to go through the deck and refill it.
            for (int hand = 0; hand < 16; ++hand) {
                const Cards cards = sitting.then("deal, stay").run.round().dealer_cards();
                const auto total = [&](std::size_t count) {
                    return total_of(std::span<const Card>(cards).first(count), counting).value;
                };
                EXPECT_GE(total(cards.size()), dealer.stays_on.value_or(17));
                for (std::size_t held = 2; held < cards.size(); ++held)
                    EXPECT_LT(total(held), dealer.stays_on.value_or(17)) << written(cards);
            }
        }
    }
}

TEST(Dealers, NoTwoHaveTheSameDeckAndEachHasAHabit) {
    std::set<std::string> decks;
    for (const DealerSpec& dealer : shipped(2).content()->dealers) {
        EXPECT_TRUE(decks.insert(written(dealer.cards)).second) << dealer.id;
        EXPECT_FALSE(dealer.rule_changes.empty() && dealer.clauses.empty()) << dealer.id;
    }
}

TEST(Dealers, AJokerOverrulesTheTotalButNotTheHabit) {
    const Sitting stays = second({.jokers = "nightcap", .dealer = "rex"});
    EXPECT_EQ(stays.run.round().rules().dealer_stays_on,
              second({.jokers = "nightcap"}).run.round().rules().dealer_stays_on);
    EXPECT_NE(stays.run.round().rules().dealer_stays_on, stays.view().dealer->stays_on);
    EXPECT_EQ(second({.jokers = "diplomat", .dealer = "vesper"}).run.round().rules().ties, TieRule::Dealer);
}

TEST(Dealers, AHabitEndsWithItsTable) {
    Sitting sitting = second({.easy = true, .dealer = "mabel"});
    EXPECT_EQ(sitting.run.round().rules().ties, TieRule::Player);
    EXPECT_EQ(sitting.to_shop().view().dealer, nullptr);
    EXPECT_EQ(sitting.then("next").run.round().rules().ties, TieRule::Push);
}

// At the usual tables

TEST(EachDealer, Mabel) {
    EXPECT_EQ(with_habit().hand("10S 7H").outcome(), "win");
    EXPECT_EQ(with_habit().hand("10S 6H").outcome(), "loss");
}

TEST(EachDealer, Ossie) {
    EXPECT_GT(with_habit().hand("10S 9H").adds("").hand("10H 9S", "10 6 K").adds("money 1").earned(), 0);
}

TEST(EachDealer, Pip) {
    EXPECT_TRUE(deals_only("A 2 3 4 5 6"));
    EXPECT_GT(bends_exactly("loss_scores"), fixed_rules().loss_scores);
    EXPECT_EQ(with_habit().hand("10S 6H").ranked().factor, bends_exactly("loss_scores"));
}

TEST(EachDealer, GrannyFen) {
    EXPECT_LT(subject_spec().stays_on, 17);
    EXPECT_GT(bends("discards"), 0);
    expect_discards_to_move();
}

TEST(EachDealer, Rex) {
    const Sitting sitting = with_habit().deal("5S 6H 8D", "10 7", "double");
    EXPECT_EQ(sitting.view().hands_left, 4);
    EXPECT_EQ(sitting.score(), 116 * 2);
}

TEST(EachDealer, Lottie) {
    EXPECT_TRUE(deals_only("2 4 6 8 10 Q"));
    EXPECT_EQ(with_habit().deal("8S 8H", "10 7", "split").view().hands_left, 4);
}

TEST(EachDealer, Silas) {
    EXPECT_TRUE(deals_only("A 3 5 7 9"));
    EXPECT_EQ(with_habit().deal("5S 6H", "10D 7", "take").cards(), "5S 6H 10D");
}

TEST(EachDealer, Juno) {
    EXPECT_EQ(to_string(with_habit().deal("10S 2H 5D").view().round.stock.next.value()), "5D");
}

TEST(EachDealer, Barnaby) {
    EXPECT_EQ(with_habit().deal("10S 2H").dealer_total(), 17);
}

TEST(EachDealer, Dot) {
    EXPECT_EQ(with_habit().hand(low_cards(bends("cards_to_win"))).outcome(), "win");
    EXPECT_EQ(with_habit().hand(low_cards(bends("cards_to_win") - 1)).outcome(), "loss");
}

// At the high tables

TEST(EachDealer, Orla) {
    EXPECT_TRUE(deals_only("A 10 J Q K"));
    EXPECT_EQ(with_habit().deal("10S 2H").dealer_total(), 17);
}

TEST(EachDealer, Vesper) {
    EXPECT_EQ(with_habit().hand("10S 7H").outcome(), "loss");
    EXPECT_EQ(with_habit().hand("10S 8H").outcome(), "win");
}

TEST(EachDealer, Kasimir) {
    EXPECT_EQ(with_habit().hand("10S 6H").score(), 0);
    EXPECT_EQ(with_habit().hand("10S 7H").score(), 54);
}

TEST(EachDealer, Ida) {
    expect_a_limit_of(21 + bends("dealer_limit"));
}

TEST(EachDealer, Flint) {
    EXPECT_LT(bends("discards"), 0);
    expect_discards_to_move();
}

TEST(EachDealer, Nadia) {
    Sitting sitting = with_habit("", "starting_money=50");
    sitting.hand("10S 9H").adds("").hand("10H 7S").adds("");
    EXPECT_LT(sitting.hand("KS 6H").adds("money 1").earned(), 0);
    sitting.hand("KH 5S 9D").adds("money 1");
}

// Bosses

TEST(EachSecondBoss, Purist) {
    EXPECT_EQ(with_habit().hand("9S 9H 2D").score(), 33 * 3 * 2);
}

TEST(EachSecondBoss, Stickler) {
    EXPECT_EQ(with_habit().hand("10S 7H").outcome(), "loss");
    EXPECT_EQ(with_habit().hand(totalling(21), "10 6 5").outcome(), "loss") << "even on 21";
}

TEST(EachSecondBoss, Veil) {
    EXPECT_EQ(with_habit("", "hole_card=false").deal("10S 9H").view().round.dealer,
              std::vector<std::optional<Card>>(2));
    EXPECT_EQ(with_habit().hand("10S 6H").score(), 0);
}

TEST(EachSecondBoss, Anarchist) {
    EXPECT_TRUE(deals_only("A 2 3 4 5 6 7 8 9 10"));
    EXPECT_EQ(with_habit().hand("KS 9H").score(), 19 * 2 * 2);
}

TEST(EachSecondBoss, Marshal) {
    Sitting sitting = with_habit().deal(low_cards(bends("max_cards")));
    for (int cards = 2; cards < bends("max_cards"); ++cards) sitting.then("hit");
    EXPECT_EQ(sitting.verdict("hit"), "hand-is-full");
}

TEST(EachSecondBoss, Inspector) {
    EXPECT_LT(bends("discards"), 0);
    expect_discards_to_move();
}

TEST(EachSecondBoss, Bailiff) {
    EXPECT_EQ(with_habit().hand("10S 6H").score(), 0);
    EXPECT_EQ(with_habit().hand("10S 7H").score(), 0);
    EXPECT_EQ(with_habit().hand("10S 9H").score(), 116);
}

TEST(EachSecondBoss, Timekeeper) {
    expect_hands_to_move();
    EXPECT_EQ(with_habit("", "hands=1").view().hands_left, 1);
}

TEST(EachSecondBoss, Censor) {
    EXPECT_EQ(with_habit("gravedigger").hand("10S 9H").score(), 116);
    EXPECT_GT(with_habit("bullseye gravedigger").hand("10S 9H").score(), 116);
}

TEST(EachSecondBoss, Examiner) {
    Sitting sitting = with_habit("governess").hand("AS KH");
    EXPECT_GT(sitting.view().lessons[Ranking::Blackjack], 0);
    EXPECT_EQ(sitting.hand("AH KS").ranked().base.chips,
              sitting.content().rankings[Ranking::Blackjack].at_level(1).chips);
    expect_target_to_move();
}

TEST(EachSecondBoss, Colossus) {
    expect_a_limit_of(bends("dealer_limit"));
}

TEST(EachSecondBoss, Snob) {
    const int most = condition().range_of(Measure::Total).most;
    with_habit().hand(totalling(most)).adds("times 1");
    with_habit().hand(totalling(most + 1)).adds("");
}

TEST(EachSecondBoss, Critic) {
    with_habit().hand("10S 9H").adds("").hand("10H 8S").adds("times 1").hand("7S 7H").adds("");
}

TEST(EachSecondBoss, Taxman) {
    const auto tax = [](int money) {
        return -with_habit("", "starting_money=" + std::to_string(money))
                    .deal("10S 9H 5D", "10 7", "hit, discard 3")
                    .earned();
    };
    const Clause& clause = *subject_spec().clauses.begin();
    EXPECT_EQ(tax(94), -clause.value(9).whole_part());
    EXPECT_GT(tax(94), tax(20));
    EXPECT_EQ(tax(0), 0);
}

TEST(EachSecondBoss, Puritan) {
    EXPECT_EQ(with_habit().deal("5S 5H").verdict("double"), "not-at-this-table");
    EXPECT_EQ(with_habit().deal("5S 5H").verdict("split"), "not-at-this-table");
    Sitting ornate = with_habit("bullseye", "", {.finish = Finish::Neon, .held = "gold-leaf"});
    EXPECT_EQ(ornate.deal("10S 9H", "10 7", "use 1 1, stay").score(), 116) << "the finish adds nothing";
    EXPECT_EQ(ornate.last_hand().cards[0].enhancement, Enhancement::Gilded);
    EXPECT_EQ(ornate.earned(), 0) << "nor does the enhancement";
}

TEST(EachSecondBoss, Leveller) {
    EXPECT_EQ(with_habit().hand("AS KH").last_hand().total.value, 11);
    EXPECT_EQ(with_habit().hand(totalling(21), "10 6 5").outcome(), "push");
}

TEST(EachSecondBoss, Widow) {
    EXPECT_TRUE(std::ranges::none_of(subject_spec().cards, [](Card card) { return is_red(card.suit); }));
    EXPECT_EQ(with_habit().hand("10S 9H").score(), 20 * 2 * 2);
}

TEST(EachSecondBoss, Glutton) {
    const int most = condition().range_of(Measure::CardCount).most;
    with_habit().hand(low_cards(most)).adds("times 1");
    with_habit().hand(low_cards(most + 1)).adds("");
}

TEST(EachSecondBoss, Tycoon) {
    expect_hands_to_move();
    expect_target_to_move();
}

TEST(EachSecondBoss, Contrarian) {
    EXPECT_GT(bends_exactly("loss_scores"), bends_exactly("win_scores"));
    EXPECT_EQ(with_habit().hand("10S 6H").ranked().factor, bends_exactly("loss_scores"));
    EXPECT_EQ(with_habit().hand("10S 9H").ranked().factor, bends_exactly("win_scores"));
    EXPECT_EQ(with_habit().hand("10S 9H", "10 6 K").ranked().factor, bends_exactly("win_scores"));
}

TEST(EachSecondBoss, Abstainer) {
    with_habit().hand("10S 9H 2D").adds("times 1").hand("AS KH").adds("times 1").hand("10H QS").adds("");
}

TEST(EachSecondBoss, Sandman) {
    Sitting sitting = with_habit("", "hands=12");
    sitting.hand("10S 9H").adds("times 0").hand("10H 9S").adds("times 1").hand("10D 9C").adds("times 2");
    EXPECT_LT(sitting.score(), 116);
    for (int hand = 3; hand < 11; ++hand) EXPECT_GE(sitting.then("deal, stay").score(), 0) << "never below nothing";
}

TEST(EachSecondBoss, Gatekeeper) {
    with_habit().hand("10S 9H").adds("times 1").hand("10H 9S").adds("");
}

TEST(EachSecondBoss, Miser) {
    const auto holding = [](int money) { return with_habit("", "starting_money=" + std::to_string(money)); };
    const int least = condition().range_of(Measure::Money).least;
    holding(least).hand("10S 9H").adds("times 1");
    holding(least - 1).hand("10S 9H").adds("");
}

// Finales

TEST(EachSecondBoss, Proprietor) {
    EXPECT_EQ(with_habit().deal("10S 2H").dealer_total(), 17);
    EXPECT_EQ(with_habit().hand("10S 7H").score(), 0);
    EXPECT_EQ(with_habit().hand("10S 6H").score(), 0);
    EXPECT_EQ(with_habit().hand("10S 9H").score(), 116);
}

TEST(EachSecondBoss, Eclipse) {
    EXPECT_EQ(with_habit("bullseye gravedigger").hand("10S 9H").score(), 116);
    EXPECT_GT(with_habit("bullseye encore gravedigger").hand("10S 9H").score(), 116);
    expect_target_to_move();
}

TEST(EachSecondBoss, Automaton) {
    EXPECT_TRUE(deals_only("A 2 3"));
    expect_hands_to_move();
}

TEST(EachSecondBoss, Ferryman) {
    expect_hands_to_move();
    expect_discards_to_move();
    expect_target_to_move();
}

}  // namespace
}  // namespace jokerjack::test
