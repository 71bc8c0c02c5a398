#include <gtest/gtest.h>

#include "jokerjack/odds/advice.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/rig.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

using storage::Language;
using storage::Locale;

std::vector<const text::Catalog*> every_catalog(const storage::Resources& resources) {
    std::vector<const text::Catalog*> catalogs;
    for (const Locale& locale : resources.locales()) catalogs.push_back(&resources.catalog(locale));
    return catalogs;
}

void add_lines(const storage::Node& table, const std::string& prefix, std::map<std::string, std::string>& lines) {
    for (const storage::Node& entry : table.children) {
        if (entry.kind == storage::Node::Kind::Table) {
            add_lines(entry, prefix + entry.key + ".", lines);
        } else {
            lines[prefix + entry.key] = entry.value;
        }
    }
}

/// As its file has them, with no English standing in.
std::map<std::string, std::string> lines_of(const Path& folder, const Locale& locale) {
    std::map<std::string, std::string> lines;
    add_lines(storage::read_preparsed(shipped().directory() / folder / (locale.tag + ".toml")), "", lines);
    return lines;
}

std::set<std::string> placeholders_in(const std::string& pattern) {
    std::set<std::string> names;
    for (std::size_t open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 1)) {
        names.insert(pattern.substr(open + 1, pattern.find_first_of("|}", open) - open - 1));
    }
    return names;
}

/// Outside its tags and placeholders.
int letters_in(const std::string& pattern) {
    int letters = 0;
    bool within = false;
    for (const char c : pattern) {
        within = c == '{' || c == '[' || (within && c != '}' && c != ']');
        if (!within && c >= 'a' && c <= 'z') ++letters;
    }
    return letters;
}

