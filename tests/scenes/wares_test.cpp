// Tricks, packs, perks, and the moves that jokers add.

#include <gtest/gtest.h>

#include "support/rig.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

using ui::Key;
using ui::letter_key;
using ui::Pad;

class Wares : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }

    [[nodiscard]] const RunStatus& status() const { return rig.session.run().status(); }
    [[nodiscard]] const Hand& hand() const { return rig.session.round().hands()[0]; }

    void go_shopping(const TableRules& rules = easy_run(), const std::string& seed = "wares") {
        rig.launch_run(rules, seed);
        rig.advance_to("shop");
    }
    void buy_trick(std::string_view id) {
        while (Shelves(status().shop).trick == nullptr || Shelves(status().shop).trick->id != id)
            rig.must_click("reroll");
        rig.must_click("buy-trick");
    }
    void sit_down_with(std::string_view trick, const TableRules& rules = easy_run()) {
        go_shopping(rules);
        buy_trick(trick);
        rig.click("next-table");
    }
    void open_pack_of(PackKind kind, const TableRules& rules = easy_run()) {
        int seed = 0;
        do {
            go_shopping(rules, std::to_string(seed++));
        } while (Shelves(status().shop).pack->holds != kind);
        rig.must_click("open-pack");
    }

    Rig rig{pinned()};
};

TEST_F(Wares, ATrickIsAimedAtACardThatThenExplainsItsBonus) {
    sit_down_with("gold-leaf");
    rig.click("trick-0");
    EXPECT_FALSE(rig.usable("use-trick") || rig.usable("hit"));
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    for (const char* id : {"card-1", "use-trick"}) rig.must_click(id);
    EXPECT_EQ(hand().cards[0].enhancement, Enhancement::None);
    EXPECT_EQ(hand().cards[1].enhancement, Enhancement::Gilded);
    EXPECT_TRUE(says(rig.find("card-1")->tip.body.plain(), "$3"));
    EXPECT_TRUE(status().tricks.empty());

    const std::string card = to_string(hand().cards[1]);
    rig.click("deck");
    EXPECT_TRUE(says(rig.find("about-" + card)->tip.body.plain(), "Gilded: 0 of 1 left"));
}

TEST_F(Wares, WithATrickPickedUpEnterUsesItAndEscapePutsItDown) {
    sit_down_with("tip-jar");
    const Dollars before = status().money;
    for (const Key key : {letter_key('Q'), Key::Escape}) rig.press(key);
    EXPECT_EQ(rig.screen(), "table");
    EXPECT_EQ(rig.default_control(), "stay");
    for (const Key key : {letter_key('Q'), Key::Enter}) rig.press(key);
    EXPECT_EQ(status().money, before + Dollars{4});
    EXPECT_TRUE(rig.session.round().in_play());
}

TEST_F(Wares, AGamepadAloneAimsATrick) {
    sit_down_with("gold-leaf");
    for (const char* id : {"trick-0", "card-0"}) {
        rig.steer_to(id);
        rig.send(ui::PadPressed{Pad::A});
    }
    rig.send(ui::PadPressed{Pad::X});
    EXPECT_EQ(hand().cards[0].enhancement, Enhancement::Gilded);
}

TEST_F(Wares, ABustOffersTheTrickThatUndoesIt) {
    TableRules no_discards = easy_run();
    no_discards.discards = 0;
    sit_down_with("candle", no_discards);
    const std::size_t owned = rig.session.run().view().deck.size();
    while (!hand().total.bust) rig.must_click("hit");
    EXPECT_EQ(rig.default_control(), "rescue");
    for (int press = 0; press < 2; ++press) rig.press(Key::Enter);
    EXPECT_FALSE(hand().total.bust);
    EXPECT_EQ(rig.session.run().view().deck.size(), owned - 1);
}

