#include <gtest/gtest.h>

#include "jokerjack/platform/files.hpp"
#include "support/rig.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

using ui::Key;
using ui::Pad;

std::vector<std::string> held_ids(const Rig& rig) {
    std::vector<std::string> ids;
    for (const Joker& joker : rig.session.run().status().jokers) ids.push_back(joker.spec->id);
    return ids;
}

void animate_at_normal_speed(Rig& rig) {
    rig.session.override_settings([](game::Settings& settings) { settings.speed = one; });
}

TEST(Screens, EnterAloneLeadsFromTheMenuThroughALostRunToTheNext) {
    Rig rig(pinned());
    rig.launch({.seed = "enter"});
    for (int presses = 0; rig.screen() != "run-end"; ++presses) {
        ASSERT_LT(presses, 300);
        rig.press(Key::Enter);
    }
    EXPECT_EQ(rig.session.run().status().phase, RunPhase::Lost);
    rig.press(Key::Enter);
    EXPECT_TRUE(rig.usable("hit"));
    EXPECT_EQ(rig.session.save().run->record.number, 2);
}

TEST(Screens, TheFocusReachesEveryControl) {
    Rig rig(pinned());
    rig.launch_run(easy_run(), "focus");
    rig.advance_to("shop");
    for (const char* id :
         {"buy-0",     "buy-1",    "joker-1",    "next-table", "hit",          "deck",  "close", "pause", "guide",
          "close",     "settings", "close",      "main-menu",  "seed-keys",    "close", "setup", "close", "collection",
          "tab-perks", "close",    "statistics", "close",      "table-casino", "sit",   "deal"}) {
        rig.click(id);
        EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{}) << "after " << id;
    }
}

TEST(Screens, AGamepadAlonePlaysAndShops) {
    Rig rig(pinned());
    rig.session.change_settings([](game::Settings& settings) { settings.hints_seen.insert(storage::Hint::Shop); });
    rig.session.start_run(easy_run(), game::make_seed("demo"));
    rig.launch();
    rig.send(ui::PadPressed{Pad::A});
    rig.send(ui::PadPressed{Pad::X});
    EXPECT_EQ(rig.session.save().run->record.replay.moves, (std::vector<std::string>{"deal", "hit"}));
    rig.send(ui::PadPressed{Pad::Start});
    EXPECT_EQ(rig.screen(), "pause");
    rig.send(ui::PadPressed{Pad::B});
    for (int presses = 0; rig.screen() != "shop"; ++presses) {
        ASSERT_LT(presses, 100);
        rig.send(ui::PadPressed{Pad::A});
    }
    const std::string first_offer = Shelves(rig.session.run().status().shop).offers[0]->id;
    rig.steer_to("buy-0");
    rig.send(ui::PadPressed{Pad::A});
    EXPECT_EQ(held_ids(rig), std::vector{first_offer});
}

TEST(Screens, AStickPressesOnceUntilItIsLetGo) {
    ui::StickAxis axis(Pad::Left, Pad::Right);
    std::vector<Pad> presses;
    for (const float position : {20.F, 70.F, 55.F, 100.F, 10.F, 65.F, -90.F}) {
        if (const auto key = axis.move_to(position)) presses.push_back(*key);
    }
    EXPECT_EQ(presses, (std::vector{Pad::Right, Pad::Right, Pad::Left}));
}

TEST(Screens, AClickDuringAnAnimationHurriesItAndMakesNoMove) {
    const auto frames_to_settle = [](bool impatient) {
        Rig rig(pinned());
        rig.launch_run(rules_of("run"), "demo");
        animate_at_normal_speed(rig);
        const ui::Vec stay = rig.place_of("stay");
        rig.tap(stay);
        const std::size_t moves = rig.session.save().run->record.replay.moves.size();
        int frames = 0;
        for (; rig.client->scenes().busy(); ++frames) {
            if (impatient) rig.tap(stay);
            if (impatient) rig.client->handle(ui::KeyPressed{Key::Enter});
            rig.frame();
        }
        EXPECT_EQ(rig.session.save().run->record.replay.moves.size(), moves);
        return frames;
    };
    EXPECT_LT(frames_to_settle(true) * 5, frames_to_settle(false));
}

TEST(Screens, ALateClickToHurryDoesNotLandOnWhatHasJustAppeared) {
    Rig rig(pinned());
    rig.launch_classic(shipped().table("casino"), "10 10 6 9");
    const ui::Vec deal = rig.place_of("deal");
    rig.click("deal");
    ASSERT_TRUE(rig.find("surrender")->box.contains(deal));
    rig.tap(deal);
    EXPECT_TRUE(rig.session.round().in_play());
    rig.frame(1);
    rig.tap(deal);
    EXPECT_FALSE(rig.session.round().in_play());
}

TEST(Screens, ChoosingTheCardAlreadyChosenKeepsTheRescue) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "demo");
    for (const char* id : {"hit", "card-1"}) rig.click(id);
    rig.press(Key::Enter);
    EXPECT_EQ(rig.session.round().hands()[0].total.value, 19);
}

