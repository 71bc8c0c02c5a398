// What the second rulebook brings to the window: finishes, the shop's cards, swaps, and jokers that make and destroy.

#include <gtest/gtest.h>

#include "support/playout.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

class SecondRulebook : public testing::TestWithParam<storage::Language> {
protected:
    void SetUp() override {
        rules.starting_money = 999'999;
        rig.session.override_settings([](game::Settings& settings) {
            settings.language = GetParam();
            settings.unlock_everything = true;
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
    }
    void TearDown() override {
        EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }

    [[nodiscard]] const RunStatus& status() const { return rig.session.run().status(); }
    [[nodiscard]] game::Wording words() const { return rig.session.words(); }
    [[nodiscard]] bool shows(const text::RichText& part) const {
        return std::ranges::any_of(rig.client->canvas().texts(),
                                   [&](const std::string& line) { return says(line, part.plain()); });
    }
    [[nodiscard]] std::string tip_of(std::string_view id) const { return rig.find(id)->tip.body.plain(); }

    // These go behind the window's back, to reach a position quickly.
    bool make(const Command& command) {
        Events events;
        return rig.session.apply(command, events).allowed();
    }
    void go_shopping(int seed = 0) {
        rig.client.reset();
        rig.session.start_run(rules, {std::to_string(seed)});
        while (status().phase != RunPhase::Shop)
            ASSERT_TRUE(make(Deal{}) || make(Move{Action::Stay}) || make(Collect{}));
    }
    template <class Wanted>
    void buy_one(Wanted is_wanted) {
        do {
            for (const Buy place : status().shop.offers()) {
                if (is_wanted(*status().shop.at(place)) && make(place)) return;
            }
        } while (make(Reroll{}));
        throw std::runtime_error("the money ran out");
    }
    void buy(std::string_view id) {
        buy_one([id](const Ware& ware) { return id_of(ware) == id; });
    }
    void buy(Finish finish) {
        buy_one([finish](const Ware& ware) {
            const auto* joker = std::get_if<Joker>(&ware);
            return joker != nullptr && joker->finish == finish && joker->spec->rule_changes.empty();
        });
    }
    void open_window() {
        rig.launch();
        rig.must_click("continue");
    }

    TableRules rules = easy_run();
    Rig rig{std::nullopt, ui::Fonts::Fallback::None, shipped(2)};
};

TEST_P(SecondRulebook, ACardIsChosenAndThenRemovedOnceInAShop) {
    go_shopping();
    open_window();
    const Card card = status().shop.cards[2];
    const Dollars left = status().money - *status().shop.removal_price;
    EXPECT_FALSE(rig.usable("remove-card"));
    rig.must_click("card-2");
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.must_click("remove-card");
    EXPECT_EQ(std::ranges::count(status().deck, card), 0);
    EXPECT_EQ(status().money, left);
    EXPECT_EQ(rig.find("remove-card"), nullptr);
}

TEST_P(SecondRulebook, ATrickWorksOnACardInTheShop) {
    go_shopping();
    buy("gold-leaf");
    open_window();
    rig.must_click("trick-0");
    EXPECT_FALSE(rig.usable("use-trick"));
    EXPECT_TRUE(shows(words()("shop.choose-card")));
    rig.must_click("card-1");
    rig.must_click("use-trick");
    EXPECT_EQ(status().shop.cards[1].enhancement, Enhancement::Gilded);
    EXPECT_TRUE(status().tricks.empty());
}

TEST_P(SecondRulebook, WithAFullRackBuyingAsksWhichJokerGoes) {
    go_shopping();
    for (int slot = 0; slot < rules.joker_slots; ++slot) buy(Finish::None);
    while (!rig.session.run().check(Buy{0}).is(Reason::NoFreeSlot)) ASSERT_TRUE(make(Reroll{}));
    open_window();
    const Jokers before = status().jokers;
    const Joker offered = std::get<Joker>(*status().shop.at({0}));
    rig.must_click("buy-0");
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.press(ui::Key::Escape);
    EXPECT_EQ(rig.screen(), "shop");
    EXPECT_EQ(rig.find("swap-1"), nullptr);
    EXPECT_EQ(status().jokers, before);

    for (const char* id : {"buy-0", "swap-1"}) rig.must_click(id);
    EXPECT_EQ(status().jokers.size(), before.size());
    EXPECT_EQ(status().jokers[1], before[2]);
    EXPECT_EQ(status().jokers.back().spec, offered.spec);
}

TEST_P(SecondRulebook, PhantomsLeaveTheSlotsFreeAndTenJokersFit) {
    rules.joker_slots = most_joker_slots;
    rules.trick_slots = most_trick_slots;
    rules.finish_boost = 9;
    go_shopping();
    for (const Finish finish :
         {Finish::Phantom, Finish::Phantom, Finish::Phantom, Finish::Chrome, Finish::Neon, Finish::Gilt})
        buy(finish);
    open_window();
    EXPECT_EQ(tip_of("empty-slot-9"), words()("rack.slots", {{"taken", 3}, {"slots", most_joker_slots}}).plain());
    EXPECT_TRUE(says(tip_of("joker-4"), words().describe(Finish::Neon, *shipped(2).content()).plain()));

    while (!status().jokers.full()) buy(Finish::Chrome);
    open_window();
    rig.must_click("next-table");
    EXPECT_LT(rig.find("joker-" + std::to_string(status().jokers.size() - 1))->box.right(),
              rig.find("trick-slot-3")->box.x);
}

TEST_P(SecondRulebook, APackStaysOpenUntilItsLastPick) {
    rules.extra_picks = 1;
    const auto pack = [this] { return std::get<const PackSpec*>(*status().shop.at({0, Shelf::Pack})); };
    int seed = 0;
    do {
        go_shopping(seed++);
    } while (pack()->holds != PackKind::Card || pack()->picks != 1);
    open_window();
    const std::size_t cards = status().deck.size();
    rig.must_click("open-pack");
    EXPECT_TRUE(shows(words()("shop.choose-many", {{"count", 2}})));
    rig.must_click("pick-1");
    EXPECT_TRUE(shows(words()("shop.choose-more", {{"count", 1}})));
    rig.must_click("pick-0");
    EXPECT_EQ(status().deck.size(), cards + 2);
    EXPECT_TRUE(rig.usable("next-table"));
}

TEST_P(SecondRulebook, ThePreviewGivesTheRangeOfAChanceAndTheFactorOfADealersBust) {
    go_shopping();
    buy("roulette");
    open_window();
    rig.must_click("next-table");
    while (rig.usable("hit") && rig.session.round().active_hand().total.value < 12) rig.click("hit");
    ASSERT_TRUE(rig.usable("stay"));
    EXPECT_TRUE(says(tip_of("about-win"), words()("preview.luck").plain()));
    const RunView view = rig.session.run().view();
    const Prospect win = *forecast(view)[Outcome::Win];
    EXPECT_TRUE(says(tip_of("about-win"), game::show(win.most)));
    EXPECT_TRUE(
        shows(game::show_factor(outcome_factor(view.round.hand(), Outcome::Win, view.round.rules, {.bust = true}))));
}

TEST_P(SecondRulebook, TheScreenFollowsJokersThatMakeChangeAndDestroy) {
    rules.joker_slots = most_joker_slots;
    go_shopping();
    for (const char* id : {"house-painter", "stoker", "postman", "piggy-bank", "bookworm", "crocodile", "roulette"})
        buy(id);
    open_window();
    for (int press = 0; press < 40; ++press) {
        const bool discards =
            rig.usable("card-2") && rig.screen() == "table" && rig.session.check(Move{Action::Discard, 2}).allowed();
        if (discards) rig.click("card-2");
        const bool hits = rig.usable("hit") && rig.session.round().active_hand().total.value < 15;
        rig.click(discards ? "discard" : hits ? "hit" : rig.default_control());
        ASSERT_TRUE(rig.client->scenes().scene().agrees_with_domain()) << press;
    }
    EXPECT_EQ(std::ranges::count(status().jokers, shipped(2).content()->find_joker("roulette"), &Joker::spec), 0);
    EXPECT_GT(count_deck(status().deck, 0).enhanced, 0);
    EXPECT_GT(status().jokers[3].extra_value, 0);
}

TEST_P(SecondRulebook, WhatRerollsBringFitsItsShelf) {
    rules.finish_boost = 4;
    go_shopping();
    open_window();
    for (int reroll = 0; reroll < repeats(60); ++reroll) rig.must_click("reroll");
}

TEST_P(SecondRulebook, TheCollectionAndTheSetupShowEverything) {
    rig.launch();
    rig.must_click("collection");
    for (const auto kind : all<game::ItemKind>()) {
        rig.must_click("tab-" + std::string(name_of(kind)));
        const std::vector<game::Item> items = game::items_of(kind, *shipped(2).content(), words());
        std::set<std::string> seen;
        for (std::size_t page = 0; page < items.size() && seen.size() < items.size(); ++page) {
            if (page > 0) rig.press(ui::letter_key('X'));
            for (const game::Item& item : items) {
                if (rig.find("item-" + item.id) != nullptr) seen.insert(item.id);
            }
        }
        EXPECT_EQ(seen.size(), items.size()) << name_of(kind);
    }
    rig.press(ui::Key::Escape);
    rig.press(ui::letter_key('K'));
    for (const DeckSpec& deck : shipped(2).content()->decks) rig.must_click("deck-" + deck.id);
}

INSTANTIATE_TEST_SUITE_P(InEachLanguage, SecondRulebook, testing::ValuesIn(all<storage::Language>()));

}  // namespace
}  // namespace jokerjack::test