TEST_F(Wares, ATrickThatNeedsAHandCanOnlyBeSoldInTheShop) {
    go_shopping();
    buy_trick("candle");
    const Dollars before = status().money;
    rig.click("trick-0");
    EXPECT_FALSE(rig.usable("use-trick"));
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.must_click("sell-trick");
    EXPECT_EQ(status().money, before + Dollars{1});
}

TEST_F(Wares, EachKindOfPackGivesThePrizePicked) {
    const auto pick_second = [this](PackKind kind) {
        open_pack_of(kind);
        EXPECT_FALSE(rig.usable("next-table"));
        EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
        const Ware prize = status().shop.prizes[1];
        rig.press(letter_key('2'));
        EXPECT_EQ(rig.default_control(), "next-table");
        EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
        return prize;
    };
    const auto* joker = std::get<Joker>(pick_second(PackKind::Joker)).spec;
    EXPECT_EQ(status().jokers, Jokers{{joker}});
    const auto* trick = std::get<const TrickSpec*>(pick_second(PackKind::Trick));
    EXPECT_EQ(status().tricks, Tricks{trick});
    const auto ranking = std::get<Ranking>(pick_second(PackKind::Lesson));
    EXPECT_EQ(status().lessons[ranking], 1);
    const auto card = std::get<Card>(pick_second(PackKind::Card));
    EXPECT_EQ(
        std::ranges::count(rig.session.run().view().deck, card.enhancement, [](Card each) { return each.enhancement; }),
        1);
}

TEST_F(Wares, AnOpenPackOutlivesLeavingAndWithNoRoomCanBeSkipped) {
    TableRules no_room = easy_run();
    no_room.trick_slots = 0;
    open_pack_of(PackKind::Trick, no_room);
    for (const char* id : {"pause", "main-menu", "continue"}) rig.click(id);
    EXPECT_FALSE(rig.usable("pick-0"));
    EXPECT_EQ(rig.default_control(), "skip-pack");
    rig.press(Key::Enter);
    EXPECT_TRUE(rig.usable("next-table"));
}

TEST_F(Wares, APerkIsBoughtAtTheAskingPriceAndStaysInSight) {
    TableRules bargains = easy_run();
    bargains.discount = 3;
    go_shopping(bargains);
    const Dollars before = status().money;
    EXPECT_TRUE(says(rig.find("ware-6")->tip.body.plain(), "$5 instead of $8"));
    rig.must_click("buy-perk");
    EXPECT_EQ(status().money, before - Dollars{5});
    EXPECT_EQ(rig.find("buy-perk"), nullptr);
    rig.click("next-table");
    EXPECT_EQ(rig.find("perk-0")->tip.title, rig.session.words().name(*status().perks.at(0)));
}

TEST_F(Wares, PointingAtACardLiftsItEvenWhenNothingIsAnimated) {
    sit_down_with("gold-leaf");
    rig.click("trick-0");
    rig.client->handle(ui::PointerMoved{rig.place_of("card-0")});
    rig.frame();
    rig.client->update(0.01F);
    EXPECT_TRUE(rig.client->needs_drawing());
}

TEST_F(Wares, TheDealersCardIsTakenAndGoesUpTheSleeveAndBack) {
    TableRules rules = easy_run();
    rules.take = rules.sleeve = rules.next_card_shown = true;
    rig.launch_run(rules, "take");
    const Card taken = *rig.session.round().view().dealer.front();
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.press(letter_key('T'));
    ASSERT_EQ(hand().cards.size(), 3U);
    EXPECT_EQ(to_string(hand().cards[2]), to_string(taken));
    EXPECT_FALSE(rig.usable("take"));

    const Card slipped = hand().cards[0];
    for (const char* id : {"card-0", "sleeve"}) rig.must_click(id);
    EXPECT_EQ(rig.session.round().view().sleeve, slipped);
    rig.press(letter_key('V'));
    ASSERT_EQ(hand().cards.size(), 3U);
    EXPECT_EQ(hand().cards[2], slipped);
}

}  // namespace
}  // namespace jokerjack::test
