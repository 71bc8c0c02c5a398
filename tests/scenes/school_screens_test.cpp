#include <gtest/gtest.h>

#include "jokerjack/game/school.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using game::SchoolStep;

/// The school in the window, at a table whose figures are quick to work out.
class SchoolScreens : public testing::Test {
protected:
    SchoolScreens() {
        game::TableSpec casino = shipped().table("casino");
        casino.rules.decks = 1;
        casino.rules.max_hands = 2;
        rig.session.sit(casino, Seed{"school"});
        rig.launch({.seed = "school"});
        open("school");
    }
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void open(std::string_view id) {
        rig.must_click(id);
        rig.await_coach();
    }
    void start(SchoolStep step) {
        open("step-" + std::string(name_of(step)));
        rig.advance_to("drill");
    }
    /// The same drill with no window, to say what the window must show.
    game::Drill& twin_of(SchoolStep step) {
        twin.emplace(game::school_table(shipped(), seen.casino_rules(), record()),
                     game::school_count(shipped(), record()), record(), nullptr);
        twin->take(*twin->preparation(step)({}, {}));
        return twin->start(step, game::make_seed("school"));
    }
    /// For a drill whose questions do not depend on the answers.
    Decimal right_number(game::Drill& drill) const {
        return std::get<Decimal>(drill.answer(drill.question().numbers.start, rig.session.words()).expected);
    }
    void watch_the_cards() {
        rig.must_click("deal");
        while (!rig.usable("answer")) {
            rig.client->update(60);
            rig.client->handle(ui::KeyPressed{});
        }
        rig.settle();
    }
    void enter(const std::string& number) {
        for (const char typed : number) {
            rig.client->handle(ui::KeyPressed{typed >= '0' ? ui::letter_key(typed) : ui::Key::None});
            rig.client->handle(ui::TextEntered{std::string(1, typed)});
        }
        rig.press(ui::Key::Enter);
    }

    [[nodiscard]] const storage::SchoolRecord& record() const { return seen.profile().school; }
    [[nodiscard]] bool shows(const std::string& part) const {
        return std::ranges::any_of(rig.client->canvas().texts(),
                                   [&](const std::string& text) { return text.find(part) != std::string::npos; });
    }
    [[nodiscard]] bool has_said(const std::string& part) const {
        return std::ranges::any_of(rig.said,
                                   [&](const std::string& text) { return text.find(part) != std::string::npos; });
    }

    Rig rig{std::nullopt, ui::Fonts::Fallback::None};
    game::PublicSession seen{rig.session};
    std::optional<game::School> twin;
};

TEST_F(SchoolScreens, TheCourseSaysThatTheHouseWinsAndKeepsWhatIsChosen) {
    EXPECT_TRUE(shows("house wins against basic strategy"));
    EXPECT_EQ(rig.default_control(), "step-strategy");
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    open("count-more");
    EXPECT_EQ(record().count, "ko");
    rig.press(ui::Key::Escape);
    open("school");
    EXPECT_TRUE(shows("KO"));
    rig.must_click("table-less");
    EXPECT_NE(record().table, "");
    EXPECT_NE(record().table, "casino");
}

TEST_F(SchoolScreens, HandsAreAnsweredByTheTablesKeysAndAMissWaitsToBeRead) {
    game::Drill& drill = twin_of(SchoolStep::Strategy);
    start(SchoolStep::Strategy);
    int misses = 0;
    while (!drill.finished()) {
        const bool insurance = std::ranges::count(drill.question().moves, Action::Decline) > 0;
        const game::Correction correction =
            drill.answer(insurance ? Action::Decline : Action::Hit, rig.session.words());
        rig.press(ui::letter_key(insurance ? 'N' : 'H'));
        ASSERT_TRUE(shows(correction.text.plain()) || drill.finished()) << correction.text.plain();
        ASSERT_EQ(rig.usable("next"), !correction.right);
        if (correction.right) continue;
        ++misses;
        rig.press(ui::letter_key('H'));
        rig.press(ui::Key::Enter);
    }
    EXPECT_GT(misses, 5);
    EXPECT_EQ(rig.screen(), "school-report");
    EXPECT_TRUE(shows("Not passed"));
    EXPECT_EQ(record(), twin->record());
    rig.must_click("study");
    EXPECT_TRUE(shows("Missed"));
}

TEST_F(SchoolScreens, TypingEachCountPassesTheStepAndLeadsOn) {
    game::Drill& drill = twin_of(SchoolStep::RunningCount);
    start(SchoolStep::RunningCount);
    while (!drill.finished()) {
        watch_the_cards();
        enter(right_number(drill).to_string());
    }
    EXPECT_TRUE(shows("Passed"));
    EXPECT_TRUE(record().steps.at("running-count.hi-lo").passed);
    EXPECT_EQ(rig.default_control(), "go-on");
}

