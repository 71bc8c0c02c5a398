// The victory, the defeat and their pictures.

#include <gtest/gtest.h>

#include "jokerjack/platform/png.hpp"
#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

std::string joined(const std::vector<std::string>& texts) {
    std::string words;
    for (const std::string& text : texts) words += text + "\n";
    return words;
}

bool has_picture(const ui::Layer& layer, std::string_view name) {
    return std::ranges::any_of(layer.batches, [name](const ui::Batch& batch) { return batch.texture.picture == name; });
}

/// Keeps what it is asked to photograph. With no display, every photograph is the same two pixels.
class Studio final : public scenes::Host {
public:
    void play(std::string_view /*effect*/, int /*semitones_up*/) override {}
    void choose_music(std::string_view /*piece*/) override {}
    std::string clipboard() override { return {}; }
    void set_clipboard(const std::string& /*content*/) override {}
    void quit() override {}
    platform::Bitmap photograph(const ui::Canvas& canvas, ui::Fonts& /*fonts*/) override {
        EXPECT_EQ(canvas.text_faults(), std::vector<std::string>{});
        drawing = canvas.drawing();
        words = joined(canvas.texts());
        return {2, 1, pixels};
    }

    std::vector<std::uint8_t> pixels{1, 2, 3, 255, 4, 5, 6, 255};
    ui::Drawing drawing;
    std::string words;
};

bool make(Rig& rig, const Command& command) {
    Events events;
    return rig.session.apply(command, events).allowed();
}

/// Stays on a hand, or takes whatever step leads to the next.
bool play_on(Rig& rig, Door door = Door::Usual) {
    return make(rig, Deal{}) || make(rig, Move{Action::Stay}) || make(rig, Collect{}) || make(rig, SkipPack{}) ||
           make(rig, NextTable{door});
}

void open_in(Studio& studio, Rig& rig) {
    rig.client.emplace(game::PublicSession(rig.session), studio, rig.fonts, ui::stage.size());
    rig.settle();
    rig.must_click("continue");
}

class Endings : public testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void lose(std::string_view seed = "lost") {
        TableRules rules = rules_of("run");
        rules.hands = 1;
        rules.win_scores = rules.push_scores = rules.loss_scores = {};
        rig.session.start_run(rules, game::make_seed(seed));
        open_in(studio, rig);
        rig.advance_to("run-end");
    }
    /// Stops at the button that leads to the victory.
    void win() {
        rig.session.start_run(easy_run(), {"won"});
        open_in(studio, rig);
        rig.advance_to("shop");
        rig.must_click("buy-0");
        while (!rig.usable("run-won")) rig.click(rig.default_control());
    }
    void animate(bool reduced_motion) {
        rig.session.override_settings([=](game::Settings& settings) {
            settings.speed = one;
            settings.reduced_motion = reduced_motion;
        });
    }
    [[nodiscard]] std::string words() const { return joined(rig.client->canvas().texts()); }
    [[nodiscard]] std::string first_joker() const {
        return rig.session.words().name(rig.session.run().status().jokers[0]).plain();
    }

    Scratch data;
    Studio studio;
    Rig rig{data, ui::Fonts::Fallback::None, pinned()};
};

TEST_F(Endings, ADefeatNamesTheGapAndTheAdviceAndANewRunIsOneMoreClick) {
    lose();
    for (const char* part : {"The House Wins", "150 short", "0 of 150", "discards left."})
        EXPECT_TRUE(says(words(), part));
    rig.must_click("new-run");
    EXPECT_TRUE(rig.usable("hit") || rig.usable("stay"));
}

TEST_F(Endings, StartingAgainAfterAVictorySaysThatTheRunIsWon) {
    win();
    for (const char* id : {"run-won", "new-run"}) rig.must_click(id);
    EXPECT_TRUE(says(words(), "This run is won."));
}

TEST_F(Endings, AVictoryUnfoldsAndAPressOnlyHurriesIt) {
    win();
    animate(false);
    rig.tap(rig.place_of("run-won"));
    rig.frame();
    EXPECT_FALSE(says(words(), first_joker()));
    rig.press(ui::Key::Enter);
    EXPECT_EQ(rig.screen(), "run-end");
    EXPECT_TRUE(says(words(), first_joker()));
    EXPECT_TRUE(rig.usable("endless"));

    rig.client->update(0.1F);
    EXPECT_TRUE(rig.client->needs_drawing());
    rig.frame(20);
    rig.client->update(0.1F);
    EXPECT_FALSE(rig.client->needs_drawing());
}

TEST_F(Endings, WithReducedMotionAVictoryIsWholeAtOnceAndStill) {
    win();
    animate(true);
    rig.tap(rig.place_of("run-won"));
    rig.frame();
    for (const std::string& part :
         {first_joker(), game::show(rig.session.run().status().best_hand->score), std::string("Seed: won")})
        EXPECT_TRUE(says(words(), part));
    rig.client->update(0.1F);
    EXPECT_FALSE(rig.client->needs_drawing());
}

