// Each lesson, pack and perk, and the rules of buying them.

#include <set>

#include "sitting.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

Sitting shopping(Setting setting = {}) {
    setting.rules.insert(0, "starting_money=9000 ");
    setting.easy = true;
    return Sitting(setting).to_shop();
}

void expect_its_lesson_to_raise(std::string_view cards, std::string_view other_cards = "10S 9H") {
    const Ranking taught = from_name<Ranking>(subject()).value();
    const auto content = content_with_boss("veil", {1});
    for (const Ranking ranking : all<Ranking>()) content->rankings[ranking].lesson_weight = ranking == taught ? 1 : 0;
    Sitting sitting;
    sitting.run = Run(content, fixed_rules("starting_money=500"), {});
    EXPECT_EQ(sitting.to_shop().cost_of("learn"), content->economy.lesson_price.value);
    sitting.then("next");
    EXPECT_EQ(Sitting(sitting).hand(other_cards).ranked().level, 1);

    const RankingSpec& spec = content->rankings[taught];
    Points chips = spec.first_level.chips + spec.each_level.chips;
    for (const Card card : hand_of(cards).cards) chips += chips_of(card);
    EXPECT_EQ(sitting.hand(cards).ranking(), subject());
    EXPECT_EQ(sitting.score(), (chips * 2 * (spec.first_level.mult + spec.each_level.mult)).value);
}

TEST(EachLesson, Total) {
    expect_its_lesson_to_raise("10S 9H", "9S 9H");
}

TEST(EachLesson, Pair) {
    expect_its_lesson_to_raise("9S 9H");
}

TEST(EachLesson, TwentyOne) {
    expect_its_lesson_to_raise("KS 7H 4D", "AS KH");
}

TEST(EachLesson, Blackjack) {
    expect_its_lesson_to_raise("AS KH", "KS 7H 4D");
}

TEST(EachLesson, Straight) {
    expect_its_lesson_to_raise("5S 6H 7D");
}

TEST(EachLesson, Flush) {
    expect_its_lesson_to_raise("10S 5S 4S");
}

TEST(EachLesson, Charlie) {
    expect_its_lesson_to_raise("2S 2H 4D 5C 7S");
}

TEST(EachLesson, Trips) {
    expect_its_lesson_to_raise("6S 6H 6D");
}

TEST(EachLesson, StraightFlush) {
    expect_its_lesson_to_raise("5S 6S 7S", "5S 6H 7D");
}

TEST(EachLesson, Sevens) {
    expect_its_lesson_to_raise("7S 7H 7D", "6S 6H 6D");
}

/// Opens the subject and picks its second prize, which it returns. Skipping the pack instead must gain nothing.
template <class Kind>
Kind second_prize(Sitting& shop) {
    const RunView before = shop.view();
    EXPECT_EQ(shop.cost_of("open-pack"), Shelves(before.shop).pack->price.value);
    const Prizes prizes = shop.view().shop.prizes;
    EXPECT_EQ(std::ssize(prizes), Shelves(before.shop).pack->prizes);
    for (const Ware& prize : prizes) {
        EXPECT_TRUE(std::holds_alternative<Kind>(prize) && std::ranges::count(prizes, prize) == 1);
    }
    EXPECT_TRUE(restored(shop.run) == shop.run);

    const RunView skipped = Sitting(shop).then("skip").view();
    EXPECT_TRUE(skipped.jokers.empty() && skipped.tricks.empty() && skipped.lessons == Lessons{} &&
                skipped.deck == before.deck);
    EXPECT_EQ(shop.cost_of("pick 2"), 0);
    EXPECT_EQ(shop.verdict("pick 1"), "no-pack-open");
    EXPECT_EQ(shop.verdict("open-pack"), "nothing-on-offer");
    return std::get<Kind>(prizes[1]);
}

