// The stakes of the second rulebook, and the terms that they put on jokers.

#include "story.hpp"

namespace jokerjack::test {
namespace {

/// At the subject, or with `lower` at the stake below it.
Sitting staked(int lower = 0, const std::function<void(Content&)>& change = {}) {
    const auto& stakes = shipped(2).content()->stakes;
    const auto number = static_cast<int>(find_by_id(stakes, subject()) - stakes.data()) + 1;
    return second({.rules = "starting_money=999", .stake = number - lower, .easy = true, .change = change});
}

/// Of the jokers in many fresh shelves, how many in a hundred are on this term.
int percent_on(Term term, int lower) {
    Sitting sitting = staked(lower, [](Content& content) { content.economy.reroll_increase = {}; }).to_shop();
    int found = 0;
    int offered = 0;
    for (int reroll = 0; reroll < 100; ++reroll) {
        for (const std::optional<Ware>& ware : sitting.then("reroll").run.status().shop.shelves[Shelf::Joker]) {
            found += std::get<Joker>(ware.value()).term == term ? 1 : 0;
            ++offered;
        }
    }
    return 100 * found / offered;
}

void expect_to_bring(Term term) {
    EXPECT_EQ(percent_on(term, 1), 0);
    EXPECT_GT(percent_on(term, 0), 0);
    EXPECT_NEAR(percent_on(term, 0), bends(std::string(name_of(term)) + "_percent"), 9);
}

/// In the first shop, where every joker is on this term and none does anything in play.
Sitting offered_on(const std::string& term, const std::string& rules = "") {
    const auto idle = [](Content& content) {
        for (JokerSpec& joker : content.jokers) joker = {.id = joker.id, .rarity = joker.rarity, .price = {6}};
    };
    return second({.rules = "starting_money=50 " + term + "_percent=100 " + rules, .easy = true, .change = idle})
        .to_shop();
}

TEST(EachSecondStake, Tin) {
    EXPECT_EQ(staked().view().setup.stake, 1);
    EXPECT_TRUE(staked().content().stakes.front().rule_changes.empty());
}

TEST(EachSecondStake, Copper) {
    EXPECT_LT(bends("extra_pay"), 0);
    EXPECT_EQ(staked().hand("10S 9H").pay(PayKind::Table),
              staked(1).hand("10S 9H").pay(PayKind::Table) + bends("extra_pay"));
}

TEST(EachSecondStake, Brass) {
    const auto content = content_with_targets(std::vector<Points>(8, {10'000}), 2);
    const auto target = [&](int ante, int lower) {
        return content->target(ante, Stage::Small, staked(lower).view().house_rules).to_double();
    };
    EXPECT_EQ(target(1, 0), target(1, 1));
    EXPECT_GT(bends("target_growth_percent"), 0);
    EXPECT_NEAR(target(2, 0) / target(2, 1), 1 + bends("target_growth_percent") / 100.0, 2 * target_rounding);
}

TEST(EachSecondStake, Silver) {
    expect_to_bring(Term::Bolted);
}

TEST(EachSecondStake, Jade) {
    expect_to_bring(Term::Worn);
}

TEST(EachSecondStake, Onyx) {
    EXPECT_EQ(staked().deal("10S 7H").dealer_total(), 17);
    EXPECT_EQ(staked().hand("10S 7H").outcome(), "loss");
    EXPECT_EQ(staked().hand("10S 6H").ranked().factor, bends_exactly("loss_scores"));
    EXPECT_EQ(staked(1).hand("10S 7H").outcome(), "push");
}

TEST(EachSecondStake, Ruby) {
    expect_to_bring(Term::Rented);
}

TEST(EachSecondStake, Platinum) {
    const auto percent_after = [](int lower, std::string_view doors) {
        Sitting sitting = staked(lower, [](Content& content) { content.favours.resize(1); }).to_shop();
        for (const std::string& door : text::split(doors, U" ")) sitting.then("next " + door).to_shop();
        return sitting.view().house_rules.target_percent;
    };
    const int rise = bends("usual_table_percent");
    EXPECT_GT(rise, 0);
    EXPECT_EQ(percent_after(0, ""), 100) << "the first table is no choice";
    EXPECT_EQ(percent_after(0, "high"), 100);
    EXPECT_EQ(percent_after(0, "usual high usual"), 100 + 2 * rise);
    EXPECT_EQ(percent_after(1, "usual usual"), 100);
}

TEST(SecondStakes, TheFirstRulebooksKeepTheirPlaces) {
    const std::vector<StakeSpec>& first = shipped(1).content()->stakes;
    for (std::size_t place = 0; place < first.size(); ++place)
        EXPECT_EQ(shipped(2).content()->stakes.at(place).id, first[place].id);
}

TEST(Terms, ABoltedJokerIsNeitherSoldNorSwappedButMayBeMoved) {
    Sitting sitting = offered_on("bolted", "joker_slots=2").then("buy 1, buy 2");
    EXPECT_EQ(sitting.verdict("sell 1"), "joker-is-bolted");
    EXPECT_EQ(sitting.verdict("swap 3 1"), "joker-is-bolted");
    EXPECT_EQ(sitting.verdict("move 1 2"), "allowed");
}

TEST(Terms, AWornJokerLastsItsTables) {
    Sitting sitting = offered_on("worn", "worn_tables=2").then("buy 1, next").to_shop().then("buy 1");
    EXPECT_EQ(sitting.view().jokers[0].tables_left, 1);
    const JokerSpec* newer = sitting.view().jokers[1].spec;
    EXPECT_EQ(only<JokerDestroyed>(sitting.then("next").to_shop().events).size(), 1U);
    ASSERT_EQ(sitting.view().jokers.size(), 1U);
    EXPECT_EQ(sitting.view().jokers[0].spec, newer);
    EXPECT_TRUE(sitting.then("next").to_shop().view().jokers.empty());
}

TEST(Terms, ARentedJokerIsCheapAndPaidForAtEachTable) {
    Sitting sitting = offered_on("rented", "rent=7");
    const std::int64_t price = sitting.cost_of("buy 1");
    EXPECT_LT(price, 6);
    EXPECT_LE(-Sitting(sitting).cost_of("sell 1"), price);
    EXPECT_EQ(sitting.then("next").hand("10S 9H").pay(PayKind::Rent), -7);
    const std::int64_t due = total_pay(sitting.view().pay).value;
    EXPECT_EQ(-sitting.cost_of("collect"), due);
    EXPECT_EQ(sitting.then("sell 1, next").hand("10S 9H").pay(PayKind::Rent), 0);
}

TEST(Terms, RentPutsNobodyInDebt) {
    const std::string dearest = "rent=" + find_option(Mode::Run, "rent")->most.to_string();
    Sitting sitting = offered_on("rented", dearest + " starting_money=0 hands=1").then("buy 1, buy 2, next");
    EXPECT_EQ(sitting.to_shop().money(), 0);
}

}  // namespace
}  // namespace jokerjack::test
