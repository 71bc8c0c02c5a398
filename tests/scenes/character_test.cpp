// The dealers, the bosses and the shopkeeper, on the scenes' own clock.

#include <gtest/gtest.h>

#include "jokerjack/scenes/mod_art.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

constexpr auto dealer_cues = ids("greeting", "win", "lose", "bust", "cleared");

const storage::Resources& newest_resources() {
    return shipped(storage::newest_rulebook(shipped().directory()));
}

class Characters : public testing::Test {
protected:
    static constexpr float frame_seconds = 1.F / 60;

    Characters() {
        set([](game::Settings& settings) {
            settings.speed = one;
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
    }
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void set(const std::function<void(game::Settings&)>& change) { rig.session.override_settings(change); }
    /// No hand clears the table or ends the run.
    static TableRules long_table() {
        TableRules rules = rules_of("run");
        rules.hands = 12;
        rules.target_percent = 1000;
        return rules;
    }
    /// Stops as the doors begin to close on the menu.
    void walk_in(const std::string& opponent, std::string_view player, std::string_view dealer,
                 const TableRules& rules = long_table()) {
        rig.client.reset();
        rig.session.start_run(rules, Seed{"faces"}, {.opponent = opponent});
        // The session has no way to stack a run's decks, since no player may.
        auto& run = const_cast<jokerjack::Run&>(rig.session.run());
        if (run.stack(Side::Player, game::parse_cards(player)) || run.stack(Side::Dealer, game::parse_cards(dealer)))
            throw std::runtime_error("a deck lacks a card of this hand");
        rig.launch();
        rig.tap(rig.place_of("continue"));
    }
    void sit_with(const std::string& opponent, std::string_view player, std::string_view dealer,
                  const TableRules& rules = long_table()) {
        walk_in(opponent, player, dealer, rules);
        rig.settle();
    }

    [[nodiscard]] bool draws(const std::string& picture) const {
        const ui::Drawing& drawing = rig.client->canvas().drawing();
        return std::ranges::any_of(drawing.foreground.batches,
                                   [&](const ui::Batch& batch) { return batch.texture.picture == picture; });
    }
    [[nodiscard]] bool looks(const std::string& id, const std::string& layer) const {
        return draws("portraits/" + id + "/" + layer);
    }
    [[nodiscard]] bool shows(const text::RichText& words) const {
        return std::ranges::count(rig.client->canvas().texts(), words.plain()) > 0;
    }
    [[nodiscard]] bool says(std::string_view id, std::string_view cue) const {
        const std::string first = text::key("line", id, cue);
        return std::ranges::any_of(shipped().catalog(rig.session.language()).patterns, [&](const auto& entry) {
            return entry.first.starts_with(first) && shows(entry.second);
        });
    }
    template <class Reached>
    int frames_until(Reached reached, int most = 1200) {
        int frames = 0;
        for (; !reached() && frames < most; ++frames) rig.frame(frame_seconds);
        return frames;
    }
    int frames_until_free() {
        return frames_until([this] { return !rig.client->scenes().busy(); });
    }
    void wait(float seconds) {
        rig.client->update(seconds);
        rig.frame(0);
    }
    bool blinks(const std::string& id) {
        return frames_until([&] { return looks(id, "blink"); }, 400) < 400;
    }

    Rig rig{newest_resources()};
};

TEST_F(Characters, EveryoneHasFiveDifferentLayersAndFiveLinesOfTheirOwn) {
    std::set<std::string> seen;
    for (const auto* group : {&newest_resources().content()->dealers, &newest_resources().content()->bosses}) {
        for (const DealerSpec& dealer : *group) {
            for (const std::string layer : {"figure", "calm", "blink", "pleased", "stung"}) {
                const Path file = shipped().directory() / "art/1x/portraits" / dealer.id / (layer + ".png");
                EXPECT_TRUE(seen.insert(platform::read_file(file, 1U << 20U)).second) << file;
            }
            for (const storage::Language language : all<storage::Language>()) {
                for (const std::string_view cue : dealer_cues) {
                    const std::string key = text::key("line", dealer.id, cue);
                    EXPECT_TRUE(seen.insert(shipped().catalog(language).patterns.at(key)).second) << key;
                }
            }
        }
    }
}

TEST_F(Characters, EveryLineFitsItsBubble) {
    // The shopkeeper's is the smaller, less its margins.
    const ui::Rect room{0, 0, 156, 70};
    ui::Canvas canvas(rig.fonts);
    int lines = 0;
    for (const storage::Language language : all<storage::Language>()) {
        for (const auto& [key, line] : shipped().catalog(language).patterns) {
            if (!key.starts_with("line.")) continue;
            canvas.begin({}, 1);
            canvas.text(line, room, ui::styles::body);
            EXPECT_EQ(canvas.text_faults(), std::vector<std::string>{}) << key;
            ++lines;
        }
    }
    EXPECT_GT(lines, 0);
}

TEST_F(Characters, EveryoneSitsDownWithTheirNameAndHabitAndAGreeting) {
    for (const storage::Language language : all<storage::Language>()) {
        set([language](game::Settings& settings) {
            settings.language = language;
            settings.speed = storage::instant_speed;
            settings.text_size = storage::TextSize::Largest;
        });
        for (const auto* group : {&newest_resources().content()->dealers, &newest_resources().content()->bosses}) {
            for (const DealerSpec& dealer : *group) {
                SCOPED_TRACE(dealer.id);
                sit_with(dealer.id, "2 3", "");
                const game::Wording words = rig.session.words();
                EXPECT_TRUE(looks(dealer.id, "figure") && shows(words.name(dealer)) && says(dealer.id, "greeting"));
                const std::string tip = rig.find("about-dealer")->tip.body.plain();
                EXPECT_NE(tip.find(words.describe(dealer).plain()), std::string::npos);
                EXPECT_NE(tip.find(words.stays_on(rig.session.run().view().round.rules).plain()), std::string::npos);
                EXPECT_EQ(rig.music, dealer.seat == Seat::Finale ? "finale" : dealer.is_boss() ? "boss" : "table");
            }
        }
    }
}

TEST_F(Characters, TheDealerTakesEachResultTheirOwnWay) {
    struct Case {
        std::string_view player, dealer, cue;
        std::string face;
    };
    for (const Case& hand : {Case{"10 8", "10 10", "win", "pleased"}, Case{"10 10", "10 9", "lose", "stung"},
                             Case{"10 8", "10 6 10", "bust", "stung"}}) {
        SCOPED_TRACE(hand.cue);
        sit_with("ossie", hand.player, hand.dealer);
        rig.must_click("stay");
        wait(0.2F);
        EXPECT_TRUE(looks("ossie", hand.face) && says("ossie", hand.cue));
        wait(6);
        EXPECT_TRUE(looks("ossie", hand.face) && !says("ossie", hand.cue));
        rig.must_click("next-hand");
        EXPECT_FALSE(looks("ossie", hand.face));
    }
}

TEST_F(Characters, ClearingTheTableHasTheLastWord) {
    TableRules rules = rules_of("run");
    rules.target_percent = 50;
    sit_with("ossie", "10 10", "10 9", rules);
    rig.must_click("stay");
    wait(0.2F);
    EXPECT_TRUE(looks("ossie", "stung") && says("ossie", "cleared"));
}

TEST_F(Characters, ALineIsNotRepeatedAndNoTwoHandsRunningGetOne) {
    sit_with("ossie", "10 8 K K 9 9 J J", "10 10 10 9 K K Q 9");
    std::vector<bool> spoke;
    for (int hand = 0; hand < 4; ++hand) {
        rig.must_click("stay");
        wait(0.2F);
        spoke.push_back(says("ossie", "win") || says("ossie", "lose"));
        rig.must_click("next-hand");
    }
    EXPECT_EQ(spoke, (std::vector{true, false, false, true}));
}

TEST_F(Characters, AFaceGivesNothingAwayBeforeTheLastCardIsShown) {
    sit_with("ossie", "10 8", "10 6 10");
    rig.tap(rig.place_of("stay"));
    EXPECT_LT(frames_until([this] { return looks("ossie", "stung") || looks("ossie", "pleased"); }), 1200);
    EXPECT_TRUE(shows("26"));
}

TEST_F(Characters, AHabitLightsUpOnlyWhenItTells) {
    const auto lit = [this](const std::string& id, std::string_view player, std::string_view dealer) {
        sit_with(id, player, dealer);
        rig.must_click("stay");
        return shows(rig.session.words()("felt.habit-told"));
    };
    EXPECT_TRUE(lit("mabel", "10 9", "10 9")) << "a rule";
    EXPECT_FALSE(lit("mabel", "10 10", "10 9"));
    EXPECT_TRUE(lit("ossie", "10 8", "10 6 10")) << "a clause";
    EXPECT_FALSE(lit("ossie", "10 10", "10 9"));
}

TEST_F(Characters, LinesCanBeTurnedOffAndNeverTakeAFrameOrAMove) {
    std::vector<int> frames;
    for (const bool spoken : {true, false}) {
        sit_with("ossie", "10 2 6", "10 10");
        if (!spoken) {
            for (const char* id : {"pause", "settings"}) rig.must_click(id);
            rig.find("spoken-lines")->adjust(1);
            rig.press(ui::Key::Escape);
            rig.press(ui::Key::Escape);
        }
        wait(0.5F);
        EXPECT_EQ(says("ossie", "greeting"), spoken);
        rig.must_click("hit");
        EXPECT_EQ(rig.session.run().view().round.hands[0].cards.size(), 3U);
        rig.tap(rig.place_of("stay"));
        frames.push_back(frames_until_free());
        wait(0.2F);
        EXPECT_EQ(says("ossie", "win"), spoken);
        EXPECT_TRUE(looks("ossie", "pleased"));
    }
    EXPECT_EQ(frames[0], frames[1]);
}

TEST_F(Characters, NobodyBlinksUnwatchedOrWithReducedMotion) {
    sit_with("ossie", "10 8", "10 10");
    EXPECT_TRUE(blinks("ossie"));
    wait(40);
    EXPECT_FALSE(blinks("ossie"));
    rig.client->handle(ui::PointerMoved{{700, 400}});
    EXPECT_TRUE(blinks("ossie"));
    set([](game::Settings& settings) { settings.reduced_motion = true; });
    rig.frame();
    EXPECT_FALSE(blinks("ossie"));
}

TEST_F(Characters, ABossStatesTheRuleBeforeTheDealAndAnyKeyOnlyHurriesIt) {
    for (const bool still : {false, true}) {
        set([still](game::Settings& settings) { settings.reduced_motion = still; });
        walk_in("veil", "2 3", "");
        const game::Wording words = rig.session.words();
        frames_until([] { return false; }, 150);
        EXPECT_TRUE(shows(words("entrance.boss")));
        EXPECT_EQ(rig.session.run().view().round.phase, RoundPhase::Idle);
        EXPECT_TRUE(shows(words.describe(*rig.session.run().view().dealer)));

        rig.client->handle(ui::KeyPressed{ui::letter_key('H')});
        EXPECT_LT(frames_until([&] { return !shows(words("entrance.boss")); }), 15);
        rig.settle();
        EXPECT_EQ(rig.session.run().view().round.hands[0].cards.size(), 2U);
    }
    rig.launch();
    rig.tap(rig.place_of("continue"));
    EXPECT_EQ(frames_until([this] { return shows(rig.session.words()("entrance.boss")); }, 90), 90) << "only once";
}

TEST_F(Characters, TablesWithNoDealerBorrowAFaceButNoHabit) {
    const game::Wording words = rig.session.words();
    for (const std::string_view table : storage::classic_table_ids) {
        rig.client.reset();
        rig.session.sit(shipped().table(table), Seed{"faces"});
        rig.launch();
        rig.must_click("continue");
        EXPECT_TRUE(looks(words(text::key("sitters", table)).plain(), "figure")) << table;
        EXPECT_EQ(rig.find("about-dealer")->tip.body.plain(), words.stays_on(rules_of(table)).plain());
    }
    for (const auto& [key, faces] : shipped().catalog(storage::Language::English).patterns) {
        if (!key.starts_with("sitters.")) continue;
        EXPECT_EQ(shipped().catalog(storage::Language::Korean).patterns.at(key), faces);
        for (const std::string& id : text::split(faces, U" "))
            EXPECT_NE(find_by_id(newest_resources().content()->dealers, id), nullptr) << id;
    }
    Rig first;
    first.launch_run(rules_of("run"), "faces");
    EXPECT_EQ(first.find("about-dealer")->tip.title.plain(), "Mabel");
    EXPECT_EQ(first.find("about-dealer")->tip.body.plain(), "Stays on 17");
}

TEST_F(Characters, TheShopkeeperGreetsBlinksAndAnswersWhatIsBought) {
    rig.launch_run(easy_run(), "faces");
    rig.advance_to("shop");
    wait(0.2F);
    EXPECT_TRUE(says("shopkeeper", "greeting"));
    EXPECT_TRUE(blinks("shopkeeper"));
    rig.must_click("buy-0");
    EXPECT_TRUE(looks("shopkeeper", "pleased"));
    EXPECT_TRUE(says("shopkeeper", "joker") || says("shopkeeper", "rare"));
    rig.must_click("reroll");
    EXPECT_TRUE(says("shopkeeper", "reroll"));
}

TEST(ModPortrait, ABossWithOnlyAnEmblemIsTheStandInWearingIt) {
    const Scratch folder;
    const Path mod = write_mod(folder / "mole", "[[boss]]\nid = 'mole'\npicture = 'mole.png'\nadd = { hands = -1 }\n");
    const storage::Resources resources = with_mod(mod);
    const ui::GuestPicture guest = scenes::mod_art(resources, "portraits/mole/stung").value();
    EXPECT_FALSE(guest.bitmap);
    EXPECT_EQ(guest.stand_in, "portraits/stand-in/stung");

    Rig rig(resources);
    rig.session.start_run(rules_of("run"), Seed{"faces"}, {.opponent = "mole"});
    rig.launch();
    rig.must_click("continue");
    EXPECT_EQ(std::ranges::count(rig.client->canvas().drawing().foreground.batches, "emblems/mole",
                                 [](const ui::Batch& batch) { return batch.texture.picture; }),
              1);
}

}  // namespace
}  // namespace jokerjack::test