TEST_F(Endings, APictureHasTheLineUpTheBestHandAndTheSeedAndNoButton) {
    win();
    for (const char* id : {"run-won", "save-picture"}) rig.must_click(id);
    const RunStatus& status = rig.session.run().status();
    EXPECT_TRUE(has_picture(studio.drawing.foreground, "jokers/" + status.jokers[0].spec->id));
    EXPECT_TRUE(says(studio.words, game::show(status.best_hand->score)));
    EXPECT_TRUE(says(studio.words, "Seed: won"));
    EXPECT_FALSE(says(studio.words, "New Run"));
    EXPECT_EQ(platform::decode_png(content_of(data / "pictures" / "run-1.png"), 10).rgba, studio.pixels);
}

TEST_F(Endings, APictureIsNamedByTheRunsNumberAndReplacesNothing) {
    lose("../../seed");
    platform::make_directory(data / "pictures");
    put(data / "pictures" / "run-1.png", "mine");
    std::filesystem::create_symlink(data / "elsewhere", data / "pictures" / "run-1-2.png");
    rig.must_click("save-picture");
    EXPECT_TRUE(says(words(), utf8(data / "pictures" / "run-1-3.png")));
    EXPECT_EQ(content_of(data / "pictures" / "run-1.png"), "mine");
    EXPECT_FALSE(platform::exists(data / "elsewhere"));
    EXPECT_EQ(files_under(data / "pictures").size(), 2U);
}

TEST_F(Endings, APictureThatCannotBeSavedSaysWhyAndCanBeTriedAgain) {
    lose();
    put(data / "pictures", "a file in its way");
    rig.must_click("save-picture");
    EXPECT_TRUE(says(words(), "The picture was not saved: " + utf8(data / "pictures")));
    std::filesystem::remove(data / "pictures");
    rig.must_click("save-picture");
    EXPECT_TRUE(says(words(), "Saved as " + utf8(data / "pictures" / "run-1.png")));
}

TEST(HighFinale, OnlyAWinThereIsMarkedAtTheVictoryOnThePictureAndInTheHistory) {
    for (const Door last_door : all<Door>()) {
        const Scratch data;
        Studio studio;
        Rig rig(data, ui::Fonts::Fallback::None, shipped(2));
        TableRules rules = easy_run();
        rules.target_percent = 10;
        rig.session.start_run(rules, {"finale"});
        while (!rig.session.run().status().is_over()) {
            // The first boss's high table, and the one just before the finale, earn no mark.
            const RunView view = rig.session.run().view();
            const bool at_boss = view.table.stage == Stage::Boss;
            const bool in_last_ante = view.table.ante == view.content->antes();
            const bool decoy = in_last_ante ? view.table.stage == Stage::Big : at_boss && view.table.ante == 1;
            ASSERT_TRUE(play_on(rig, in_last_ante && at_boss ? last_door : decoy ? Door::High : Door::Usual));
        }
        const auto is_marked = [](const ui::Drawing& drawing) {
            return has_picture(drawing.foreground, "emblems/high-finale");
        };
        const bool earned = last_door == Door::High;
        open_in(studio, rig);
        for (const char* id : {"run-won", "save-picture"}) rig.must_click(id);
        EXPECT_EQ(is_marked(rig.client->canvas().drawing()), earned);
        EXPECT_EQ(is_marked(studio.drawing), earned);
        EXPECT_EQ(rig.session.record(1).high_finale, earned);
        for (const char* id : {"main-menu", "statistics", "tab-1", "run-1"}) {
            rig.must_click(id);
            EXPECT_EQ(is_marked(rig.client->canvas().drawing()), earned && std::string_view(id).ends_with("-1")) << id;
        }
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }
}

TEST(PastRuns, TheirPostersKeepTheirFinishes) {
    const Scratch data;
    Rig rig(data, ui::Fonts::Fallback::None, shipped(2));
    rig.session.start_run(easy_run(), {"finish"});
    const RunStatus& status = rig.session.run().status();
    const std::vector<storage::PlayedHand>& hands = rig.session.save().run->record.hands;
    while (hands.empty() || hands.back().jokers.empty()) {
        while (status.phase == RunPhase::Shop && status.jokers.empty()) {
            const bool coated = std::get<Joker>(*status.shop.at({0})).finish != Finish::None;
            ASSERT_TRUE(coated ? make(rig, Buy{0}) : make(rig, Reroll{}));
        }
        ASSERT_TRUE(play_on(rig));
    }
    const Finish finish = status.jokers[0].finish;
    rig.session.start_run(easy_run(), {"next"});
    EXPECT_EQ(rig.session.record(1).hands.back().finishes, std::vector{finish});
    EXPECT_TRUE(rig.session.record(1).hands.front().finishes.empty());

    rig.launch();
    for (const char* id : {"statistics", "tab-1"}) rig.must_click(id);
    EXPECT_TRUE(has_picture(rig.client->canvas().drawing().foreground, "finishes/" + std::string(name_of(finish))));
}

}  // namespace
}  // namespace jokerjack::test