TEST_F(SchoolScreens, CardsComeAtThePaceThatIsSetEvenWithAnimationsOff) {
    start(SchoolStep::RunningCount);
    for (int notch = 0; notch < 6; ++notch) rig.must_click("pace-more");
    ASSERT_EQ(record().pace, 120);
    rig.tap(rig.place_of("deal"));
    rig.sounds.clear();
    std::vector<int> hundredths;
    int redrawn = 0;
    for (int now = 0; now < 400; ++now) {
        rig.client->update(0.01F);
        if (!std::exchange(rig.sounds, {}).empty()) hundredths.push_back(now);
        redrawn += rig.client->needs_drawing() ? 1 : 0;
        rig.client->draw();
    }
    ASSERT_EQ(hundredths.size(), 6U);
    EXPECT_NEAR(hundredths.back() - hundredths.front(), 250, 1);
    EXPECT_LE(redrawn, 2 * 6 + 1) << "only as a card comes or goes";
    EXPECT_TRUE(rig.usable("answer"));
}

TEST_F(SchoolScreens, ANumberIsGivenByClickOrPadAndOneNotOnOfferCostsNothing) {
    game::Drill& drill = twin_of(SchoolStep::TrueCount);
    start(SchoolStep::TrueCount);
    enter("77");
    EXPECT_TRUE(shows("Answer with a number from 0.25 to 1"));
    enter("-");
    EXPECT_TRUE(shows("1 of 20"));

    rig.must_click("number-" + right_number(drill).to_string());
    EXPECT_TRUE(shows("Right."));
    const auto count = right_number(drill).whole_part();
    rig.send(ui::PadPressed{ui::Pad::Up});
    for (int i = 0; i < std::abs(count); ++i) rig.send(ui::PadPressed{count < 0 ? ui::Pad::Left : ui::Pad::Right});
    rig.send(ui::PadPressed{ui::Pad::A});
    std::string decks = right_number(drill).to_string();
    std::ranges::replace(decks, '.', ',');
    enter(decks);
    EXPECT_TRUE(shows("4 of 20"));

    rig.press(ui::Key::Escape);
    EXPECT_EQ(rig.screen(), "confirm");
}

TEST_F(SchoolScreens, EachQuestionAndVerdictIsSpoken) {
    rig.session.override_settings([](game::Settings& settings) { settings.speech = true; });
    start(SchoolStep::Strategy);
    std::set<bool> verdicts;
    for (int hand = 0; hand < 12; ++hand) {
        EXPECT_TRUE(has_said("Dealer: ") && has_said("You: ") && has_said("What is your move?")) << hand;
        rig.must_click(rig.default_control());
        const bool missed = rig.usable("next");
        EXPECT_TRUE(has_said(missed ? "No: " : "Right.")) << hand;
        verdicts.insert(missed);
        if (missed) rig.must_click("next");
    }
    EXPECT_EQ(verdicts.size(), 2U);
}

/// One test, since the indices and the simulation take most of its time.
TEST_F(SchoolScreens, EveryStepIsPlayedToItsReportAndFitsInEveryLanguage) {
    open("step-betting");
    rig.must_click("tab-ramp");
    EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
    rig.must_click("ramp-2-at-15");
    EXPECT_TRUE(record().ramps.at("hi-lo").ends_with("2:15"));
    EXPECT_TRUE(shows("1–15"));
    rig.must_click("bankroll-more");
    EXPECT_EQ(record().bankroll, 300);

    for (const std::string language : {"en", "ko", "zh", "de"}) {
        rig.session.override_settings([language](game::Settings& settings) {
            settings.language = storage::Locale(language);
            settings.text_size = storage::TextSize::Largest;
        });
        for (const SchoolStep step : all<SchoolStep>()) {
            rig.must_click("back");
            open("step-" + std::string(name_of(step)));
            for (const ui::Control& control : std::vector(rig.client->controls().all())) {
                if (control.id.starts_with("tab-")) rig.must_click(control.id);
            }
            rig.must_click("start");
            // German has the longest words, so it alone is played to the end.
            for (int presses = 0; rig.screen() == "drill" && presses < (language == "de" ? 500 : 6); ++presses)
                rig.usable("deal") ? watch_the_cards() : rig.must_click(rig.default_control());
            if (language == "de") {
                ASSERT_EQ(rig.screen(), "school-report");
            } else {
                for (const char* id : {"back", "confirm"}) rig.must_click(id);
            }
        }
    }
    for (const char* skill : {"count", "play", "bets"})
        EXPECT_TRUE(shows(rig.session.words()(text::key("school.skill", skill)).plain())) << skill;
    EXPECT_EQ(record().steps.size(), 6U);
}

}  // namespace
}  // namespace jokerjack::test
