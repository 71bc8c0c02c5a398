// The window as it is heard, through a voice that only takes notes.

#include <gtest/gtest.h>

#include <future>
#include <regex>

#include "jokerjack/game/spoken.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/voice.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

constexpr ui::Key speech_key = keymap::function_key(8);
constexpr ui::Key state_key = ui::Key::F1;

/// A player with ears and a keyboard, and nothing else.
class Listener {
public:
    explicit Listener(Rig& rig) : rig_(rig) {}

    /// What was said in answer to the last key, a line each.
    [[nodiscard]] std::string heard() const { return text::join(rig_.said, "\n") + "\n"; }
    [[nodiscard]] bool hears(const std::string& words) const { return heard().find(words) != std::string::npos; }
    /// The pattern's one group, or nothing.
    [[nodiscard]] std::string pick_out(const std::string& pattern) const {
        const std::string all = heard();
        std::smatch match;
        return std::regex_search(all, match, std::regex(pattern)) ? match[1].str() : "";
    }

    void press(ui::Key key) {
        rig_.press(key);
        story += "> " + keymap::spelling(key) + "\n" + heard();
    }
    /// Presses the key that was named for the line that begins so.
    void take(const std::string& offer) {
        const std::string key = pick_out(offer + ".*, key (\\w+)\\.\n");
        if (key.empty()) throw std::runtime_error("no key was named for " + offer + " in:\n" + story);
        press(*keymap::spelt_as<ui::Key>(key));
    }
    void tab_to(const std::string& name) {
        for (int presses = 0; presses == 0 || !heard().starts_with(name); ++presses) {
            if (presses > 80) throw std::runtime_error("Tab never comes to " + name + " in:\n" + story);
            press(ui::Key::Tab);
        }
    }

    std::string story;

private:
    Rig& rig_;
};

void turn_speech_on(Rig& rig) {
    rig.session.override_settings([](game::Settings& settings) { settings.speech = true; });
}

/// Hits below 17, and otherwise does what Enter is said to do.
void play_table_by_ear(Listener& player) {
    for (int presses = 0; !player.hears("The shop."); ++presses) {
        ASSERT_LT(presses, 60) << player.story;
        const std::string total = player.pick_out("You hold (?:Soft )?(\\d+): ");
        if (!total.empty() && std::stoi(total) < 17 && player.hears("Hit, ")) {
            player.take("Hit, ");
        } else {
            // What Enter does is not said again while it stays the same.
            if (!player.hears("Enter: ")) player.press(state_key);
            ASSERT_TRUE(player.hears("Enter: ")) << player.story;
            player.press(ui::Key::Enter);
        }
    }
}

TEST(Speech, ARunIsPlayedByEarFromTheMenuThroughATableTheShopAndAPackToTheNextTable) {
    Rig rig(shipped(2));
    rig.launch({.seed = "listen"});
    Listener player(rig);
    EXPECT_TRUE(rig.said.empty());
    player.press(speech_key);
    player.take("New Run");
    EXPECT_TRUE(player.hears("Ante 1, Small Table.")) << player.story;
    EXPECT_EQ(player.pick_out("Score: 0 of (\\d+)"), game::show(rig.session.run().table().target));
    ASSERT_NO_FATAL_FAILURE(play_table_by_ear(player));

    const RunView shop = rig.session.run().view();
    EXPECT_TRUE(player.hears("You have " + game::show(shop.money) + ".")) << player.story;
    for (const Buy place : shop.shop.offers()) {
        const Ware ware = *shop.shop.at(place);
        EXPECT_EQ(player.pick_out(rig.session.words().name_of_ware(ware).plain() + ".*(\\$\\d+), (?:key|unavailable)"),
                  game::show(shop.price_of(ware)));
    }
    player.take("Open \\$");
    EXPECT_TRUE(player.hears("Choose ")) << player.story;
    player.take("Take");
    EXPECT_TRUE(player.hears("You get ") || player.hears(", Level 2.")) << player.story;
    ASSERT_TRUE(player.hears("Enter: Usual Table")) << player.story;
    player.press(ui::Key::Enter);

    EXPECT_TRUE(player.hears("Ante 1, Big Table.")) << player.story;
    EXPECT_EQ(rig.session.run().table().stage, Stage::Big);
    EXPECT_LT(rig.session.run().status().money, shop.money);
    for (const storage::PlayedHand& played : rig.session.played_run()->record.hands)
        EXPECT_NE(player.story.find("The hand scores " + game::show(played.hand.score) + "."), std::string::npos);
    EXPECT_EQ(player.story.find('{'), std::string::npos) << player.story;
}