TEST(EachPack, JokerPack) {
    Sitting shop = shopping({.pack = subject()});
    const auto* joker = second_prize<Joker>(shop).spec;
    EXPECT_EQ(shop.view().jokers, Jokers{{joker}});
}

TEST(EachPack, TrickPack) {
    Sitting shop = shopping({.pack = subject()});
    const auto* trick = second_prize<const TrickSpec*>(shop);
    EXPECT_EQ(shop.view().tricks, Tricks{trick});
}

TEST(EachPack, LessonPack) {
    Sitting shop = shopping({.pack = subject()});
    Lessons expected;
    expected[second_prize<Ranking>(shop)] = 1;
    EXPECT_EQ(shop.view().lessons, expected);
}

TEST(EachPack, CardPack) {
    Sitting shop = shopping({.pack = subject()});
    const Card card = second_prize<Card>(shop);
    const std::vector<Card> pile = shop.then("next").view().round.unseen[Side::Player];
    EXPECT_NE(card.enhancement, Enhancement::None);
    EXPECT_EQ(pile.size(), 53U);
    EXPECT_EQ(std::ranges::count_if(
                  pile, [&](Card any) { return Card{any.rank, any.suit, card.id, any.enhancement} == card; }),
              1);
}

TEST(Packs, WhileOneIsOpenNothingElseIsBoughtButRoomCanBeMade) {
    Sitting shop = shopping({.jokers = "encore", .rules = "joker_slots=1", .pack = "joker-pack"});
    EXPECT_EQ(shop.verdict("skip"), "no-pack-open");
    shop.then("open-pack");
    for (const char* move : {"buy 1", "learn", "reroll", "buy-trick", "buy-perk", "open-pack", "next"}) {
        EXPECT_EQ(shop.verdict(move), "pack-is-open") << move;
    }
    EXPECT_EQ(shop.verdict("pick 7"), "nothing-on-offer");
    EXPECT_EQ(shop.verdict("pick 1"), "no-free-slot");
    shop.then("sell 1, pick 1, next");
    EXPECT_EQ(shopping({.rules = "trick_slots=0", .pack = "trick-pack"}).then("open-pack").verdict("pick 1"),
              "no-free-trick-slot");
}

TEST(Packs, NoneShowsAJokerOwnedOnTheShelfOrLockedAndLessonsStandIn) {
    Content content = *shipped().content();
    content.jokers = {{"owned"}, {"a"}, {"b"}, {"c"}, {"d"}, {.id = "locked", .unlock_at = 8}};
    const PackSpec pack{.holds = PackKind::Joker, .prizes = 3};
    const TableRules rules = fixed_rules();
    const Jokers owned = jokers_of("owned", content);
    Random random;
    Shop shop;
    shop.stock({content, rules, owned, 7}, random);
    shop.open(pack, {content, rules, owned, 7}, random);
    std::set<std::string> shown{std::get<Joker>(shop.prizes[0]).spec->id};
    for (const JokerSpec* offer : Shelves(shop).offers) shown.insert(offer->id);
    EXPECT_EQ(shown, (std::set<std::string>{"a", "b", "c", "d"}));
    EXPECT_TRUE(std::holds_alternative<Ranking>(shop.prizes[1]) && std::holds_alternative<Ranking>(shop.prizes[2]));
}

TEST(Packs, ARerollChangesNeitherThePackNorThePerk) {
    Sitting shop = shopping({.pack = "card-pack"});
    const Shop direct = Sitting(shop).then("open-pack").view().shop;
    const Shop rerolled = shop.then("reroll, open-pack").view().shop;
    EXPECT_TRUE(rerolled.prizes == direct.prizes && Shelves(rerolled).perk == Shelves(direct).perk &&
                Shelves(rerolled).offers != Shelves(direct).offers);
}

/// At the table after the shop where the perk was bought.
Sitting with_perk(const std::string& rules = "", const std::string& pack = "") {
    return Sitting({.rules = rules, .perk = subject(), .pack = pack, .easy = true});
}

