// The scoring show and the life of the table, on the scenes' own clock.

#include <gtest/gtest.h>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"
#include "support/arranged_hand.hpp"

namespace jokerjack::test {
namespace {

class Show : public testing::Test {
protected:
    static constexpr float frame_seconds = 1.F / 60;

    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    /// K-9 against 17, which scores 58 times the factor of a win, at a table whose target is 150.
    static ArrangedHand nineteen(std::string_view factor) {
        ArrangedHand hand{.player = "KS 9H"};
        hand.rules.win_scores = *Decimal::parse(factor);
        return hand;
    }
    void reduce_motion() {
        rig.session.override_settings([](game::Settings& settings) { settings.reduced_motion = true; });
    }
    [[nodiscard]] bool shows(const text::RichText& words) const {
        return std::ranges::count(rig.client->canvas().texts(), words.plain()) > 0;
    }
    [[nodiscard]] std::ptrdiff_t times_heard(std::string_view sound) const {
        return std::ranges::count(rig.sounds, sound, [](const auto& heard) { return std::string_view(heard.first); });
    }
    /// The pictures in the frame, by name.
    [[nodiscard]] std::set<std::string> pictures() const {
        std::set<std::string> names;
        for (const ui::Batch& batch : rig.client->canvas().drawing().foreground.batches)
            names.insert(batch.texture.picture);
        return names;
    }
    [[nodiscard]] std::vector<ui::Vec> corners() const {
        std::vector<ui::Vec> points;
        for (const ui::Vertex& vertex : rig.client->canvas().drawing().foreground.vertices)
            points.push_back(vertex.pixel);
        return points;
    }
    template <class Reached>
    float seconds_until(Reached reached) {
        int frames = 0;
        for (; !reached() && frames < 2000; ++frames) rig.client->update(frame_seconds);
        rig.frame(0);
        return ui::real(frames) * frame_seconds;
    }
    float seconds_until_free() {
        return seconds_until([this] { return !rig.client->scenes().busy(); });
    }
    void begin(std::string_view control) {
        rig.sounds.clear();
        rig.tap(rig.place_of(control));
    }
    void wait(int seconds) {
        for (int tenth = 0; tenth < 10 * seconds; ++tenth) rig.client->update(0.1F);
        rig.frame(0);
    }
    /// Whether the next tenth of a second brings a different picture.
    bool moves() {
        const std::vector<ui::Vec> before = corners();
        rig.client->update(0.1F);
        const bool is_due = rig.client->needs_drawing();
        rig.client->handle(ui::Disturbed{});
        rig.client->draw();
        EXPECT_EQ(is_due, corners() != before);
        return is_due;
    }

