#include <gtest/gtest.h>

#include "jokerjack/odds/advice.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using storage::Language;

std::set<std::string> placeholders_in(const std::string& pattern) {
    std::set<std::string> names;
    for (std::size_t open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 1)) {
        names.insert(pattern.substr(open + 1, pattern.find_first_of("|}", open) - open - 1));
    }
    return names;
}

TEST(Text, KoreanHasEveryStringWithItsPlaceholders) {
    const auto& english = shipped().catalogs()[Language::English].patterns;
    const auto& korean = shipped().catalogs()[Language::Korean].patterns;
    EXPECT_EQ(korean.size(), english.size());
    for (const auto& [key, pattern] : english) {
        ASSERT_TRUE(korean.contains(key)) << key;
        EXPECT_EQ(placeholders_in(korean.at(key)), placeholders_in(pattern)) << key;
        EXPECT_TRUE(pattern.size() < 24 || korean.at(key) != pattern) << key << " is not translated";
    }
}

TEST(Text, EveryCodeHasWords) {
    const auto expect_all = [](std::string_view group, std::span<const std::string_view> codes) {
        for (const std::string_view code : codes) {
            EXPECT_TRUE(shipped().catalogs()[Language::English].patterns.contains(text::key(group, code)))
                << group << ' ' << code;
        }
    };
    expect_all("refusal", names_of<Reason>);
    expect_all("cause", names_of<Cause>);
    expect_all("action", names_of<Action>);
    expect_all("why", names_of<odds::Why>);
    expect_all("hint", names_of<storage::Hint>);
    expect_all("notice", names_of<storage::Notice::Kind>);
    expect_all("replay", names_of<game::Playback::Fault>);
}

TEST(Text, OurOwnFontsHaveEveryGlyph) {
    ui::Fonts fonts(shipped().directory() / "fonts", ui::Fonts::Fallback::None);
    for (const text::Catalog& catalog : shipped().catalogs().values) {
        for (const auto& [key, pattern] : catalog.patterns) {
            std::u32string characters = text::decode(pattern);
            std::erase_if(characters, [](char32_t c) {
                return std::u32string_view(U"\n♠♥♦♣").find(c) != std::u32string_view::npos;
            });
            EXPECT_FALSE(fonts.shape(characters, ui::Face::Text)->incomplete) << key;
            EXPECT_FALSE(fonts.shape(characters, ui::Face::Display)->incomplete) << key;
        }
    }
}

TEST(Text, TheCanvasReportsEachKindOfFault) {
    ui::Fonts fonts(shipped().directory() / "fonts", ui::Fonts::Fallback::None);
    ui::Canvas canvas(fonts);
    canvas.begin({}, 1);
    canvas.text("fits", {0, 0, 200, 30});
    canvas.text("far too many words", {0, 0, 40, 20});
    canvas.text("\U00013000", {0, 0, 200, 30});
    canvas.text(shipped().catalogs()[Language::English]("no.such.key"), {0, 0, 200, 30});
    EXPECT_EQ(canvas.text_faults(),
              (std::vector<std::string>{"overflows: far too many words", "lacks a glyph: \U00013000",
                                        "is unfinished: {no.such.key}"}));
}

/// Goes to every screen and raises every tip, collecting the text that did not fit.
class Tour : public testing::TestWithParam<std::pair<Language, storage::TextSize>> {
protected:
    void SetUp() override {
        rig.session.override_settings([](game::Settings& settings) {
            std::tie(settings.language, settings.text_size) = GetParam();
            settings.coach = storage::CoachLevel::FlagMistakes;
        });
    }
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    void look_around() {
        rig.await_coach();
        for (const ui::Control& control : std::vector(rig.client->controls().all())) {
            if (control.covered || control.tip.body.empty()) continue;
            rig.client->handle(ui::PointerMoved{control.box.centre()});
            rig.frame();
        }
    }
    void visit(std::initializer_list<const char*> controls) {
        for (const char* id : controls) {
            rig.click(id);
            look_around();
        }
    }