TEST(Speech, EachDoorIsToldWithItsDealerTargetAndFavour) {
    Rig rig(shipped(2));
    turn_speech_on(rig);
    rig.launch_run(easy_run(), "doors");
    Listener player(rig);
    for (int shops = 0; !player.hears("High Table, key"); ++shops) {
        ASSERT_LT(shops, 5) << player.story;
        if (shops > 0) player.press(ui::Key::Enter);
        ASSERT_NO_FATAL_FAILURE(play_table_by_ear(player));
    }
    const game::Wording words = rig.session.words();
    const RunView shop = rig.session.run().view();
    for (const TableOffer& door : shop.doors) {
        EXPECT_TRUE(player.hears(words.name(*door.dealer).plain())) << player.heard();
        EXPECT_TRUE(player.hears(game::show(door.target) + ".")) << player.heard();
    }
    EXPECT_TRUE(player.hears(words.name(*shop.doors[1].favour).plain())) << player.heard();
    player.take("Joker: ");
    EXPECT_TRUE(player.hears("You have " + game::show(rig.session.run().status().money) + ".")) << player.heard();
    player.press(ui::letter_key('J'));
    EXPECT_TRUE(player.hears("Sell $") && player.hears(words.name(rig.session.run().status().jokers[0]).plain()))
        << player.heard();
    player.press(state_key);
    player.take("High Table");
    EXPECT_TRUE(player.hears("The dealer is " + words.name(*shop.doors[1].dealer).plain())) << player.heard();
}

TEST(Speech, ABustIsUndoneAndARunIsLostByEar) {
    Rig rig;
    turn_speech_on(rig);
    rig.launch_run(rules_of("run"), "greedy");
    Listener player(rig);
    for (int presses = 0; !player.hears("Enter: Out of Hands"); ++presses) {
        ASSERT_LT(presses, 200) << player.story;
        player.press(player.hears("You hold ") ? ui::letter_key('H') : ui::Key::Enter);
    }
    player.press(ui::Key::Enter);
    EXPECT_EQ(rig.session.run().status().phase, RunPhase::Lost);
    EXPECT_TRUE(player.hears("New Run")) << player.heard();
    for (const char* told : {"You are bust with ", ", chosen, key ", "Enter: Discard, Leaves ", "Without "})
        EXPECT_NE(player.story.find(told), std::string::npos) << told;
}

TEST(Speech, ARoundIsToldAsItIsShownAndTheHoleCardNoSooner) {
    Rig rig;
    turn_speech_on(rig);
    rig.launch_classic(shipped().table("casino"), "KS 9H 5D 8C 4H");
    Listener player(rig);
    player.tab_to("+5");
    player.press(ui::Key::Enter);
    player.tab_to("Deal");
    player.press(ui::Key::Enter);
    EXPECT_TRUE(player.hears(
        "You hold 15: king of spades, 5 of diamonds.\nThe dealer shows 9: 9 of hearts, a card face down.\n"))
        << player.story;
    player.press(ui::letter_key('P'));
    EXPECT_TRUE(player.hears("Split, unavailable.\n" + rig.find("split")->tip.body.plain())) << player.story;
    player.press(ui::letter_key('H'));
    EXPECT_TRUE(player.hears("You get 4 of hearts, making 19.")) << player.story;
    EXPECT_FALSE(player.hears("The dealer shows")) << "only what is new is read";
    player.press(state_key);
    EXPECT_TRUE(player.hears("You hold 19: ") && player.hears("The dealer shows 9: ")) << player.story;
    EXPECT_FALSE(player.hears("Your wins"));
    player.press(state_key);
    EXPECT_TRUE(player.hears("Your wins, 0.")) << player.story;
    EXPECT_EQ(player.story.find("8 of clubs"), std::string::npos);

    rig.session.override_settings([](game::Settings& settings) { settings.speed = one; });
    rig.client->handle(ui::KeyPressed{ui::letter_key('S')});
    rig.frame();
    EXPECT_FALSE(player.hears("You win"));
    rig.settle();
    EXPECT_TRUE(player.hears("The dealer turns 8 of clubs, making 17.\nYou win. 19 beats 17.\nNet +"))
        << player.heard();
}