TEST(EachPerk, LateLicence) {
    EXPECT_EQ(with_perk().view().hands_left, 5 + bends("hands"));
    EXPECT_EQ(with_perk().to_shop().then("next").view().hands_left, 5 + bends("hands"));
}

TEST(EachPerk, Wastebasket) {
    EXPECT_EQ(with_perk().view().discards_left, 3 + bends("discards"));
    EXPECT_EQ(with_perk().to_shop().then("next").view().discards_left, 3 + bends("discards"));
}

TEST(EachPerk, ExtraChair) {
    Sitting shop = with_perk("joker_slots=0").to_shop();
    for (int slot = 0; slot < bends("joker_slots"); ++slot) shop.then("buy 1, reroll");
    EXPECT_EQ(shop.verdict("buy 1"), "no-free-slot");
}

TEST(EachPerk, DeepPockets) {
    Sitting shop = with_perk("trick_slots=0").to_shop();
    for (int slot = 0; slot < bends("trick_slots"); ++slot) shop.then("buy-trick, reroll");
    EXPECT_EQ(shop.verdict("buy-trick"), "no-free-trick-slot");
}

TEST(EachPerk, TradeCard) {
    Sitting shop = with_perk().to_shop();
    const Shelves shelf(shop.view().shop);
    const auto less = [](Dollars price) { return std::max<std::int64_t>(1, price.value - bends("discount")); };
    EXPECT_EQ(shop.cost_of("learn"), less(shop.content().economy.lesson_price));
    EXPECT_EQ(shop.cost_of("buy-trick"), less(shelf.trick->price));
    EXPECT_EQ(shop.cost_of("open-pack, skip"), less(shelf.pack->price));
    EXPECT_EQ(shop.cost_of("buy 1"), less(shelf.offers[0]->price));
    EXPECT_EQ(shop.cost_of("reroll"), shop.content().economy.reroll_price.value);
}

TEST(EachPerk, RevolvingDoor) {
    Sitting shop = with_perk().to_shop();
    Sitting usual = shopping();
    for (int reroll = 0; reroll < 5; ++reroll) {
        EXPECT_EQ(shop.cost_of("reroll"),
                  std::max<std::int64_t>(1, usual.cost_of("reroll") - bends("reroll_discount")));
    }
    EXPECT_EQ(shop.cost_of("learn"), usual.cost_of("learn"));
}

TEST(EachPerk, SavingsBook) {
    EXPECT_EQ(with_perk("starting_money=9000").hand("10S 9H").pay(PayKind::Interest),
              shipped().content()->economy.interest_cap.value + bends("extra_interest"));
}

TEST(EachPerk, Retainer) {
    EXPECT_EQ(with_perk().hand("10S 9H").pay(PayKind::Table),
              shipped().content()->stages[Stage::Big].reward.value + bends("extra_pay"));
}

TEST(EachPerk, SampleCase) {
    for (const PackSpec& pack : shipped().content()->packs) {
        EXPECT_EQ(std::ssize(with_perk("", pack.id).to_shop().then("open-pack").view().shop.prizes),
                  pack.prizes + bends("extra_prizes"));
    }
}

TEST(EachPerk, NightSchool) {
    Sitting shop = with_perk("", "lesson-pack").to_shop();
    const Ranking on_the_shelf = Shelves(shop.view().shop).lesson.value();
    EXPECT_EQ(Sitting(shop).then("learn").view().lessons[on_the_shelf], bends("lesson_levels"));
    const Ranking prize = std::get<Ranking>(shop.then("open-pack").view().shop.prizes[0]);
    EXPECT_EQ(shop.then("pick 1").view().lessons[prize], bends("lesson_levels"));
}

