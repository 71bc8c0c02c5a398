// What a high table pays.

#include "story.hpp"

namespace jokerjack::test {
namespace {

const FavourSpec& favour_tested() {
    return *find_by_id(shipped(2).content()->favours, subject());
}

/// In the second shop, having come through this door. The events are those of collecting the pay.
Sitting after_table(const std::string& door, const std::string& favour, Setting setting) {
    setting.easy = true;
    setting.change = [&favour, more = setting.change](Content& content) {
        content.favours = {FavourSpec(*find_by_id(content.favours, favour))};
        if (more) more(content);
    };
    Sitting sitting = second(setting).to_shop().then("next " + door);
    sitting.events.clear();
    return sitting.to_shop();
}

Sitting favoured(const std::string& jokers = "") {
    Sitting sitting = after_table("high", subject(), {.jokers = jokers, .rules = "starting_money=100"});
    EXPECT_EQ(only<FavourGranted>(sitting.events).at(0).cash_instead, std::nullopt);
    return sitting;
}

Sitting unfavoured() {
    return after_table("usual", subject(), {.rules = "starting_money=100"});
}

/// Takes every pick of the favour's pack, which costs nothing.
template <class Prize>
Sitting expect_a_pack_of() {
    Sitting sitting = favoured();
    const PackSpec& pack = favour_tested().pack.value();
    const Prizes prizes = sitting.view().shop.prizes;
    EXPECT_EQ(std::ssize(prizes), pack.prizes);
    for (const Ware& prize : prizes) EXPECT_TRUE(std::holds_alternative<Prize>(prize));
    EXPECT_EQ(sitting.verdict("next"), "pack-is-open");
    for (int pick = 0; pick < pack.picks; ++pick) EXPECT_EQ(sitting.cost_of("pick 1"), 0);
    EXPECT_EQ(sitting.verdict("next"), "allowed");
    return sitting;
}

void expect_a_choice_of(Rarity rarity) {
    // A joker points into the content of its sitting.
    const Sitting choosing = favoured();
    const Prizes prizes = choosing.view().shop.prizes;
    for (const Ware& prize : prizes) EXPECT_EQ(std::get<Joker>(prize).spec->rarity, rarity);
    const Sitting chosen = expect_a_pack_of<Joker>();
    const Joker prize = chosen.view().jokers[0];
    EXPECT_EQ(prize.spec->rarity, rarity);
    EXPECT_EQ(prize.sale_price(), prize.spec->sale_price());
}

Sitting expect_the_last_joker_to_get(Finish finish) {
    Sitting sitting = favoured("bullseye encore");
    EXPECT_EQ(sitting.view().jokers[0].finish, Finish::None);
    EXPECT_EQ(sitting.view().jokers[1].finish, finish);
    return sitting;
}

int added_to(std::string_view option) {
    const RuleChange& change = favour_tested().rule_changes.at(0);
    EXPECT_EQ(change.option->key, option);
    EXPECT_GE(change.value, one);
    return static_cast<int>(change.value.whole_part());
}

TEST(EachFavour, Envelope) {
    EXPECT_GT(favour_tested().money, Dollars{});
    EXPECT_EQ(favoured().money(), unfavoured().money() + favour_tested().money.value);
}

TEST(EachFavour, Introduction) {
    expect_a_choice_of(Rarity::Rare);
}

TEST(EachFavour, GuestOfHonour) {
    expect_a_choice_of(Rarity::Legendary);
}

TEST(EachFavour, GoldPlating) {
    expect_the_last_joker_to_get(Finish::Gilt);
}

TEST(EachFavour, NeonSign) {
    expect_the_last_joker_to_get(Finish::Neon);
}

TEST(EachFavour, VanishingAct) {
    EXPECT_EQ(slots_taken(expect_the_last_joker_to_get(Finish::Phantom).view().jokers), 1);
}

TEST(EachFavour, Masterclass) {
    EXPECT_GT(favour_tested().levels, 0);
    const RunView view = favoured().view();
    for (const Ranking ranking : all<Ranking>()) EXPECT_EQ(view.lessons[ranking], favour_tested().levels);
}

TEST(EachFavour, PrivateTutor) {
    EXPECT_EQ(std::ssize(only<LessonLearned>(expect_a_pack_of<Ranking>().events)), favour_tested().pack->picks);
}

TEST(EachFavour, SpringClean) {
    Sitting sitting = favoured();
    for (int removal = 0; removal < favour_tested().removals; ++removal) EXPECT_EQ(sitting.cost_of("remove 1"), 0);
    EXPECT_EQ(std::ssize(sitting.view().deck), 52 - favour_tested().removals);
    EXPECT_EQ(sitting.view().shop.removal_price, sitting.content().economy.removal_price);
    EXPECT_EQ(favoured().then("next").to_shop().view().shop.free_removals, 0) << "they are not kept";
}

TEST(EachFavour, JewelBox) {
    EXPECT_EQ(std::ssize(expect_a_pack_of<Card>().view().deck), 52 + favour_tested().pack->picks);
}

TEST(EachFavour, BagOfTricks) {
    EXPECT_EQ(std::ssize(expect_a_pack_of<const TrickSpec*>().view().tricks), favour_tested().pack->picks);
}

TEST(EachFavour, HouseParty) {
    EXPECT_EQ(std::ssize(expect_a_pack_of<Joker>().view().jokers), favour_tested().pack->picks);
}

TEST(EachFavour, SpareKey) {
    EXPECT_EQ(favoured().then("next").to_shop().then("next").view().hands_left, 5 + added_to("hands"));
}

TEST(EachFavour, BlindEye) {
    EXPECT_EQ(favoured().then("next").to_shop().then("next").view().discards_left, 3 + added_to("discards"));
}

TEST(EachFavour, WinnersCut) {
    EXPECT_EQ(favoured().then("next").hand("10S 9H").score(), 29 * 2 * (2 + added_to("win_scores")));
}

TEST(EachFavour, HouseAccount) {
    EXPECT_EQ(favoured().cost_of("learn"), unfavoured().cost_of("learn") - added_to("discount"));
}

TEST(Favours, OneThatCouldDoNothingPaysCashInstead) {
    const auto smallest = [](Content& content) { content.decks.front().cards.resize(smallest_deck); };
    const std::pair<const char*, Setting> cases[] = {
        {"gold-plating", {}},
        {"neon-sign", {.jokers = "bullseye", .finish = Finish::Chrome}},
        {"spring-clean", {.change = smallest}},
        {"spare-key", {.rules = "hands=" + find_option(Mode::Run, "hands")->most.to_string()}},
    };
    for (const auto& [favour, setting] : cases) {
        const Sitting sitting = after_table("high", favour, setting);
        const Dollars cash = sitting.content().high_tables->cash;
        EXPECT_EQ(only<FavourGranted>(sitting.events).at(0).cash_instead, cash) << favour;
        EXPECT_EQ(sitting.money(), after_table("usual", favour, setting).money() + cash.value) << favour;
    }
}

TEST(Favours, TheUsualTablePaysNone) {
    const Sitting sitting = after_table("usual", "envelope", {});
    EXPECT_TRUE(only<FavourGranted>(sitting.events).empty() && sitting.view().favours.empty());
}

}  // namespace
}  // namespace jokerjack::test