TEST(Screens, ShortcutsAreNotTypedAndSpacesInANicknameAre) {
    Rig rig(pinned());
    rig.session.set_nickname("Mary");
    rig.launch();
    rig.press(ui::letter_key('2'));
    for (int repeat = 0; repeat < 3; ++repeat) rig.send(ui::TextEntered{"2"});
    for (const auto& [key, typed] : {std::pair{Key::Space, " "}, {ui::letter_key('J'), "J"}}) {
        rig.press(key);
        rig.send(ui::TextEntered{typed});
    }
    rig.press(Key::Enter);
    EXPECT_EQ(rig.session.nickname(), "Mary J");
}

TEST(Screens, ALostRunCanBeSeenAgainAndATypedSeedStartsANewOne) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "enter");
    rig.advance_to("run-end");
    for (const char* id : {"main-menu", "last-run", "run-lost", "new-run", "pause", "main-menu", "seed"}) rig.click(id);
    EXPECT_EQ(rig.default_control(), "continue");
    rig.send(ui::TextEntered{" Lucky "});
    for (int press = 0; press < 2; ++press) rig.press(Key::Enter);
    EXPECT_EQ(rig.session.run().status().seed.text, "lucky");
}

TEST(Screens, TheResultIsNotShownEarlyAndScoringTicksRise) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "demo");
    animate_at_normal_speed(rig);
    rig.tap(rig.place_of("stay"));
    rig.frame();
    EXPECT_FALSE(rig.client->scenes().scene().agrees_with_domain());
    rig.settle();
    EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
    std::erase_if(rig.sounds, [](const auto& sound) { return sound.first != "score-chips"; });
    EXPECT_EQ(rig.sounds, (decltype(rig.sounds){{"score-chips", 0}, {"score-chips", 2}}));
}

TEST(Screens, NothingIsRedrawnOnceThePlayerHasLeftAndAllIsAtRest) {
    Rig rig(pinned());
    rig.launch_run(easy_run(), "rest");
    animate_at_normal_speed(rig);
    for (int press = 0; press < 8; ++press) {
        rig.click(rig.usable("buy-0") ? "buy-0" : rig.default_control());
        for (int frame = 0; frame < 30; ++frame) rig.frame(1);
        rig.client->update(0.1F);
        EXPECT_FALSE(rig.client->needs_drawing()) << rig.screen();
    }
}

TEST(Screens, JokersAreDraggedIntoOrderAndSold) {
    Rig rig(pinned());
    rig.launch_run(easy_run(), "drag");
    rig.advance_to("shop");
    for (const char* id : {"buy-0", "buy-1", "buy-2"}) rig.click(id);
    const std::vector<std::string> bought = held_ids(rig);
    const ui::Vec target = rig.place_of("joker-2");
    rig.send(ui::PointerDown{rig.place_of("joker-0")});
    rig.send(ui::PointerMoved{target});
    rig.send(ui::PointerUp{target});
    EXPECT_EQ(held_ids(rig), (std::vector{bought[1], bought[2], bought[0]}));
    for (const char* id : {"joker-0", "joker-right", "sell"}) rig.click(id);
    EXPECT_EQ(held_ids(rig), (std::vector{bought[2], bought[0]}));
}

TEST(Screens, ADisabledControlSaysWhyAndAnOverlayCoversTheRest) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "demo");
    EXPECT_EQ(rig.find("split")->tip.body.plain(), "The two cards must be of equal value");
    rig.press(Key::Escape);
    EXPECT_FALSE(rig.usable("hit"));
    rig.press(ui::letter_key('H'));
    EXPECT_EQ(rig.session.round().hands()[0].cards.size(), 2U);
}

TEST(Screens, WhatComesUpUnderARestingPointerKeepsItsTipUntilThatMoves) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "demo");
    const ui::Vec split = rig.place_of("split");
    rig.press(Key::Escape);
    rig.send(ui::PointerMoved{split});
    rig.press(Key::Escape);
    EXPECT_EQ(rig.client->controls().under_attention(), nullptr);
    rig.send(ui::PointerMoved{split + ui::Vec{1, 0}});
    EXPECT_EQ(rig.client->controls().under_attention(), rig.find("split"));
}

TEST(Screens, StartingOverAsksFirstAndContinueReturnsToTheHand) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "demo");
    rig.click("hit");
    const jokerjack::Run before = rig.session.run();
    for (const char* id : {"pause", "main-menu", "new-run"}) rig.click(id);
    EXPECT_EQ(rig.screen(), "confirm");
    for (const char* id : {"close", "continue"}) rig.click(id);
    EXPECT_TRUE(rig.session.run() == before);
    EXPECT_EQ(rig.default_control(), "discard");
}

