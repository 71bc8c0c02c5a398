#include <gtest/gtest.h>

#include "jokerjack/game/trainer_words.hpp"
#include "support/rig.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

class CasinoScreen : public testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void sit(std::string_view settings, std::string_view cards) {
        rig.launch_classic({"casino", {}, rules_of("casino", settings)}, cards);
    }
    void press_each(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            rig.must_click(id);
            rig.await_coach();
        }
    }
    [[nodiscard]] bool has_text(std::string_view words) const {
        return std::ranges::any_of(rig.client->canvas().texts(),
                                   [&](const std::string& text) { return text.find(words) != std::string::npos; });
    }
    [[nodiscard]] std::string tip_title(std::string_view id) const { return rig.find(id)->tip.title.plain(); }

    Rig rig;
};

TEST_F(CasinoScreen, APresetIsOneClickAndItsLimitsHoldInTheBetBar) {
    rig.launch();
    press_each({"table-casino", "preset-downtown"});
    const TableRules downtown = shipped().table("downtown").rules;
    EXPECT_TRUE(has_text(game::show_share(-*odds::round_value(downtown), 3)));
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    press_each({"min_bet-more", "max_bet-less", "max_bet-less", "sit"});
    EXPECT_TRUE(has_text("Bet 15"));
    EXPECT_FALSE(rig.usable("chip-500"));
    press_each({"chip-5"});
    EXPECT_FALSE(rig.usable("deal"));
    press_each({"chip-100", "chip-100", "deal"});
    EXPECT_EQ(rig.session.classic().view().bet, Decimal::whole(200));
}

TEST_F(CasinoScreen, TheChosenJudgeAdvisesFlagsAndReviews) {
    rig.session.change_settings([](game::Settings& settings) { settings.coach = storage::CoachLevel::FlagMistakes; });
    // The chart hits 16 against a ten, and the shoe stays once these small cards are out.
    sit("decks=1 max_hands=1 double=none", "2 10 3 9 2 4 5 10");
    press_each({"deal", "hit", "hit", "hit", "advice"});
    EXPECT_TRUE(has_text("Judged by the chart") && rig.find("hit")->advised);
    press_each({"hit"});
    EXPECT_EQ(rig.find("flag"), nullptr);
    press_each({"leave"});
    EXPECT_TRUE(has_text("Judged by the chart") && has_text("4 of 4"));
    press_each({"close", "trainer", "judge-less", "close", "leave"});
    EXPECT_TRUE(has_text("Judged by the exact shoe") && has_text("3 of 4"));
}

TEST_F(CasinoScreen, TheCountWaitsForTheHoleCardToTurn) {
    sit("decks=1 max_hands=1", "5 6 4 5 6");
    EXPECT_EQ(rig.find("count-running"), nullptr);
    press_each({"trainer", "show-count", "close", "deal"});
    EXPECT_EQ(tip_title("count-running"), "Running count: +3");
    press_each({"stay"});
    EXPECT_EQ(tip_title("count-true"), "True count: +5.5");
    EXPECT_EQ(tip_title("count-exact"),
              "Exact edge: " + game::show_player_edge(*odds::shoe_value(rig.session.classic().view())));
}

TEST_F(CasinoScreen, AnEarlySurrenderIsOfferedBesideInsurance) {
    sit("decks=1 surrender=false early_surrender=true", "10 A 6 K");
    press_each({"deal", "surrender"});
    EXPECT_EQ(rig.session.classic().bankroll(), Decimal::whole(995));
}

TEST_F(CasinoScreen, AChartThatCannotBePrintedSaysWhy) {
    sit("decks=1 max_hands=1", "");
    press_each({"strategy", "print"});
    EXPECT_TRUE(has_text("not saved: there is no display"));
}

TEST_F(CasinoScreen, TheLongestRulesFitInEveryLanguage) {
    rig.session.override_settings([](game::Settings& settings) { settings.text_size = storage::TextSize::Largest; });
    sit("decks=1 peek=false original_bets_only=true cards_to_win=5 double=9-11 double_any_time=true resplit_aces=true "
        "hit_split_aces=true early_surrender=true hit_soft_17=true min_bet=10 max_bet=10000 ties=dealer on_21=ordinary",
        "2 3 3 9 4 5");
    press_each({"trainer", "show-count", "close", "deal", "hit", "hit"});
    for (const storage::Locale& locale : shipped().locales()) {
        rig.session.override_settings([locale](game::Settings& settings) { settings.language = locale; });
        press_each({"trainer", "close", "strategy"});
        // It opens at the page that holds the hand in play.
        press_each({"page-back", "close"});
    }
    press_each({"stay", "leave", "main-menu", "table-casino"});
    for (const storage::Locale& locale : shipped().locales()) {
        rig.session.override_settings([locale](game::Settings& settings) { settings.language = locale; });
        rig.settle();
    }
}

}  // namespace
}  // namespace jokerjack::test
