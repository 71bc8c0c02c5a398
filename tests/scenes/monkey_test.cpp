#include <gtest/gtest.h>

#include <array>

#include "jokerjack/platform/files.hpp"
#include "support/playout.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

/// Clicks, types and resizes at random, without waiting for anything.
class Monkey {
public:
    Monkey(Rig& rig, const std::string& seed) : rig_(rig), random_(Seed{seed}, "monkey") {}

    void act() {
        scenes::Client& client = *rig_.client;
        const std::size_t roll = random_.below(200);
        if (roll < 70) {
            rig_.tap(somewhere());
        } else if (roll < 120) {
            client.handle(ui::KeyPressed{ui::Key::Enter});
        } else if (roll < 145) {
            client.handle(ui::KeyPressed{static_cast<ui::Key>(random_.below(13))});
        } else if (roll < 165) {
            const std::string letter(1, pick(std::string_view("HHHHSDPXXVUINAKCRLQQWTTOZB12345")));
            client.handle(ui::KeyPressed{ui::letter_key(letter[0])});
            client.handle(ui::TextEntered{letter});
        } else if (roll < 175) {
            client.handle(ui::PadPressed{static_cast<ui::Pad>(random_.below(13))});
        } else if (roll < 195) {
            const std::array<ui::Input, 4> pointer{ui::PointerDown{somewhere()}, ui::PointerMoved{somewhere()},
                                                   ui::PointerUp{somewhere()}, ui::Disturbed{}};
            client.handle(pick(pointer));
        } else if (roll < 199) {
            client.handle(ui::TextEntered{
                pick(std::array{"한글", "{x}[mult]%n", "-5", "999999999999999999999", "\xFF\x01", "7.5"})});
        } else {
            client.handle(ui::Resized{{ui::real(random_.below(2000)), ui::real(random_.below(1200))}});
        }
        if (coin()) client.update(pick(std::array{0.016F, 0.1F, 0.6F, 3.F}));
        if (random_.below(8) == 0) client.draw();
    }

private:
    bool coin() { return random_.below(2) == 0; }
    template <class Range>
    Range::value_type pick(const Range& choices) {
        return choices[random_.below(choices.size())];
    }

    /// Mostly on a control, usable or not, since bare felt does little.
    ui::Vec somewhere() {
        const auto& controls = rig_.client->controls().all();
        ui::Vec point{ui::real(random_.below(1400)) - 60, ui::real(random_.below(800)) - 40};
        for (int tries = 0; tries < 4 && !controls.empty(); ++tries) {
            const ui::Control& control = controls[random_.below(controls.size())];
            if (tries > 0 || random_.below(8) > 0) point = control.box.centre();
            if (!control.covered) break;
        }
        return rig_.client->viewport().to_pixels(point);
    }

    Rig& rig_;
    Random random_;
};

void launch_run_under(int rulebook, Rig& rig, const TableRules& rules, const std::string& seed) {
    rig.client.reset();
    rig.session.start_run(rules, {seed}, {}, rulebook);
    rig.launch();
    rig.click("continue");
}

/// Most jokers then come with a catch, and the usual door has its price.
void offer_terms(TableRules& rules) {
    rules.bolted_percent = rules.worn_percent = rules.rented_percent = 30;
    rules.worn_tables = 2;
    rules.usual_table_percent = 1;
}

/// Starts each stretch somewhere else, so that a short attention span still reaches every screen.
void start_stretch(Rig& rig, int stretch) {
    const std::string seed = std::to_string(stretch);
    rig.client.reset();
    rig.session.resume(Mode::Run);
    rig.session.change_settings([stretch](game::Settings& settings) {
        settings.speed = stretch % 3 == 0 ? storage::instant_speed : one;
        settings.coach = storage::CoachLevel::FlagMistakes;
    });
    TableRules rules = stretch % 4 == 0 ? rules_of("run") : easy_run();
    rules.sleeve = rules.split_unlike = stretch % 8 == 2;
    rules.take = rules.next_card_shown = stretch % 4 == 2;
    if (stretch % 8 == 6) offer_terms(rules);
    if (stretch % 2 == 0) return launch_run_under(stretch % 10 == 4 ? 1 : 2, rig, rules, seed);
    rig.launch({.seed = seed});
    rig.click(std::array{"table-casino", "statistics", "table-thirty", "settings",
                         "table-duel"}[static_cast<std::size_t>(stretch % 5)]);
}