    Rig rig{std::nullopt, ui::Fonts::Fallback::None};
};

TEST_F(Show, EachLevelHasASoundAndALastingPictureOfItsOwn) {
    struct Level {
        std::string_view factor;
        std::string_view sound;
        std::string_view sum;
        bool lamps = false;
        std::string_view ribbon;
        bool surrender = false;
    };
    const std::array levels{Level{"0.2", "chip", "= 11"}, Level{"1", "total", "= 58"},
                            Level{"3", "triumph", "= 174", true, "In one hand!"},
                            Level{"20", "jackpot", "= 1,160", true, "7 times the target!"},
                            Level{"300", "uproar", "= 17,400", true, "116 times the target!", true}};
    for (const bool still : {false, true}) {
        if (still) reduce_motion();
        for (const Level& level : levels) {
            SCOPED_TRACE(level.sum);
            nineteen(level.factor).deal(rig);
            begin("stay");
            wait(40);
            EXPECT_EQ(times_heard(level.sound), 1);
            EXPECT_TRUE(shows(level.sum));
            EXPECT_EQ(pictures().contains("ornaments/lamp"), level.lamps);
            EXPECT_EQ(shows(level.ribbon), level.lamps);
            EXPECT_EQ(pictures().contains("ornaments/white-flag"), level.surrender);
            EXPECT_FALSE(moves());
        }
    }
}

TEST_F(Show, ACelebrationIsStillThereAfterContinue) {
    nineteen("300").deal(rig);
    rig.must_click("stay");
    rig.launch();
    rig.must_click("continue");
    EXPECT_TRUE(shows("116 times the target!"));
}

TEST_F(Show, ATenthOfTheTargetIsOverAtOnce) {
    const auto seconds_of_counting = [this](std::string_view factor) {
        nineteen(factor).deal(rig);
        begin("stay");
        seconds_until([this] { return times_heard("score-chips") > 0; });
        return seconds_until_free();
    };
    EXPECT_LT(seconds_of_counting("0.2"), 0.45F);
    EXPECT_GT(seconds_of_counting("1"), 0.9F);
}

TEST_F(Show, AChainOfTwoHundredStepsIsOverInSixSecondsAndClimbsToItsEnd) {
    largest_show().draw_all(rig);
    jokerjack::Run copy = rig.session.run();
    Events events;
    copy.apply(Move{Action::Stay}, events);
    ASSERT_GE(
        std::ranges::count_if(events, [](const Event& event) { return std::holds_alternative<ScoreStep>(event); }),
        200);

    begin("stay");
    const float seconds = seconds_until_free();
    EXPECT_LE(seconds, 6);
    EXPECT_GT(seconds, 4);
    EXPECT_GT(times_heard("again"), 0);
    EXPECT_GE(times_heard("swell"), 2);
    std::erase_if(rig.sounds, [](const auto& sound) { return !sound.first.starts_with("score-"); });
    EXPECT_TRUE(std::ranges::is_sorted(rig.sounds, {}, [](const auto& sound) { return sound.second; }));
    EXPECT_GT(rig.sounds.back().second, 12);
    EXPECT_LT(rig.sounds.size(), 70);
    for (int frame = 0; frame < 40; ++frame) rig.frame(0.1F);
}

TEST_F(Show, ChancesAndWhatIsMadeOrDestroyedHaveTheirOwnBeats) {
    ArrangedHand{
        .jokers = {"miner", "stoker", "pinata"}, .player = "2D 3D 4D 5D 6D AD KC", .dealer = "10 6 9", .rulebook = 2}
        .draw_all(rig);
    rig.must_click("discard");
    EXPECT_EQ(times_heard("shatter"), 1);
    EXPECT_EQ(times_heard("conjure"), 0);

    jokerjack::Run copy = rig.session.run();
    Events events;
    copy.apply(Move{Action::Stay}, events);
    const auto came_up = std::ranges::count_if(events, [](const Event& event) {
        return std::holds_alternative<ChanceTaken>(event) && std::get<ChanceTaken>(event).came_up;
    });
    rig.must_click("stay");
    EXPECT_EQ(times_heard("lucky"), came_up);
    EXPECT_EQ(times_heard("unlucky"), 6 - came_up);
    EXPECT_EQ(times_heard("conjure"), 1);
}

TEST_F(Show, TheDealerHurriesOnlyWhereTheDrawCannotChangeTheScore) {
    const auto seconds_of_drawing = [](int rulebook, int wins_from) {
        Rig table(shipped(rulebook));
        ArrangedHand hand{.player = "KS 9H", .dealer = "2 3 4 2 6"};
        hand.rules.wins_from = wins_from;
        hand.deal(table);
        table.tap(table.place_of("stay"));
        int frames = 0;
        for (; std::ranges::count(table.sounds, std::pair<std::string, int>("win", 0)) == 0 && frames < 600; ++frames)
            table.client->update(frame_seconds);
        return ui::real(frames) * frame_seconds;
    };
    EXPECT_LT(seconds_of_drawing(1, 19), 0.8F);
    EXPECT_GT(seconds_of_drawing(1, 20), 2) << "the hand could still lose";
    EXPECT_GT(seconds_of_drawing(2, 19), 2) << "a sure win, but a dealer's bust would pay more";
}

TEST_F(Show, TheTableMovesUntilThePlayerIsAwayOrTheWindowIsBehind) {
    ArrangedHand{{"gramophone"}, "KS 9H"}.deal(rig);
    wait(25);
    EXPECT_TRUE(moves());
    wait(5);
    EXPECT_FALSE(moves());
    EXPECT_TRUE(rig.client->player_is_away());

    rig.client->handle(ui::PointerMoved{});
    wait(1);
    EXPECT_TRUE(moves());
    rig.client->handle(ui::FocusChanged{false});
    wait(2);
    EXPECT_FALSE(moves());
    rig.client->handle(ui::FocusChanged{true});
    wait(1);
    EXPECT_TRUE(moves());
    reduce_motion();
    wait(1);
    EXPECT_FALSE(moves());
}

TEST_F(Show, EachDiscardSaysWhatItLeavesAndTheBestIsOffered) {
    // A six often busts, which pays more than a plain win.
    ArrangedHand{.player = "QH KC QS", .dealer = "6 7", .rulebook = 2}.draw_all(rig);
    const RunView view = rig.session.run().view();
    const TableRules& rules = view.round.rules;
    Hand twenty = view.round.hand();
    twenty.remove(0, rules.player_counting());
    double factor = 0;
    for (const DealerEnding& ending : dealer_odds(view.round)) {
        const Outcome outcome = judge(twenty, ending.total, false, rules).outcome;
        factor += ending.chance * outcome_factor(twenty, outcome, rules, ending.total).to_double();
    }

    const std::vector<std::string>& texts = rig.client->canvas().texts();
    std::vector<std::string> rankings;
    std::vector<double> averages;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (*text != "→ 20") continue;
        rankings.push_back(text[1]);
        averages.push_back(std::stod(text[2].substr(std::string_view("≈").size())));
    }
    ASSERT_EQ(rankings, (std::vector<std::string>{"Total", "Pair", "Total"}));
    EXPECT_NEAR(averages[0], 60 * factor, 1);
    EXPECT_NEAR(averages[1], 105 * factor, 1);
    rig.press(ui::Key::Enter);
    const Cards& kept = rig.session.round().hands()[0].cards;
    EXPECT_EQ(game::short_name(kept[0]) + game::short_name(kept[1]), "Q♥Q♠");
}

TEST_F(Show, EnterAcceptsABustOnlyIfThatPays) {
    struct Case {
        const char* bust_scores;
        int target_percent;
        const char* move;
    };
    // Too little; more than any discard; less than a discard, but enough for the table.
    for (const Case& each : {Case{"0.5", 1000, "discard"}, Case{"5", 1000, "stay"}, Case{"0.5", 10, "stay"}}) {
        ArrangedHand hand{.player = "QH KC QS"};
        hand.rules.bust_scores = *Decimal::parse(each.bust_scores);
        hand.rules.target_percent = each.target_percent;
        hand.draw_all(rig);
        EXPECT_EQ(rig.default_control(), each.move) << each.bust_scores << ", " << each.target_percent;
        rig.must_click("card-1");
        EXPECT_EQ(rig.default_control(), "discard");
    }
}

TEST_F(Show, AButtonThatItsOwnPressDisablesSaysWhyOnlyWhenPressedAgain) {
    ArrangedHand{.player = "QH KC QS"}.draw_all(rig);
    EXPECT_EQ(rig.client->controls().under_attention(), nullptr);
    rig.client->handle(ui::PointerDown{rig.place_of("hit")});
    rig.send(ui::PointerUp{rig.place_of("hit")});
    EXPECT_EQ(rig.client->controls().under_attention(), rig.find("hit"));
}

TEST_F(Show, ATotalChangesAsTheCardTurns) {
    ArrangedHand{.player = "KS 3H 6D", .dealer = "10 8"}.deal(rig);
    for (const auto& [move, face, total] : {std::tuple{"hit", "cards/6D", "19"}, {"stay", "cards/8", "18"}}) {
        begin(move);
        int frames_face_down = 0;
        while (rig.client->scenes().busy()) {
            rig.frame();
            const bool face_up = std::ranges::any_of(
                pictures(), [card = face](const std::string& name) { return name.starts_with(card); });
            frames_face_down += face_up ? 0 : 1;
            ASSERT_EQ(shows(total), face_up) << move;
        }
        EXPECT_GT(frames_face_down, 3);
    }
}

TEST_F(Show, APressTooManyMakesNoMove) {
    const std::vector<std::function<void()>> ways{
        [this] { rig.client->handle(ui::KeyPressed{ui::Key::Enter}); },
        [this] { rig.client->handle(ui::PadPressed{ui::Pad::A}); },
        [this] { rig.tap({600, 675}); },  // On Next Hand, and then on Stay.
    };
    for (const std::function<void()>& press : ways) {
        for (const Decimal speed : {one, Decimal::whole(4), storage::instant_speed}) {
            ArrangedHand hand = nineteen("1");
            hand.player += " 5S 5H";
            hand.deal(rig);
            rig.must_click("stay");
            wait(1);
            rig.session.override_settings([speed](game::Settings& settings) { settings.speed = speed; });
            for (int presses = 0; presses < 3; ++presses) {
                press();
                for (int frame = 0; frame < 4; ++frame) rig.frame(0.05F);
            }
            rig.settle();
            EXPECT_TRUE(rig.session.round().in_play());
            wait(1);
            press();
            EXPECT_FALSE(rig.session.round().in_play());
        }
    }
}

TEST_F(Show, DrummingOnEnterDoesNotSweepAwayAResult) {
    nineteen("1").deal(rig);
    begin("stay");
    while (rig.client->scenes().busy()) {
        rig.client->handle(ui::KeyPressed{ui::Key::Enter});
        rig.frame();
    }
    rig.client->handle(ui::KeyPressed{ui::Key::Enter});
    wait(1);
    EXPECT_TRUE(shows("= 58"));
}

TEST_F(Show, ALostDoubledHandShowsBothFactors) {
    ArrangedHand{.player = "5S 6H 2D"}.deal(rig);
    rig.must_click("double");
    for (const char* words : {"×½", "Loss", "×2", "Doubled"}) EXPECT_TRUE(shows(words)) << words;
    EXPECT_FALSE(shows("×1"));
}

TEST_F(Show, LostInsuranceIsAnnouncedAndTaken) {
    rig.launch_classic(shipped().table("casino"), "10 A 9 7");
    rig.must_click("deal");
    const Decimal bet = rig.session.classic().view().bet;
    rig.must_click("insure");
    EXPECT_TRUE(shows("No blackjack. The dealer takes your insurance of " + game::show(bet * one_half) + "."));
    EXPECT_TRUE(shows(game::show(bet)));
    EXPECT_FALSE(shows(game::show(bet + bet * one_half)));
    rig.must_click("stay");
    EXPECT_EQ(rig.session.classic().view().bankroll, starting_bankroll + bet * one_half);
}

TEST_F(Show, AdviceOnACertainClearSaysSo) {
    ArrangedHand hand = nineteen("8");
    hand.rules.push_scores = hand.rules.loss_scores = Decimal::whole(3);
    hand.deal(rig);
    rig.must_click("advice");
    rig.await_coach();
    EXPECT_TRUE(shows("Stay: this is certain to reach the target"));
    EXPECT_TRUE(std::ranges::any_of(rig.client->canvas().texts(),
                                    [](const std::string& text) { return text.ends_with(" · certain"); }));
}

TEST_F(Show, FiguresUnderJokersHaveSignsAndTheShopShowsWhatIsBuilt) {
    ArrangedHand hand{{"skyscraper", "gramophone"}, "AS 5H 5D"};
    hand.rules.on_21 = TwentyOneRule::Wins;
    hand.draw_all(rig);
    EXPECT_TRUE(shows("+10◉"));
    EXPECT_TRUE(shows("×1.1↯"));
    EXPECT_TRUE(pictures().contains("ornaments/chips-sign") && pictures().contains("ornaments/mult-sign"));
    rig.advance_to("shop");
    EXPECT_TRUE(shows("×1.1↯"));
    EXPECT_FALSE(shows("+10◉"));
}

}  // namespace
}  // namespace jokerjack::test
