// The tricks, perks, packs and decks that the second rulebook adds, each in a test named after it, and its shop.

#include <set>

#include "story.hpp"

namespace jokerjack::test {
namespace {

/// In the first shop, with money for anything, and with no finish on any joker offered.
Sitting at_counter(Setting setting = {}) {
    setting.rules = "starting_money=200 " + setting.rules;
    setting.easy = true;
    if (!setting.change) setting.change = [](Content& content) { content.finishes = {}; };
    return second(setting).to_shop();
}

std::vector<std::string> rack_of(const Sitting& sitting) {
    std::vector<std::string> rack;
    for (const Joker& joker : sitting.run.status().jokers) rack.push_back(joker.spec->id);
    return rack;
}

/// The cards of the deck that look like this one.
std::int64_t copies_of(Card card, const RunView& view) {
    return std::ranges::count_if(view.deck, [&](Card other) { return other.looks_like(card); });
}

/// The subject is used in the shop.
struct Use {
    explicit Use(const std::string& card = "", const std::string& jokers = "")
        : sitting(at_counter(
              {.jokers = jokers,
               .held = subject(),
               .change = [](Content& content) { content.stages[Stage::Big].target_factor = number("1000"); }})),
          before(sitting.view()),
          after(sitting.then("use 1 " + card).view()) {}

    [[nodiscard]] bool all_cards_are(Enhancement enhancement) const {
        return count_deck(after.deck, 0).enhanced == 5 &&
               std::ranges::all_of(after.shop.cards, [&](Card card) { return card.enhancement == enhancement; });
    }

