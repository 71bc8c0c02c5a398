// The shop's two doors, the dealers and favours behind them, changing the boss, and jokers that come on terms.

#include <gtest/gtest.h>

#include "jokerjack/domain/run/doors.hpp"
#include "jokerjack/odds/advice.hpp"
#include "support/playout.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

class ShopDoors : public testing::Test {
protected:
    explicit ShopDoors(int rulebook = 2) : rig(std::nullopt, ui::Fonts::Fallback::None, shipped(rulebook)) {}

    void SetUp() override {
        rules.target_percent = 1;
        rig.session.override_settings([](game::Settings& settings) {
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
    }
    void TearDown() override {
        ASSERT_TRUE(rig.client);
        EXPECT_TRUE(rig.client->scenes().scene().agrees_with_domain());
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }

    [[nodiscard]] RunView view() const { return rig.session.run().view(); }
    [[nodiscard]] game::Wording words() const { return rig.session.words(); }
    [[nodiscard]] bool shows(const text::RichText& part) const {
        return std::ranges::any_of(rig.client->canvas().texts(),
                                   [&](const std::string& line) { return says(line, part.plain()); });
    }
    [[nodiscard]] bool tip_says(std::string_view id, const text::RichText& part) const {
        return rig.find(id) != nullptr && says(rig.find(id)->tip.body.plain(), part.plain());
    }

    // These go behind the window's back, to reach a position quickly.
    bool make(const Command& command) {
        Events events;
        return rig.session.apply(command, events).allowed();
    }
    void clear_table() {
        while (rig.session.run().status().phase != RunPhase::CashOut) {
            if (!make(Deal{}) && !make(Move{Action::Stay})) throw std::runtime_error("the table was lost");
        }
    }
    void go_shopping(int seed = 0) {
        rig.client.reset();
        rig.session.start_run(rules, {std::to_string(seed)}, setup);
        clear_table();
        make(Collect{});
    }
    void open_window() {
        rig.launch();
        rig.must_click("continue");
    }
    /// Leaves the window at the cash-out of a high table that was played for such a favour.
    template <class Wanted>
    const FavourSpec& win_favour(Wanted is_wanted) {
        for (int seed = 0; seed < 200; ++seed) {
            go_shopping(seed);
            const FavourSpec& favour = *view().doors.back().favour;
            // Staying on every hand would never clear a table where a loss scores nothing.
            if (!is_wanted(favour) || bent_rules(rules, {}, view().doors.back().dealer).loss_scores == Decimal{})
                continue;
            make(NextTable{Door::High});
            clear_table();
            open_window();
            rig.must_click("cash-out");
            return favour;
        }
        throw std::runtime_error("no such favour was offered");
    }
    /// Leaves the window in the shop, with the first joker on the shelf bought.
    void buy_on_terms() {
        go_shopping();
        open_window();
        EXPECT_TRUE(
            tip_says("ware-0", words().describe_term(std::get<Joker>(*view().shop.at({0})), view().round.rules)));
        rig.must_click("buy-0");
    }
    /// Clicks at the usual speed, and gives every text that is drawn until the screen is at rest.
    std::string watch(std::string_view id) {
        rig.session.override_settings([](game::Settings& settings) { settings.speed = one; });
        rig.tap(rig.place_of(id));
        std::string seen;
        do {
            rig.frame(0.1F);
            for (const std::string& line : rig.client->canvas().texts())
                seen += rig.screen() == "shop" ? line + "\n" : "";
        } while (rig.client->scenes().busy());
        return seen;
    }

    TableRules rules = easy_run();
    RunSetup setup;
    Rig rig;
};

class FirstRulebooksDoor : public ShopDoors {
protected:
    FirstRulebooksDoor() : ShopDoors(1) {}
};

TEST_F(ShopDoors, EachShowsAllThatWaitsBehindIt) {
    go_shopping();
    open_window();
    const RunView now = view();
    ASSERT_EQ(now.doors.size(), 2U);
    for (const TableOffer& door : now.doors) {
        EXPECT_TRUE(shows(words().name(*door.dealer)));
        EXPECT_TRUE(shows(words().describe(*door.dealer)));
        EXPECT_TRUE(shows(words().stays_on(bent_rules(now.house_rules, now.jokers, door.dealer))));
        EXPECT_TRUE(shows(game::show(door.target)));
        EXPECT_TRUE(tip_says("deck-" + std::string(name_of(door.door)), words().describe_deck(*door.dealer)));
    }
    EXPECT_TRUE(shows(game::show_factor(high_multiple(*now.content, now))));
    EXPECT_TRUE(shows(words().name(*now.doors.back().favour)));
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
}

TEST_F(ShopDoors, EnterTakesTheUsualOneAndTheHighOneHasItsOwnKeyAndButton) {
    const ui::InputMap usual;
    const ui::InputAction high = ui::InputAction::HighTable;
    const std::vector<std::pair<ui::Input, Door>> ways{{ui::KeyPressed{ui::Key::Enter}, Door::Usual},
                                                       {ui::PadPressed{ui::Pad::A}, Door::Usual},
                                                       {ui::KeyPressed{usual.keys.of(high)}, Door::High},
                                                       {ui::PadPressed{usual.buttons.of(high)}, Door::High}};
    for (const auto& [input, door] : ways) {
        go_shopping();
        open_window();
        const TableOffer offer = view().doors[index_of(door)];
        rig.send(input);
        EXPECT_EQ(rig.screen(), "table");
        EXPECT_EQ(view().table.door, door);
        EXPECT_EQ(view().dealer, offer.dealer);
        EXPECT_EQ(rig.find("about-favour") != nullptr, door == Door::High);
    }
}

TEST_F(FirstRulebooksDoor, IsTheOnlyOne) {
    go_shopping();
    open_window();
    EXPECT_EQ(rig.default_control(), "next-table");
    EXPECT_EQ(rig.find("next-high"), nullptr);
    EXPECT_EQ(rig.find("change-boss"), nullptr);
}

TEST_F(ShopDoors, TheUsualOneSaysWhatItCosts) {
    rules.usual_table_percent = 7;
    go_shopping();
    open_window();
    EXPECT_TRUE(shows(words()("doors.toll", {{"percent", 7}})));
}

TEST_F(ShopDoors, AHintPointsThemOutOnce) {
    rig.session.override_settings([](game::Settings& settings) { settings.hints_seen.erase(storage::Hint::Doors); });
    go_shopping();
    open_window();
    EXPECT_TRUE(shows(words()("hint.doors")));
    rig.must_click("next-table");
    EXPECT_TRUE(rig.session.settings().hints_seen.contains(storage::Hint::Doors));
}

TEST_F(ShopDoors, ADealersDeckIsLookedThroughFromTheDoorAndAtTheTable) {
    go_shopping();
    open_window();
    const auto count_of = [&](const DealerSpec& dealer, std::size_t left) {
        return words()(
            "deck.named",
            {{"name", words().name(dealer)}, {"cards", static_cast<int>(left)}, {"owned", std::ssize(dealer.cards)}});
    };
    for (const TableOffer& door : view().doors) {
        rig.must_click("deck-" + std::string(name_of(door.door)));
        EXPECT_TRUE(shows(count_of(*door.dealer, door.dealer->cards.size())));
        const TableRules bent = bent_rules(view().house_rules, view().jokers, door.dealer);
        EXPECT_TRUE(shows(words().describe_play(*door.dealer, bent) + "  ·  " + words().describe(*door.dealer)));
        rig.must_click("close");
    }
    rig.must_click("next-high");
    rig.must_click("deck-dealer");
    EXPECT_LT(view().round.unseen[Side::Dealer].size(), view().dealer->cards.size());
    EXPECT_TRUE(shows(count_of(*view().dealer, view().round.unseen[Side::Dealer].size())));
}

TEST_F(ShopDoors, TheCoachRatesEachAndGivesUpWhenItIsNoLongerWanted) {
    rules.hands = 2;  // Short tables are quick to practise.
    rules.starting_money = 0;
    go_shopping();
    open_window();
    rig.must_click("advice");
    rig.await_coach();
    const odds::ShopAdvice advice = *odds::advise_shopping(view());
    for (const auto& [id, chance] : {std::pair{"next-table", advice.doors.at(0)}, {"next-high", advice.doors.at(1)}})
        EXPECT_TRUE(tip_says(id, words()("doors.chance-tip", {{"chance", game::show_percent(chance)}}))) << id;

    std::stop_source leaving;
    leaving.request_stop();
    planner::Planner planner(planner::coach_budget);
    planner.stop_on(leaving.get_token());
    EXPECT_THROW(planner.plan_shop(view()), planner::Stopped);
    EXPECT_FALSE(odds::advise_shopping(view(), leaving.get_token()));
}

TEST_F(ShopDoors, TheBossIsChangedOnceForItsPriceAndBothDoorsShowTheNewOne) {
    go_shopping();
    make(NextTable{});
    clear_table();
    make(Collect{});
    open_window();
    const RunView before = view();
    ASSERT_EQ(before.table.stage, Stage::Boss);
    EXPECT_TRUE(shows(words()("shop.change-boss", {{"price", game::show(*before.shop.boss_price)}})));
    rig.must_click("change-boss");
    EXPECT_NE(view().boss, before.boss);
    EXPECT_EQ(view().money, before.money - *before.shop.boss_price);
    EXPECT_EQ(std::ranges::count(rig.client->canvas().texts(), words().describe(*view().boss).plain()), 2);
    EXPECT_FALSE(rig.usable("change-boss"));
    EXPECT_TRUE(tip_says("change-boss", words().describe(Refusal{Reason::NoOtherBoss})));
}

TEST_F(ShopDoors, AFavourThatLastsIsAnnouncedAndThenKeptWithThePerks) {
    const FavourSpec& favour = win_favour([](const FavourSpec& one) { return !one.rule_changes.empty(); });
    EXPECT_TRUE(shows(words().name(favour)));
    EXPECT_TRUE(says(watch("collect"), words().name(favour).plain()));
    EXPECT_TRUE(tip_says("favour-0", words().describe(favour, *view().content)));
}

TEST_F(ShopDoors, AFavoursPackOpensUnderItsNameEvenAfterARestart) {
    const FavourSpec& favour = win_favour([](const FavourSpec& one) { return one.pack.has_value(); });
    rig.must_click("collect");
    EXPECT_TRUE(shows(words().name(favour) + " · "));
    EXPECT_FALSE(rig.usable("next-high"));
    open_window();
    EXPECT_TRUE(shows(words().name(favour) + " · "));
    rig.must_click("skip-pack");
    rig.must_click("open-pack");
    EXPECT_FALSE(shows(words().name(favour) + " · "));
}

TEST_F(ShopDoors, AFinishLandsOnlyAfterItsFavourHasBeenShown) {
    setup.jokers = {shipped(2).content()->jokers.front().id};
    const FavourSpec& favour = win_favour([](const FavourSpec& one) { return one.finish != Finish::None; });
    const std::string seen = watch("collect");
    const std::size_t lands =
        seen.find("\n" + words().name(favour.finish).plain() + "\n", seen.rfind(words()("doors.won").plain()));
    EXPECT_NE(lands, std::string::npos);
    EXPECT_EQ(rig.client->scenes().scene().jokers()[0].finish, favour.finish);
    EXPECT_NE(rig.find("about-practice"), nullptr);
}

TEST_F(ShopDoors, AFavourThatCanDoNothingSaysThatItIsPaidInCash) {
    win_favour([](const FavourSpec& one) { return one.finish != Finish::None; });
    const std::string cash = game::show(view().content->high_tables->cash);
    EXPECT_TRUE(shows(words()("doors.no-use", {{"cash", cash}})));
    EXPECT_TRUE(says(watch("collect"), words()("doors.paid-instead", {{"cash", cash}}).plain()));
    EXPECT_EQ(rig.find("about-practice"), nullptr);
}

TEST_F(ShopDoors, FreeRemovalsAreCountedDown) {
    const FavourSpec& favour = win_favour([](const FavourSpec& one) { return one.removals > 1; });
    rig.must_click("collect");
    EXPECT_TRUE(shows(words()("shop.free-removals", {{"count", favour.removals}})));
    for (const char* id : {"card-0", "remove-card"}) rig.must_click(id);
    EXPECT_TRUE(shows(words()("shop.free-removals", {{"count", favour.removals - 1}})));
}

TEST_F(ShopDoors, ABoltedJokerSaysWhyItCannotBeSold) {
    rules.bolted_percent = 100;
    buy_on_terms();
    rig.must_click("joker-0");
    EXPECT_FALSE(rig.usable("sell"));
    EXPECT_TRUE(tip_says("sell", words().describe(Refusal{Reason::JokerIsBolted})));
}

TEST_F(ShopDoors, ARentedJokersRentIsOnTheCashOut) {
    rules.rented_percent = 100;
    rules.rent = 3;
    buy_on_terms();
    EXPECT_TRUE(tip_says("joker-0", "$3"));
    make(NextTable{});
    clear_table();
    open_window();
    rig.must_click("cash-out");
    EXPECT_TRUE(shows(words()("cash-out.rent")));
    EXPECT_TRUE(shows("−$3"));
}

TEST_F(ShopDoors, AWornJokerCountsDownAndCrumblesInTheShop) {
    rules.worn_percent = 100;
    rules.worn_tables = 2;
    buy_on_terms();
    const text::RichText name = words().name(view().jokers[0]);
    for (const text::RichText& news :
         {words()("rack.wears", {{"tables", 1}}), words()("rack.crumbles", {{"name", name}})}) {
        make(NextTable{});
        clear_table();
        open_window();
        rig.must_click("cash-out");
        EXPECT_TRUE(says(watch("collect"), news.plain())) << news.plain();
    }
    EXPECT_TRUE(rig.client->scenes().scene().jokers().empty());
}

}  // namespace
}  // namespace jokerjack::test