TEST(Screens, ABadBetIsRefusedWithItsCauseAndTheLastBetRepeats) {
    Rig rig(pinned());
    rig.launch_classic(shipped().table("casino"), "A 9 K 9 A 9 K 9");
    for (const auto& [typed, cause] : {std::pair{"0", "at least 1"},
                                       {"-5", "at least 1"},
                                       {"2.5", "whole number"},
                                       {"lots", "not a number"},
                                       {"1001", "bankroll of 1,000"}}) {
        rig.send(ui::TextEntered{typed});
        EXPECT_NE(rig.find("deal")->tip.body.plain().find(cause), std::string::npos) << typed;
        rig.click("deal");
        rig.click("clear-bet");
    }
    EXPECT_EQ(rig.session.save().bankroll, starting_bankroll);
    for (const char* id : {"chip-25", "chip-5", "chip-1", "deal", "deal"}) rig.click(id);
    EXPECT_EQ(rig.session.save().bankroll.to_string(), "1093");
}

TEST(Screens, APlayerWhoCannotBetIsOfferedANewBankroll) {
    Rig rig(pinned());
    rig.launch_classic(shipped().table("casino"), "7 K 7 A");
    for (const char* id : {"chip-500", "chip-500", "deal"}) rig.click(id);
    EXPECT_EQ(rig.session.save().bankroll, Decimal{});
    rig.click("new-bankroll");
    EXPECT_EQ(rig.session.save().bankroll, starting_bankroll);
}

TEST(Screens, ANicknameIsPlainTextOfTwentyCharactersAtMost) {
    Rig rig(pinned());
    rig.launch();
    rig.click("table-duel");
    rig.send(ui::TextEntered{"  [mult]{name} 김%s\t0123456789\n"});
    rig.click("sit");
    EXPECT_EQ(rig.session.nickname(), "[mult]{name} 김%s 012");
    EXPECT_EQ(rig.session.words().winner(Outcome::Win, rig.session.nickname()),
              text::RichText("[mult]{name} 김%s 012 wins"));
}

TEST(Screens, FourHandsWithOneOfElevenCardsStayOnTheFelt) {
    Rig rig(pinned());
    rig.launch_classic(shipped().table("casino"), "2 6 2 10 2 2 9 10 9 10 9 10 2 A A A 5 A A A A A");
    rig.click("deal");
    for (const char* id : {"split", "split", "split", "hit", "hit", "hit"}) rig.click(id);
    for (int hit = 0; hit < 9; ++hit) rig.click("hit");
    ASSERT_EQ(rig.session.round().hands().size(), 4U);
    ASSERT_EQ(rig.session.round().hands()[3].cards.size(), 11U);
    EXPECT_LT(rig.find("card-10")->box.right(), rig.find("deck-dealer")->box.x);
    // The index in a card's corner takes 24% of its width.
    EXPECT_GE(rig.find("card-0")->box.width, 0.24F * rig.find("card-10")->box.width);
}

TEST(Screens, AReplayPlaysToItsEndAndLeavesTheSavedRunAlone) {
    Rig rig(pinned());
    rig.launch_run(rules_of("run"), "enter");
    rig.advance_to("run-end");
    const jokerjack::Run finished = rig.session.run();
    rig.click("new-run");
    const jokerjack::Run in_progress = rig.session.run();
    for (const char* id : {"pause", "main-menu", "statistics", "tab-1", "run-1", "watch"}) rig.click(id);
    for (int frames = 0; frames < 500 && rig.session.playback()->next(); ++frames) rig.frame(0.5F);
    rig.settle();
    EXPECT_TRUE(rig.session.run() == finished);
    rig.click("replay");
    EXPECT_EQ(rig.screen(), "menu");
    EXPECT_TRUE(rig.session.run() == in_progress);
}

TEST(Screens, TurningTheCoachOffRemovesIt) {
    Rig rig(pinned());
    rig.launch_classic(shipped().table("duel"), "10 10 6 6");
    rig.click("deal");
    EXPECT_TRUE(rig.usable("advice") && rig.usable("strategy"));
    for (const char* id : {"pause", "settings", "coach-less", "close", "close"}) rig.click(id);
    EXPECT_EQ(rig.find("advice"), nullptr);
    EXPECT_EQ(rig.find("strategy"), nullptr);
}

TEST(Screens, EveryPieceOfContentHasAPictureOfItsOwn) {
    std::set<std::string> pictures;
    const auto add = [&](const std::string& name) {
        EXPECT_TRUE(
            pictures.insert(platform::read_file(shipped().directory() / "art/1x" / (name + ".png"), 1U << 20U)).second)
            << name;
    };
    const game::Wording words(shipped().catalogs()[storage::Language::English]);
    for (const auto kind : all<game::ItemKind>()) {
        const std::string folder(kind == game::ItemKind::Boss ? "emblems" : name_of(kind));
        for (const game::Item& item : game::items_of(kind, *shipped().content(), words)) add(folder + "/" + item.id);
    }
}

}  // namespace
}  // namespace jokerjack::test