    Sitting sitting;
    RunView before;
    RunView after;
};

TEST(EachSecondTrick, JackInTheBox) {
    const Use use;
    ASSERT_EQ(use.after.jokers.size(), 1U);
    EXPECT_EQ(use.after.jokers[0].spec->rarity, Rarity::Common);
    EXPECT_EQ(second({.held = subject()}).deal("K 9", "10 7", "use 1").view().jokers.size(), 1U);
    EXPECT_EQ(second({.jokers = "bellhop", .rules = "joker_slots=1", .held = subject()}).verdict("use 1"),
              "no-free-slot");
}

TEST(EachSecondTrick, PaperCrown) {
    Sitting sitting = second({.held = subject()}).deal("2H KS");
    EXPECT_EQ(sitting.verdict("use 1 2"), "changes-nothing");
    EXPECT_EQ(sitting.then("use 1 1").cards(), "KH KS");
}

TEST(EachSecondTrick, Chandelier) {
    const Use use;
    EXPECT_TRUE(use.all_cards_are(Enhancement::Crystal));
    EXPECT_EQ(use.after.money.value, 0);
}

TEST(EachSecondTrick, Inkwell) {
    Use use;
    EXPECT_TRUE(use.all_cards_are(Enhancement::Inked));
    EXPECT_EQ(use.sitting.then("next").view().discards_left, 2);
}

TEST(EachSecondTrick, HallOfMirrors) {
    const Use use("2");
    EXPECT_EQ(copies_of(use.before.shop.cards[1], use.after), 6);
    EXPECT_EQ(use.after.table.target, Points{1100});
}

TEST(EachSecondTrick, Bonfire) {
    Use use("2");
    EXPECT_EQ(use.after.shop.cards, Cards{use.before.shop.cards[1]});
    EXPECT_EQ(use.after.deck.size(), 48U);
    EXPECT_EQ(use.sitting.cost_of("reroll"), use.after.content->economy.reroll_price.value + 1);
}

TEST(EachSecondTrick, MidnightOil) {
    Use use;
    for (const int lessons : use.after.lessons.values) EXPECT_EQ(lessons, 3);
    EXPECT_EQ(use.sitting.then("next").view().hands_left, 4);
}

TEST(EachSecondTrick, RedCarpet) {
    const Use use("", "bellhop banker mogul monk limbo");
    ASSERT_EQ(use.after.jokers.size(), 5U);
    EXPECT_EQ(use.after.jokers[0].spec->id, "banker");
    EXPECT_EQ(use.after.jokers[4].spec->rarity, Rarity::Legendary);
    EXPECT_EQ(at_counter({.held = subject()}).verdict("use 1"), "no-such-joker");
}

TEST(EachSecondTrick, InvisibleInk) {
    const Use use("", "bellhop banker");
    EXPECT_TRUE(use.after.jokers[0].finish == Finish::None && use.after.jokers[1].finish == Finish::Phantom);
    EXPECT_EQ(use.after.table.target, Points{1200});
}

TEST(EachSecondTrick, GoldBath) {
    const Use use("", "bellhop");
    EXPECT_EQ(use.after.jokers[0].finish, Finish::Gilt);
    EXPECT_EQ(use.after.price_of(Ranking::Pair), use.before.price_of(Ranking::Pair) + Dollars{1});
    EXPECT_EQ(at_counter({.jokers = "bellhop", .finish = Finish::Neon, .held = subject()}).verdict("use 1"),
              "changes-nothing");
}

TEST(EachSecondTrick, PromissoryNote) {
    Use use;
    EXPECT_EQ(use.after.money, use.before.money + Dollars{40});
    EXPECT_EQ(use.sitting.then("next").hand("7S 7H 7D").pay(PayKind::Table),
              use.after.content->stages[Stage::Big].reward.value - 2);
}

TEST(EachSecondTrick, RubberStamp) {
    Use use("2");
    for (const Card card : use.after.shop.cards) EXPECT_EQ(card.rank, use.before.shop.cards[1].rank);
    EXPECT_EQ(use.after.content->economy.most_interest(use.after.round.rules),
              use.after.content->economy.interest_cap - Dollars{1});
}

TEST(RareTricks, AreUsedInTheShopAlone) {
    for (const TrickSpec& trick : shipped(2).content()->tricks) {
        EXPECT_EQ(trick.rare, trick.has_a_price()) << trick.id;
        if (!trick.rare) continue;
        EXPECT_EQ(second({.jokers = "bellhop", .held = trick.id})
                      .deal("K 9")
                      .verdict(trick.names_a_card() ? "use 1 1" : "use 1"),
                  "not-in-shop");
    }
}

/// In the shop in which the subject, a second tier, has just been bought: the first of the second ante.
Sitting with_both_tiers(const std::string& pack = "") {
    Sitting sitting = at_counter({.pack = pack, .change = [](Content& content) {
                                      const std::string first = find_by_id(content.perks, subject())->needs;
                                      std::erase_if(content.perks, [&](const PerkSpec& perk) {
                                          return perk.id != subject() && perk.id != first;
                                      });
                                  }});
    sitting.then("buy-perk, next").to_shop().then("next").to_shop().then("buy-perk");
    EXPECT_EQ(sitting.run.status().perks.back()->id, subject());
    return sitting;
}

TEST(EachSecondPerk, AllNightLicence) {
    EXPECT_EQ(with_both_tiers().then("next").view().hands_left, 5 + 1 + 2);
}

TEST(EachSecondPerk, Incinerator) {
    EXPECT_EQ(with_both_tiers().then("next").view().discards_left, 3 + 1 + 2);
}

TEST(EachSecondPerk, Banquette) {
    EXPECT_EQ(with_both_tiers().view().round.rules.joker_slots, 7);
}

TEST(EachSecondPerk, SteamerTrunk) {
    EXPECT_EQ(with_both_tiers().view().round.rules.trick_slots, 4);
}

TEST(EachSecondPerk, ChargeAccount) {
    const RunView view = with_both_tiers().view();
    EXPECT_EQ(view.price_of(Joker{view.content->find_joker("bullseye")}).value, 6 - 1 - 2);
}

TEST(EachSecondPerk, ExpressLift) {
    Sitting sitting = with_both_tiers().then("reroll, reroll, reroll, reroll");
    const std::int64_t listed = sitting.view().shop.reroll_price.value;
    EXPECT_EQ(sitting.cost_of("reroll"), listed - 2 - 3);
}

TEST(EachSecondPerk, Vault) {
    EXPECT_EQ(with_both_tiers().then("next").hand("K 9").pay(PayKind::Interest), 5 + 3 + 10);
}

TEST(EachSecondPerk, Annuity) {
    EXPECT_EQ(with_both_tiers().then("next").hand("K 9").pay(PayKind::Table), 3 + 2 + 5);
}

TEST(EachSecondPerk, Catalogue) {
    Sitting sitting = with_both_tiers("card-pack").then("open-pack, pick 1, pick 1");
    EXPECT_EQ(sitting.verdict("pick 1"), "no-pack-open");
    EXPECT_EQ(sitting.view().deck.size(), 54U);
}

TEST(EachSecondPerk, Scholarship) {
    EXPECT_EQ(std::ranges::max(with_both_tiers().then("learn").view().lessons.values), 4);
}

TEST(EachSecondPerk, InnerCircle) {
    const auto share_with_a_finish = [](const RunView& view) {
        Random random({"finishes"}, "shop");
        int coated = 0;
        for (int visit = 0; visit < 300; ++visit) {
            Shop shop;
            shop.stock({*view.content, view.round.rules, view.jokers, RunSetup::everything_unlocked}, random);
            for (const std::optional<Ware>& ware : shop.shelves[Shelf::Joker])
                coated += std::get<Joker>(*ware).finish == Finish::None ? 0 : 1;
        }
        return coated / 900.0;
    };
    EXPECT_NEAR(share_with_a_finish(second().view()), 0.105, 0.03);
    EXPECT_NEAR(share_with_a_finish(with_both_tiers().view()), 0.525, 0.05);
}

TEST(EachSecondPerk, SalvageRights) {
    EXPECT_EQ(with_both_tiers().then("next").hand("K 9").pay(PayKind::UnusedDiscards), 3 * (1 + 2));
}

/// Opens the subject and takes its first prize for as long as it stays open.
RunView after_emptying(std::string_view kind, std::size_t prizes, int picks) {
    Sitting sitting = at_counter({.pack = subject()}).then("open-pack");
    for (int pick = 0; pick < picks; ++pick, --prizes) {
        const Prizes shown = sitting.view().shop.prizes;
        EXPECT_EQ(shown.size(), prizes);
        for (const Ware& prize : shown) EXPECT_EQ(kind_of(prize), kind);
        EXPECT_EQ(sitting.verdict("next"), "pack-is-open");
        sitting.then("pick 1");
    }
    EXPECT_EQ(sitting.verdict("pick 1"), "no-pack-open");
    return sitting.view();
}

TEST(EachSecondPack, GrandJokerPack) {
    EXPECT_EQ(after_emptying("joker", 5, 1).jokers.size(), 1U);
    const RunView view = second().view();
    int common = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Shop shop;
        shop.open(*find_by_id(view.content->packs, subject()), {*view.content, view.round.rules, view.jokers},
                  Random({std::to_string(seed)}, "pack"));
        for (const Ware& prize : shop.prizes) common += std::get<Joker>(prize).spec->rarity == Rarity::Common ? 1 : 0;
    }
    EXPECT_NEAR(common / 500.0, 600.0 / (600 + 5 * 400), 0.06);
}

TEST(EachSecondPack, GrandTrickPack) {
    EXPECT_EQ(after_emptying("trick", 5, 2).tricks.size(), 2U);
}

TEST(EachSecondPack, GrandLessonPack) {
    EXPECT_EQ(std::ranges::count(after_emptying("lesson", 5, 2).lessons.values, 1), 2);
}

TEST(EachSecondPack, GrandCardPack) {
    EXPECT_EQ(count_deck(after_emptying("card", 6, 2).deck, 0), (DeckCounts{.cards = 54, .enhanced = 2}));
}

TEST(EachSecondDeck, Sawdust) {
    const Sitting sitting = second({.deck = subject()});
    EXPECT_EQ(rack_of(sitting), std::vector<std::string>{"parachutist"});
    ASSERT_EQ(sitting.view().tricks.size(), 1U);
    EXPECT_EQ(sitting.view().tricks[0]->id, "paper-crown");
    EXPECT_EQ(sitting.view().discards_left, 2);
}

TEST(EachSecondDeck, Heirloom) {
    const RunView view = second({.deck = subject()}).view();
    EXPECT_EQ(view.deck.size(), 52U);
    for (const Card card : view.deck) EXPECT_EQ(card.enhancement == Enhancement::Crystal, card.rank == Rank::Seven);
    EXPECT_EQ(view.money.value, 0);
}

template <class Spec>
void expect_new_ones_tested(std::vector<Spec> Content::* kind, std::string_view suite, std::size_t count) {
    const std::set<std::string> tested = ids_tested_in(suite);
    const std::vector<Spec>& specs = *shipped(2).content().*kind;
    EXPECT_EQ(specs.size(), count) << suite;
    for (const Spec& spec : specs)
        EXPECT_TRUE(find_by_id(*shipped().content().*kind, spec.id) != nullptr || tested.contains(spec.id)) << spec.id;
}

TEST(SecondWares, NoneLacksATest) {
    expect_new_ones_tested(&Content::tricks, "EachSecondTrick", 32);
    expect_new_ones_tested(&Content::perks, "EachSecondPerk", 24);
    expect_new_ones_tested(&Content::packs, "EachSecondPack", 8);
    expect_new_ones_tested(&Content::decks, "EachSecondDeck", 12);
}

TEST(SecondShop, ASwapIsASaleAndAPurchase) {
    Sitting full = at_counter({.jokers = "bellhop banker", .rules = "joker_slots=2"});
    EXPECT_EQ(full.verdict("buy 2"), "no-free-slot");
    EXPECT_EQ(full.verdict("swap 2 3"), "no-such-joker");
    EXPECT_EQ(full.verdict("swap 4 1"), "nothing-on-offer");
    Sitting by_hand = full;
    EXPECT_TRUE(full.then("swap 2 1").run == by_hand.then("sell 1, buy 2").run);
    EXPECT_EQ(at_counter({.jokers = "bellhop"}).verdict("swap 1 1"), "rack-has-room");
    EXPECT_EQ(Sitting({.jokers = "bellhop", .rules = "joker_slots=1", .easy = true}).to_shop().verdict("swap 1 1"),
              "not-at-this-table");
}

TEST(SecondShop, ASwapCountsTheSaleAndTheDiscountThatGoesWithIt) {
    const auto swap_at = [](int price) {
        const auto reprice = [=](Content& content) {
            content.finishes = {};
            content.economy.interest_cap = content.economy.per_unused_hand = content.stages[Stage::Small].reward = {};
            for (JokerSpec& joker : content.jokers) joker.price = {joker.id == "pawnbroker" ? 10 : price};
        };
        return at_counter({.jokers = "pawnbroker", .rules = "joker_slots=1", .change = reprice}).verdict("swap 1 1");
    };
    EXPECT_EQ(swap_at(205), "allowed");
    EXPECT_EQ(swap_at(206), "not-enough-money");
}

TEST(SecondShop, RemovesOneCardAVisit) {
    Sitting sitting = at_counter({.jokers = "salamander"});
    const RunView before = sitting.view();
    ASSERT_EQ(before.shop.cards.size(), 5U);
    EXPECT_EQ(sitting.verdict("remove 6"), "no-such-card");
    EXPECT_EQ(sitting.cost_of("remove 2"), before.content->economy.removal_price.value);
    EXPECT_EQ(copies_of(before.shop.cards[1], sitting.view()), 0);
    EXPECT_EQ(sitting.view().shop.cards.size(), 4U);
    EXPECT_EQ(sitting.view().jokers[0].growth, 1);
    EXPECT_EQ(sitting.verdict("remove 1"), "nothing-on-offer");
    EXPECT_EQ(sitting.then("next").view().round.cards_left[Side::Player], 51U);
    EXPECT_EQ(sitting.to_shop().verdict("remove 1"), "allowed");
    EXPECT_EQ(Sitting({.easy = true}).to_shop().verdict("remove 1"), "nothing-on-offer");
}

TEST(SecondShop, TricksWorkOnTheCardsLaidOut) {
    Sitting sitting = at_counter({.held = "red-ink tip-jar"});
    Card card = sitting.view().shop.cards[2];
    EXPECT_EQ(sitting.verdict("use 1"), "card-needed");
    EXPECT_EQ(sitting.verdict("use 2"), "no-hand-in-play");
    card.enhancement = Enhancement::Inked;
    EXPECT_EQ(sitting.then("use 1 3, reroll").view().shop.cards[2], card);
    EXPECT_EQ(std::ranges::count(sitting.then("next").view().round.unseen[Side::Player], card), 1);
}

TEST(SecondShop, APackCanBeLeftWithPicksToSpare) {
    EXPECT_EQ(at_counter({.pack = "grand-card-pack"}).then("open-pack, pick 1, skip, next").view().deck.size(), 53U);
}

TEST(SecondShop, NothingSellsForMoreThanWasPaid) {
    const auto sell_all = [](Sitting& sitting) {
        while (!sitting.run.status().jokers.empty()) sitting.then("sell 1");
        while (!sitting.run.status().tricks.empty()) sitting.then("sell-trick 1");
        return sitting.money();
    };
    for (const char* pack : {"joker-pack", "trick-pack", "grand-joker-pack", "grand-trick-pack"}) {
        for (const char* discount : {"0", "3", "5"}) {
            SCOPED_TRACE(std::string(pack) + " less " + discount);
            const Sitting shop =
                at_counter({.rules = "trick_slots=4 extra_picks=1 discount=" + std::string(discount), .pack = pack});
            for (const char* purchase : {"buy 1", "buy 2", "buy 3", "buy-trick", "open-pack"}) {
                Sitting sitting = Sitting(shop).then(purchase);
                while (!sitting.run.status().shop.prizes.empty()) sitting.then("pick 1");
                EXPECT_LE(sell_all(sitting), shop.money()) << purchase;
            }
        }
    }
}

}  // namespace
}  // namespace jokerjack::test