TEST(Speech, ASettingSaysItsValueAsItChangesAndTheVoiceFollowsTheLanguage) {
    Rig rig;
    turn_speech_on(rig);
    rig.launch();
    Listener player(rig);
    player.take("Settings");
    EXPECT_TRUE(player.heard().starts_with("Settings.\n")) << player.story;
    player.tab_to("Music");
    EXPECT_EQ(player.heard(), "Music, 70%.\nLeft and right change it.\n");
    player.press(ui::Key::Left);
    EXPECT_EQ(player.heard(), "Music, 60%.\n");
    player.tab_to("Language");
    player.press(ui::Key::Right);
    EXPECT_NE(rig.said_in, "en");
    EXPECT_EQ(rig.said_in, rig.session.language().tag);

    player.press(speech_key);
    EXPECT_EQ(rig.said.size(), 1U) << "it says that it is off";
    rig.said.clear();
    player.press(ui::Key::Tab);
    EXPECT_TRUE(rig.said.empty());
}

TEST(Speech, EveryControlThatTheMenuLeadsToHasAName) {
    Rig rig;
    turn_speech_on(rig);
    rig.launch();
    std::vector<std::string> ways;
    for (const ui::Control& control : rig.client->controls().all()) {
        if (control.press && !control.pointer_only && control.id != "quit") ways.push_back(control.id);
    }
    for (const std::string& way : ways) {
        rig.launch();
        rig.click(way);
        EXPECT_GT(rig.said.size(), 1U) << way;
        // The first of a long row stand for the rest.
        const std::size_t stops = std::min<std::size_t>(rig.arrow_routes().size(), 14);
        for (std::size_t i = 0; i < stops; ++i) {
            rig.client->handle(ui::KeyPressed{ui::Key::Tab});
            rig.client->update(0);
            const std::string id = rig.client->controls().shown_focus()->id;
            ASSERT_FALSE(rig.said.empty()) << way << ": " << id;
            EXPECT_FALSE(rig.said[0].starts_with(",") || rig.said[0].find('{') != std::string::npos)
                << way << ": " << id;
        }
    }
}

TEST(Speech, WithoutAServiceTheWindowSaysWhatToInstall) {
    Rig rig;
    rig.voiceless = true;
    rig.launch();
    const auto is_shown = [&] {
        return std::ranges::any_of(rig.client->canvas().texts(), [](const std::string& line) {
            return line.find("Install speech-dispatcher and espeak-ng") != std::string::npos;
        });
    };
    EXPECT_FALSE(is_shown());
    rig.click("settings");
    rig.click("speech");
    EXPECT_TRUE(is_shown());
    EXPECT_EQ(rig.text_faults, std::set<std::string>());
    rig.voiceless = false;
    rig.settle();
    EXPECT_FALSE(is_shown());
}

TEST(Speech, SignsBecomeWordsAndNothingSteersTheVoice) {
    const Rig rig;
    const std::pair<const char*, const char*> lines[] = {
        {"Gilded 10♥ · A♠", "Gilded 10 of hearts, ace of spades"},
        {"Each ♣ gives ×½\n≈300", "Each clubs gives times a half. about 300"},
        {"♦ One\n♦ Two", "One. Two"},
        {"[[h@loU]]", "((h@loU))"},
        {"a\r\n.\r\nQUIT\x01", "a.. QUIT"},
    };
    for (const auto& [written, said] : lines) EXPECT_EQ(game::pronounced(written, rig.session.words()), said);
}

/// Takes one line and then dies.
class FrailService final : public ui::Synthesizer {
public:
    explicit FrailService(std::promise<std::string>& note) : note_(&note) {}
    bool say(const std::string& text, const std::string& language) override {
        if (note_ == nullptr) return false;
        std::exchange(note_, nullptr)->set_value(language + ": " + text);
        return true;
    }
    void cancel() override {}

private:
    std::promise<std::string>* note_;
};

TEST(Voice, NeverWaitsForTheServiceAndFindsItAgain) {
    std::promise<void> service_starts;
    std::array<std::promise<std::string>, 2> notes;
    ui::Voice voice([&, started = service_starts.get_future().share(), connections = std::size_t{0}]() mutable {
        started.wait();
        return connections < notes.size() ? std::make_unique<FrailService>(notes[connections++]) : nullptr;
    });
    // Were any of these to wait, the test would never end.
    voice.say("<one>", "en");
    voice.say("둘", "ko");
    EXPECT_FALSE(voice.is_missing());
    service_starts.set_value();
    EXPECT_EQ(notes[0].get_future().get(), "en: <one>");
    EXPECT_EQ(notes[1].get_future().get(), "ko: 둘");
    voice.say("three", "en");
    while (!voice.is_missing()) std::this_thread::yield();
}

}  // namespace
}  // namespace jokerjack::test