TEST(EachPerk, Connections) {
    const RunView view = with_perk().view();
    Random random({"connections"}, "test");
    EnumMap<Rarity, double> offered;
    for (int visit = 0; visit < 3000; ++visit) {
        Shop shop;
        shop.stock({*view.content, view.round.rules, view.jokers, RunSetup::everything_unlocked}, random);
        for (const JokerSpec* offer : Shelves(shop).offers) ++offered[offer->rarity];
    }
    const auto& weights = view.content->economy.rarity_weights;
    for (const Rarity rarity : {Rarity::Uncommon, Rarity::Rare}) {
        const double odds = 1.0 * bends("rarity_boost") * weights[rarity] / weights[Rarity::Common];
        EXPECT_NEAR(offered[rarity] / offered[Rarity::Common], odds, 0.2 * odds);
    }
}

TEST(EachPerk, Deposit) {
    EXPECT_EQ(with_perk().deal("10S 9H 5D", "10 7", "hit, discard 3, stay").pay(PayKind::UnusedDiscards),
              2 * bends("discard_pay"));
    EXPECT_EQ(Sitting({.easy = true}).hand("10S 9H").pay(PayKind::UnusedDiscards), 0);
}

TEST(Perks, EachAnteOffersOneUntilItIsBought) {
    Sitting shop = shopping();
    const PerkSpec* perk = Shelves(shop.view().shop).perk;
    EXPECT_EQ(Shelves(Sitting(shop).then("next").to_shop().view().shop).perk, perk);
    EXPECT_EQ(shop.cost_of("buy-perk"), perk->price.value);
    EXPECT_EQ(shop.verdict("buy-perk"), "nothing-on-offer");
    EXPECT_TRUE(restored(shop.run) == shop.run);
    EXPECT_EQ(shop.then("next").to_shop().verdict("buy-perk"), "nothing-on-offer");
    const PerkSpec* next = Shelves(shop.then("next").to_shop().view().shop).perk;
    EXPECT_TRUE(next != nullptr && next != perk);
}

TEST(Perks, NoneIsOfferedTwiceOrWhereItWouldChangeNothing) {
    const auto offer = [](const char* trick_slots) {
        const auto content = content_with_boss("veil", {1});
        content->perks = {*find_by_id(shipped().content()->perks, "deep-pockets")};
        jokerjack::Run run(content, fixed_rules(trick_slots), {});
        clear_table(run);
        play(run, "collect");
        return Shelves(run.status().shop).perk != nullptr;
    };
    EXPECT_TRUE(offer("trick_slots=3"));
    EXPECT_FALSE(offer("trick_slots=4"));
    EXPECT_EQ(Shelves(Sitting({.perk = "retainer", .easy = true}).to_shop().then("next").to_shop().view().shop).perk,
              nullptr);
}

TEST(Shop, TricksFillTheirSlotsAndSellForHalf) {
    Sitting shop = shopping();
    const TrickSpec* first = Shelves(shop.view().shop).trick;
    EXPECT_EQ(shop.cost_of("buy-trick"), first->price.value);
    EXPECT_EQ(shop.verdict("buy-trick"), "nothing-on-offer");
    EXPECT_EQ(shop.then("reroll, buy-trick, reroll").verdict("buy-trick"), "no-free-trick-slot");
    EXPECT_EQ(-shop.cost_of("sell-trick 1"), std::max<std::int64_t>(1, first->price.value / 2));
    EXPECT_EQ(shop.verdict("buy-trick"), "allowed");
}

TEST(Shop, NothingIsSoldOnCreditOrGivenAway) {
    const Sitting poor = shopping({.rules = "starting_money=0 extra_pay=-20 hands=1"});
    Sitting favoured = shopping({.rules = "discount=20 reroll_discount=20"});
    for (const char* purchase : {"buy 1", "learn", "buy-trick", "buy-perk", "reroll", "open-pack"}) {
        EXPECT_EQ(poor.verdict(purchase), "not-enough-money") << purchase;
        EXPECT_EQ(favoured.cost_of(purchase), 1) << purchase;
    }
}

}  // namespace
}  // namespace jokerjack::test