TEST(Monkey, NeverBreaksTheGameAndTheScreenAlwaysCatchesUp) {
    constexpr int stretches = 50;
    constexpr int inputs_per_stretch = 400;
    Rig rig(shipped(2));
    std::set<std::string> screens;
    std::set<std::string> sounds;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        start_stretch(rig, stretch);
        Monkey monkey(rig, std::to_string(stretch));
        for (int input = 1; input <= inputs_per_stretch; ++input) {
            monkey.act();
            screens.insert(rig.screen());
            const scenes::SceneManager& scenes = rig.client->scenes();
            if (input % 200 == 0) rig.settle();
            ASSERT_TRUE(scenes.busy() || scenes.scene().agrees_with_domain())
                << "stretch " << stretch << ", input " << input;
        }
        ASSERT_NE(rig.client->controls().enter_target(), nullptr) << rig.screen();
        ASSERT_TRUE(rig.session.run().is_sound());
        for (const auto& [sound, pitch] : std::exchange(rig.sounds, {})) sounds.insert(sound);
    }
    for (const char* screen : {"menu", "table", "shop", "pause", "guide", "cash-out", "run-end", "settings", "seat",
                               "deck", "rankings", "strategy", "statistics", "review", "keyboard", "confirm"}) {
        EXPECT_TRUE(screens.contains(screen)) << "the monkey never reached " << screen;
    }
    for (const std::string& sound : sounds) {
        EXPECT_TRUE(platform::exists(shipped().directory() / "audio" / (sound + ".wav"))) << sound;
    }
}

/// Presses only what is usable, and so gets far enough to meet whatever a run can hold.
void press_something(Rig& rig, Random& random) {
    static const std::set<std::string, std::less<>> detours{"pause",       "rules",       "rankings",   "deck",
                                                            "advice",      "reroll",      "copy-seed",  "sell",
                                                            "deck-player", "deck-dealer", "deck-usual", "deck-high"};
    std::vector<std::string> ids{rig.default_control()};
    for (const ui::Control& control : rig.client->controls().all()) {
        if (control.usable() && control.press && !detours.contains(control.id) && !control.id.starts_with("joker-"))
            ids.push_back(control.id);
    }
    rig.click(ids[random.below(ids.size())]);
}

TEST(Monkey, OneWithMoneyUsesEverythingThatARunOffersAndItAllFits) {
    const std::set<std::string> wanted{"buy-trick", "use",      "sell-trick",  "open-pack", "pick",
                                       "skip",      "buy-perk", "take",        "sleeve",    "unsleeve",
                                       "double",    "split",    "change-boss", "next high"};
    std::set<std::string> made;
    Rig rig(std::nullopt, ui::Fonts::Fallback::None, shipped(2));
    for (int run = 0; run < repeats(10) || !std::ranges::includes(made, wanted); ++run) {
        ASSERT_LT(run, 100);
        Random random(Seed{std::to_string(run)}, "monkey");
        TableRules rules = easy_run();
        rules.take = rules.sleeve = rules.split_unlike = run % 2 == 0;
        rules.joker_slots = most_joker_slots;
        // With the bonus for a dealer's bust, a factor of four digits would not fit, and no real run has one.
        rules.win_scores = Decimal::whole(90);
        rules.target_percent = 10;
        if (run % 3 > 0) offer_terms(rules);
        rig.session.override_settings([run](game::Settings& settings) {
            settings.language = shipped().locales()[static_cast<std::size_t>(run / 2) % shipped().locales().size()];
            settings.hints_seen = {};
        });
        launch_run_under(run % 5 == 4 ? 1 : 2, rig, rules, std::to_string(run));
        for (int press = 0; press < 200 && rig.screen() != "run-end"; ++press) {
            press_something(rig, random);
            ASSERT_TRUE(rig.client->scenes().scene().agrees_with_domain()) << "run " << run << ", press " << press;
        }
        for (const std::string& move : rig.session.save().run->record.replay.moves)
            made.insert({move, move.substr(0, move.find(' '))});
    }
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

}  // namespace
}  // namespace jokerjack::test