TEST(Text, EachLanguageHasEveryStringWithItsPlaceholders) {
    ASSERT_EQ(shipped().locales(), (std::vector{Locale("de"), Locale("en"), Locale("ko"), Locale("zh")}));
    for (const char* folder : {"text", "content/1/words"}) {
        const auto english = lines_of(folder, Language::English);
        for (const Locale& locale : shipped().locales()) {
            if (locale == Language::English) continue;
            const auto translated = lines_of(folder, locale);
            EXPECT_EQ(translated.size(), english.size()) << locale.tag;
            // German shares more of its words, such as "Blackjack" and "Chips".
            const int most_shared = locale.tag == "de" ? 24 : 11;
            for (const auto& [key, pattern] : english) {
                ASSERT_TRUE(translated.contains(key)) << locale.tag << ' ' << key;
                EXPECT_EQ(placeholders_in(translated.at(key)), placeholders_in(pattern)) << locale.tag << ' ' << key;
                EXPECT_TRUE(letters_in(pattern) <= most_shared || key.starts_with("sitters.") ||
                            translated.at(key) != pattern)
                    << key << " is not translated into " << locale.tag;
            }
        }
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
    for (const text::Catalog* catalog : every_catalog(shipped(2))) {
        for (const auto& [key, pattern] : catalog->patterns) {
            std::u32string characters = text::decode(pattern);
            std::erase_if(characters, [](char32_t c) {
                return std::u32string_view(U"\n♠♥♦♣").find(c) != std::u32string_view::npos;
            });
            EXPECT_FALSE(fonts.shape(characters, ui::Face::Text)->incomplete) << key;
            EXPECT_FALSE(fonts.shape(characters, ui::Face::Display)->incomplete) << key;
        }
    }
}

TEST(Text, AnEmojiOfSeveralCharactersIsOneGlyphWithInk) {
    ui::Fonts fonts(shipped().directory() / "fonts");
    fonts.clear_atlas(64);
    const auto astronaut = fonts.shape(U"\U0001F469\U0001F3FD\u200D\U0001F680", ui::Face::Text);
    ASSERT_EQ(astronaut->glyphs.size(), 1U);
    EXPECT_FALSE(astronaut->incomplete);
    EXPECT_NEAR(fonts.image(astronaut->glyphs[0], 20, 0).in_atlas.height, 25, 4);
    EXPECT_GT(std::ranges::count_if(fonts.atlas().coverage, [](std::uint8_t ink) { return ink > 100; }), 100);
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

TEST(Text, FillsASixteenByTenWindowAndIsNeverUnderTwelvePixels) {
    const ui::Viewport handheld{{1280, 800}};
    EXPECT_NEAR(handheld.to_pixels({0, 0}).y, 0, 0.01);
    EXPECT_NEAR(handheld.to_pixels(ui::stage.size()).y, 800, 0.01);
    EXPECT_NEAR(handheld.to_stage({640, 200}).y, 180, 0.01);

    ui::Fonts fonts(shipped().directory() / "fonts", ui::Fonts::Fallback::None);
    ui::Canvas canvas(fonts);
    canvas.begin(handheld, 1);
    for (const ui::TextStyle& style : {ui::styles::fine, ui::styles::note, ui::styles::title})
        canvas.text("far too many words", {0, 0, 40, 20}, style);
    EXPECT_EQ(std::ranges::min(canvas.lines(), {}, &ui::PaintedLine::size).size * handheld.scale(), 12);
}

TEST(Text, NoLineEndsWithinAFigure) {
    ui::Fonts fonts(shipped().directory() / "fonts", ui::Fonts::Fallback::None);
    const ui::Canvas canvas(fonts);
    const auto height_of = [&](text::Tone tone) { return canvas.measure(text::RichText("+8 mult", tone), 30).y; };
    EXPECT_LT(height_of(text::Tone::Mult), height_of(text::Tone::Strong));
}

TEST(Text, EveryDescriptionIsAFewShortLinesOfATip) {
    ui::Fonts fonts(shipped().directory() / "fonts", ui::Fonts::Fallback::None);
    const ui::Canvas canvas(fonts);
    const auto height_of = [&](const text::RichText& words) {
        return canvas.measure(words, ui::Tip::widest, ui::styles::body).y;
    };
    for (const text::Catalog* catalog : every_catalog(shipped())) {
        for (const auto kind : all<game::ItemKind>()) {
            for (const game::Item& item : game::items_of(kind, *shipped().content(), game::Wording(*catalog))) {
                EXPECT_LE(height_of(item.description), height_of("1\n2\n3")) << item.description.plain();
                EXPECT_EQ(item.description.plain().find('{'), std::string::npos) << item.description.plain();
            }
        }
    }
}

TEST(Text, AMistakeCostsAShareOfTheBetOnlyWhereThereAreBets) {
    for (const auto& [table, unit] : {std::pair{"duel", "of a point"}, {"casino", "of the bet"}}) {
        Rig rig;
        rig.session.override_settings(
            [](game::Settings& settings) { settings.coach = storage::CoachLevel::FlagMistakes; });
        rig.launch_classic(shipped().table(table), "10 9 10 8 10");
        for (const char* id : {"deal", "hit"}) rig.must_click(id);
        rig.await_coach();
        ASSERT_NE(rig.find("flag"), nullptr) << table;
        EXPECT_TRUE(rig.find("flag")->tip.body.plain().ends_with(unit)) << table;
    }
}

/// Goes to every screen and raises every tip, collecting the text that did not fit.
class Tour : public testing::TestWithParam<const char*> {
protected:
    explicit Tour(const storage::Resources& resources = shipped(2))
        : rig(std::nullopt, ui::Fonts::Fallback::None, resources), content(*resources.content()) {}

    void SetUp() override {
        rig.session.override_settings([](game::Settings& settings) {
            settings.language = Locale(GetParam());
            settings.text_size = storage::TextSize::Largest;
            settings.coach = storage::CoachLevel::FlagMistakes;
        });
    }
    void TearDown() override { EXPECT_EQ(rig.text_faults, std::set<std::string>{}); }

    /// Only at the controls whose ids have one of these parts, if any are given.
    void look_around(std::initializer_list<std::string_view> parts = {}) {
        rig.await_coach();
        for (const ui::Control& control : std::vector(rig.client->controls().all())) {
            const auto is_in_id = [&](std::string_view part) { return control.id.find(part) != std::string::npos; };
            if (control.covered || control.tip.body.empty()) continue;
            if (parts.size() > 0 && std::ranges::none_of(parts, is_in_id)) continue;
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

    Rig rig;
    const Content& content;
};

/// For the tours that depend on how a run goes.
class PinnedTour : public Tour {
protected:
    PinnedTour() : Tour(pinned()) {}
};

TEST_P(Tour, TheMenuAndItsDialogsFit) {
    rig.launch();
    visit({"guide", "tab-1",     "tab-2", "tab-3",      "tab-4",      "tab-5",      "tab-6",
           "tab-7", "tab-8",     "close", "own-tables", "close",      "statistics", "tab-1",
           "close", "seed-keys", "close", "settings",   "speed-more", "coach-more", "coach-more",
           "close", "new-run",   "pause", "main-menu",  "new-run",    "close"});
}

/// Plays on past the screens, which then have to be launched again.
void play_one_step(game::Session& session) {
    Events events;
    for (const Command& command :
         std::array<Command, 5>{Deal{}, Move{Action::Stay}, Collect{}, SkipPack{}, NextTable{}}) {
        if (session.apply(command, events).allowed()) return;
    }
}

TEST_P(Tour, EveryJokerAndTrickFitsItsTicketAndItsTip) {
    const auto legends =
        static_cast<std::size_t>(std::ranges::count(content.jokers, Rarity::Legendary, &JokerSpec::rarity));
    const std::size_t for_sale = content.jokers.size() - legends + content.tricks.size();
    std::set<const void*> seen;
    for (int seed = 0; seen.size() < for_sale; ++seed) {
        ASSERT_LT(seed, 100);
        rig.launch_run(easy_run(), std::to_string(seed));
        while (rig.screen() != "shop" && rig.screen() != "run-end") rig.click(rig.default_control());
        for (int reroll = 0; reroll < 60 && rig.usable("reroll"); ++reroll) {
            const Shelves shelves(rig.session.run().status().shop);
            const std::size_t before = seen.size();
            seen.insert(shelves.offers.begin(), shelves.offers.end());
            seen.insert(shelves.trick);
            if (seen.size() > before) look_around({"ware-", "buy-"});
            rig.click("reroll");
        }
    }
}

TEST_P(Tour, EveryDealerAndBossFitsAtTheTable) {
    for (const auto* people : {&content.dealers, &content.bosses}) {
        for (const DealerSpec& dealer : *people) {
            rig.client.reset();
            rig.session.start_run(easy_run(), {"faces"}, {.opponent = dealer.id});
            rig.launch();
            rig.must_click("continue");
            look_around({"boss", "practice"});
            rig.must_click("deck-dealer");
        }
    }
}

TEST_P(Tour, EveryDealerBossFavourPerkAndPackFitsInTheShop) {
    TableRules rules = easy_run();
    rules.target_percent = 1;
    rules.discount = 1;
    rules.usual_table_percent = 1;
    std::set<const void*> at_doors;
    std::set<const void*> ahead;
    std::set<const void*> on_counter;
    const auto count = [&] { return at_doors.size() + ahead.size() + on_counter.size(); };
    const std::size_t everything = content.dealers.size() + 2 * content.bosses.size() + content.favours.size() +
                                   content.perks.size() + content.packs.size();
    for (int seed = 0; count() < everything; ++seed) {
        ASSERT_LT(seed, 300) << at_doors.size() << " at doors, " << ahead.size() << " ahead, " << on_counter.size();
        // The widest packs, except that a perk which widens them is then not offered.
        rules.extra_prizes = seed % 4 == 3 ? 0 : 3;
        rig.client.reset();
        rig.session.start_run(rules, {std::to_string(seed)});
        for (const RunStatus& now = rig.session.run().status(); !now.is_over(); play_one_step(rig.session)) {
            if (now.phase != RunPhase::Shop) continue;
            // A perk of the second tier is offered only once the first is owned.
            if (Events events; on_counter.contains(Shelves(now.shop).perk))
                rig.session.apply(Buy{0, Shelf::Perk}, events);
            const std::size_t before = count();
            const RunView view = rig.session.run().view();
            for (const TableOffer& door : view.doors) at_doors.insert({door.dealer, door.favour});
            if (view.table.stage != Stage::Boss) ahead.insert(now.boss);
            const bool pack_is_new = on_counter.insert(Shelves(now.shop).pack).second;
            on_counter.insert(Shelves(now.shop).perk);
            at_doors.erase(nullptr);
            on_counter.erase(nullptr);
            if (count() == before) continue;
            rig.launch();
            rig.must_click("continue");
            look_around({"boss", "dealer-", "favour", "ware-5", "ware-6"});
            if (pack_is_new && rig.usable("open-pack")) visit({"open-pack"});
            rig.client.reset();
        }
    }
}

TEST_P(PinnedTour, AWholeRunFits) {
    rig.launch_run(easy_run(), "whole run");
    visit({"advice", "advice", "rankings", "close", "deck", "tab-1", "close", "hint-seen", "hint-seen"});
    while (rig.usable("hit")) rig.click("hit");
    look_around();
    while (rig.screen() != "run-end") {
        if (rig.screen() == "shop" && rig.usable("buy-0")) visit({"buy-0", "learn", "buy-trick", "joker-0", "trick-0"});
        if (rig.usable("hit") && rig.usable("trick-0")) visit({"trick-0", "card-0", "use-trick"});
        rig.click(rig.default_control());
    }
    visit({"new-run", "close", "endless", "cash-out", "collect", "pause", "main-menu", "statistics", "tab-1", "run-1",
           "page-on", "export", "close"});
}

TEST_P(PinnedTour, TheReviewOfALostRunFits) {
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

TEST_P(Tour, TheSchoolFitsAtEveryTableAndWithEverySystem) {
    rig.launch();
    rig.must_click("school");
    // Without waiting for each table's edge.
    for (std::size_t i = 0; i < shipped(2).tables().size(); ++i) rig.must_click("table-more");
    for (const char* table : {"duel", "thirty"}) {
        while (game::PublicSession(rig.session).profile().school.table != table) rig.must_click("table-more");
        look_around();
        visit({"step-strategy", "tab-chart", "tab-map", "start", "stay", "back", "confirm", "back"});
    }
    for (int system = 0; system < 3; ++system) {
        for (const char* id : {"count-more", "step-running-count", "tab-tags", "start", "back", "back"})
            rig.must_click(id);
    }
}

INSTANTIATE_TEST_SUITE_P(EachLanguage, Tour, testing::Values("en", "de", "ko", "zh"));
INSTANTIATE_TEST_SUITE_P(EachLanguage, PinnedTour, testing::Values("en", "de", "ko", "zh"));

}  // namespace
}  // namespace jokerjack::test
