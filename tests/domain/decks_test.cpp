// Each starting deck and stake.

#include <cmath>

#include "sitting.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

Sitting with_deck(const std::string& rules = "") {
    return Sitting({.rules = rules, .deck = subject()});
}

/// The deck is every one of these ranks in every one of these suits.
void expect_cards(std::string_view ranks = "A 2 3 4 5 6 7 8 9 10 J Q K", std::string_view suits = "SHDC") {
    std::vector<std::string> expected;
    for (const std::string& rank : text::split(ranks, U" ")) {
        for (const char suit : suits) expected.push_back(rank + suit);
    }
    const RoundView round = with_deck().view().round;
    EXPECT_TRUE(std::ranges::is_permutation(text::split(written(round.unseen[Side::Player]), U" "), expected));
    EXPECT_EQ(round.unseen[Side::Dealer].size(), 52U);
}

void expect_target_percent(int percent) {
    const auto usual = static_cast<double>(Sitting().view().table.target.value);
    EXPECT_NEAR(100 * static_cast<double>(with_deck().view().table.target.value) / usual, percent,
                target_rounding * percent);
}

TEST(EachDeck, Standard) {
    expect_cards();
    EXPECT_EQ(with_deck().view().house_rules, fixed_rules());
    EXPECT_EQ(Sitting().view().setup.deck, subject());
}

TEST(EachDeck, Thirty) {
    expect_cards("A 2 3 4 5 6 7 8 9 10", "SHD");
    expect_target_percent(bends("target_percent"));
}

TEST(EachDeck, Heiress) {
    expect_cards();
    EXPECT_EQ(with_deck().money(), 4 + bends("starting_money"));
}

TEST(EachDeck, TwoTone) {
    expect_cards("A 2 3 4 5 6 7 8 9 10 J Q K", "SHSH");
    expect_target_percent(bends("target_percent"));
}

TEST(EachDeck, Vaudeville) {
    Sitting shop = Sitting({.rules = "starting_money=500", .deck = subject(), .easy = true}).to_shop();
    for (int slot = 0; slot < 2 + bends("trick_slots"); ++slot) shop.then("buy-trick, reroll");
    EXPECT_EQ(shop.verdict("buy-trick"), "no-free-trick-slot");
    const int usual = Shelves(shop.view().shop).pack->prizes;
    EXPECT_EQ(std::ssize(shop.then("open-pack").view().shop.prizes), usual + bends("extra_prizes"));
}

TEST(EachDeck, Plunger) {
    EXPECT_LT(bends("hands"), 0);
    EXPECT_EQ(with_deck().deal("5S 4H 10D", "10 7", "double").view().hands_left, 4 + bends("hands"));
    EXPECT_EQ(with_deck().deal("5S 5H", "10 7", "split").view().hands_left, 3 + bends("hands"));
    expect_target_percent(bends("target_percent"));
}

TEST(EachDeck, Piquet) {
    expect_cards("7 8 9 10 J Q K A");
    expect_target_percent(bends("target_percent"));
}

TEST(EachDeck, Salon) {
    Sitting shop({.rules = "starting_money=500 joker_slots=0", .deck = subject(), .easy = true});
    EXPECT_LT(bends("discards"), 0);
    EXPECT_EQ(shop.view().discards_left, 3 + bends("discards"));
    shop.to_shop();
    for (int slot = 0; slot < bends("joker_slots"); ++slot) shop.then("buy 1, reroll");
    EXPECT_EQ(shop.verdict("buy 1"), "no-free-slot");
}

TEST(EachDeck, Penny) {
    expect_cards("A 2 3 4 5 6 7");
    expect_target_percent(bends("target_percent"));
}

TEST(EachDeck, Glasshouse) {
    const Sitting sitting = with_deck().deal("10S 9H 5D", "10 7");
    EXPECT_EQ(sitting.dealer_total(), 17);
    EXPECT_EQ(to_string(sitting.view().round.stock.next.value()), "5D");
    expect_target_percent(bends("target_percent"));
}

/// At the subject, or with `lower` at the stake below it.
Sitting at_stake(int lower = 0, const std::string& rules = "starting_money=500") {
    const auto& stakes = shipped().content()->stakes;
    const auto number = static_cast<int>(find_by_id(stakes, subject()) - stakes.data()) + 1;
    return Sitting({.rules = rules, .stake = number - lower, .easy = true});
}

TEST(EachStake, Tin) {
    EXPECT_EQ(at_stake(0, "").view().house_rules, fixed_rules());
    EXPECT_EQ(at_stake().view().setup.stake, 1);
}

TEST(EachStake, Copper) {
    EXPECT_LT(bends("extra_pay"), 0);
    EXPECT_EQ(at_stake().hand("10S 9H").pay(PayKind::Table),
              at_stake(1).hand("10S 9H").pay(PayKind::Table) + bends("extra_pay"));
}

TEST(EachStake, Brass) {
    const auto content = content_with_targets(std::vector<Points>(8, {10'000}));
    const auto target = [&](int ante, int lower) {
        return static_cast<double>(content->target(ante, Stage::Small, at_stake(lower).view().house_rules).value);
    };
    const auto growth = [](int lower) { return 1 + at_stake(lower).view().house_rules.target_growth_percent / 100.0; };
    EXPECT_NEAR(growth(0) - growth(1), bends("target_growth_percent") / 100.0, 1e-9);
    EXPECT_EQ(target(1, 0), target(1, 1));
    for (int ante = 2; ante <= 8; ++ante) {
        EXPECT_GE(target(ante, 0), target(ante, 1));
        EXPECT_NEAR(target(ante, 0) / target(1, 0) / std::pow(growth(0), ante - 1), 1, target_rounding);
    }
}

TEST(EachStake, Silver) {
    EXPECT_LT(bends("discount"), 0);
    for (const char* purchase : {"buy 1", "learn", "buy-trick", "buy-perk", "open-pack"}) {
        EXPECT_EQ(at_stake().to_shop().cost_of(purchase), at_stake(1).to_shop().cost_of(purchase) - bends("discount"));
    }
    EXPECT_EQ(at_stake().to_shop().cost_of("reroll"), at_stake(1).to_shop().cost_of("reroll"));
}

TEST(EachStake, Jade) {
    EXPECT_EQ(at_stake().hand("10S 7H").outcome(), "loss");
    EXPECT_EQ(at_stake().hand("10S 6H").ranked().factor, bends_exactly("loss_scores"));
    EXPECT_EQ(at_stake(1).hand("10S 7H").outcome(), "push");
}

TEST(EachStake, Onyx) {
    EXPECT_LT(bends("discards"), 0);
    EXPECT_EQ(at_stake().view().discards_left, at_stake(1).view().discards_left + bends("discards"));
}

TEST(Stakes, EachHasTheChangesOfAllBelowIt) {
    TableRules rules = fixed_rules();
    int stake = 0;
    for (const StakeSpec& spec : shipped().content()->stakes) {
        bend(rules, spec.rule_changes);
        EXPECT_EQ(Sitting({.stake = ++stake}).run.round().rules(), rules) << spec.id;
    }
}

}  // namespace
}  // namespace jokerjack::test