    Rig rig{std::nullopt, ui::Fonts::Fallback::None};
};

TEST_P(Tour, TheMenuAndItsDialogsFit) {
    rig.launch();
    visit({"guide",     "tab-1", "tab-2",      "tab-3",      "tab-4",      "tab-5",      "tab-6",
           "tab-7",     "close", "own-tables", "close",      "statistics", "tab-1",      "close",
           "seed-keys", "close", "settings",   "speed-more", "coach-more", "coach-more", "close",
           "new-run",   "pause", "main-menu",  "new-run",    "close"});
}

TEST_P(Tour, EveryJokerFitsItsTicketAndItsTip) {
    rig.launch_run(easy_run(), "every joker");
    rig.advance_to("shop");
    std::set<const JokerSpec*> seen;
    while (seen.size() < shipped().content()->jokers.size()) {
        const auto& offers = rig.session.run().status().shop.offers;
        const std::size_t before = seen.size();
        seen.insert(offers.begin(), offers.end());
        if (seen.size() > before) look_around();
        ASSERT_TRUE(rig.usable("reroll"));
        rig.click("reroll");
    }
}

TEST_P(Tour, AWholeRunFitsWithEveryBoss) {
    rig.launch_run(easy_run(), "whole run");
    visit({"advice", "advice", "rankings", "close", "deck", "tab-1", "close", "hint-seen", "hint-seen"});
    while (rig.usable("hit")) rig.click("hit");
    look_around();
    std::set<const BossSpec*> bosses;
    while (rig.screen() != "run-end") {
        bosses.insert(rig.session.run().status().boss);
        if (rig.screen() == "shop" && rig.usable("buy-0")) visit({"buy-0", "learn", "joker-0"});
        rig.click(rig.default_control());
    }
    EXPECT_EQ(bosses.size(), shipped().content()->bosses.size());
    visit({"new-run", "close", "endless", "cash-out", "collect", "pause", "main-menu", "statistics", "tab-1", "run-1",
           "page-on", "export", "close"});
}

TEST_P(Tour, TheReviewOfALostRunFits) {
    TableRules one_hand = rules_of("run");
    one_hand.hands = 1;
    rig.launch_run(one_hand, "demo");
    while (rig.usable("hit")) rig.click("hit");
    visit({"stay", "run-lost", "review"});
}

TEST_P(Tour, TheClassicTablesFitWithTheLongestNickname) {
    rig.session.set_nickname("가나다라마바사아자차카타파하가나다라마바");
    game::TableSpec casino = shipped().table("casino");
    casino.rules.decks = 1;  // Its chart and its edge are the quickest to work out.
    rig.launch_classic(casino, "8 A 8 6 8 8 3 10 10 2 10 10");
    visit({"deal", "advice", "insure", "split", "split", "split", "advice", "double", "stay", "stay", "stay",
           "strategy", "close", "deck", "close"});
    rig.send(ui::TextEntered{"9999999999999"});
    visit({"clear-bet", "chip-500", "leave", "main-menu"});
    for (const char* id : {"table-casino", "natural_pays-less", "double-more"}) rig.click(id);
    visit({"max_hands-more", "close"});
    for (const char* table : {"table-thirty", "table-duel"}) {
        visit({table, "sit", "strategy", "close"});
        for (int move = 0; move < 20 || !rig.usable("deal"); ++move)
            rig.click(rig.usable("hit") && move % 3 == 0 ? "hit" : rig.default_control());
        visit({"pause", "main-menu", "main-menu"});
    }
}

INSTANTIATE_TEST_SUITE_P(BothLanguages, Tour,
                         testing::Values(std::pair{Language::English, storage::TextSize::Largest},
                                         std::pair{Language::Korean, storage::TextSize::Largest}));

}  // namespace
}  // namespace jokerjack::test
