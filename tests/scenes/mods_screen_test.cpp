#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

std::string all_that_is_shown(const Rig& rig) {
    std::string shown;
    for (const std::string& text : rig.client->canvas().texts()) shown += text + "\n";
    return shown;
}

TEST(ModsScreen, ShowsTheManifestAndProblemsAndSwitchesTheCollection) {
    const Scratch data;
    write_mod(data / "mods/roses", "[mod]\nname = '[mult]Rose'\nauthor = 'Ann'\nversion = '1.10'\n" + joker_toml());
    write_mod(data / "mods/broken", joker_toml("other") + "colour = 1\nsize = 2\n");
    Rig rig(data.path(), ui::Fonts::Fallback::System, with_installed(data));
    rig.launch();
    for (const char* id : {"close", "collection"}) rig.must_click(id);
    EXPECT_TRUE(says(all_that_is_shown(rig), "[mult]Rose\n"));
    ASSERT_NE(rig.find("item-sample"), nullptr);
    EXPECT_TRUE(says(rig.find("item-sample")->tip.body.plain(), "From the mod [mult]Rose"));

    for (const char* id : {"close", "mods"}) rig.must_click(id);
    for (const char* part : {"[mult]Rose\n", "By Ann", "Version 1.10", "Not loaded. mod.toml:6: unknown key 'colour'"})
        EXPECT_TRUE(says(all_that_is_shown(rig), part));
    rig.must_click("problems-broken");
    EXPECT_TRUE(says(all_that_is_shown(rig), "mod.toml:7: unknown key 'size'"));

    write_mod(data / "mods/broken", joker_toml("other"));
    for (const char* id : {"close", "reload", "switch-roses"}) rig.must_click(id);
    EXPECT_EQ(rig.find("problems-broken"), nullptr);
    for (const char* id : {"close", "collection"}) rig.must_click(id);
    EXPECT_EQ(rig.find("item-sample"), nullptr);
    EXPECT_NE(rig.find("item-other"), nullptr);
}

TEST(ModsScreen, TheLongestManifestFitsInEachLanguageAtTheLargestSize) {
    const Scratch data;
    const std::string wide = "'" + std::string(40, 'W') + "'\n";
    const std::string manifest = "[mod]\nname = " + wide + "author = " + wide + "version = 'WWWWWWWWWWWWWWWW'\n";
    write_mod(data / "mods/a", manifest + joker_toml() + "picture = 'absent.png'\n");
    for (const char* name : {"b", "c", "d", "e"}) write_mod(data / "mods" / name, joker_toml(name));
    const storage::Resources resources = with_installed(data);
    for (const storage::Language language : all<storage::Language>()) {
        Rig rig(resources);
        rig.session.override_settings([&](game::Settings& settings) {
            settings.language = language;
            settings.text_size = storage::TextSize::Largest;
        });
        rig.launch();
        rig.must_click("mods");
        EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{});
        for (const char* id : {"problems-a", "close", "page-on", "switch-e", "close", "collection"}) rig.must_click(id);
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }
}

TEST(ModsScreen, AModsLanguageIsOfferedInSettingsAndWritesItsOwnNumbers) {
    const Scratch data;
    write_mod(data / "mods/german", "[language]\nlocale = 'de'\nname = 'Deutsch'\n[settings]\nlanguage = 'Sprache'\n");
    Rig rig(with_installed(data));
    rig.launch();
    rig.must_click("settings");
    rig.find("language")->adjust(-1);
    rig.send(ui::PointerMoved{});
    for (const char* part : {"Sprache\n", "Deutsch\n", "70\u00A0%\n", "Close\n"})
        EXPECT_TRUE(says(all_that_is_shown(rig), part));
    rig.find("language")->adjust(1);
    rig.send(ui::PointerMoved{});
    EXPECT_TRUE(says(all_that_is_shown(rig), "70%\n"));
}

}  // namespace
}  // namespace jokerjack::test
