#include "jokerjack/storage/profiles.hpp"
#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

TEST(ProfilesScreen, MakesRenamesExportsImportsAndDeletes) {
    const Scratch folder;
    Rig rig(folder.path());
    rig.session.start_run(rules_of("run"), {"first"});
    rig.launch();
    const auto click_all = [&](std::initializer_list<std::string_view> controls) {
        for (const std::string_view id : controls) rig.must_click(id);
    };

    click_all({"profiles", "new-profile"});
    rig.send(ui::TextEntered{"PROFILE 1"});
    EXPECT_FALSE(rig.usable("confirm"));
    rig.send(ui::TextEntered{"0"});
    rig.must_click("confirm");
    EXPECT_EQ(rig.screen(), "menu");
    EXPECT_EQ(rig.session.profile_in_use()->name, "PROFILE 10");
    EXPECT_EQ(rig.find("continue"), nullptr);

    click_all({"profiles", "rename-0"});
    rig.send(ui::TextEntered{"Ann"});
    click_all({"confirm", "export-0", "close", "import"});
    rig.send(ui::TextEntered{"\"" + utf8(folder / "save.json") + "\""});
    rig.must_click("confirm");
    EXPECT_EQ(rig.screen(), "message");
    click_all({"close", "file-0", "delete-0"});
    rig.press(ui::Key::Enter);
    EXPECT_EQ(rig.session.profiles().list().size(), 3U);

    click_all({"delete-0", "confirm", "profile-1"});
    EXPECT_EQ(rig.session.profiles().list().size(), 2U);
    EXPECT_EQ(rig.session.profile_in_use()->name, "Ann (2)");
    EXPECT_TRUE(rig.usable("continue"));
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST(ProfilesScreen, TheLongestNamesFitAndEverythingIsInReach) {
    const Scratch folder;
    Rig rig(folder.path());
    for (const char letter : std::string_view("WMOQGD"))
        rig.session.switch_profile(rig.session.claim_profiles().make(std::string(32, letter)).number);
    for (const storage::Locale& language : shipped().locales()) {
        rig.session.override_settings([&language](game::Settings& settings) { settings.language = language; });
        rig.launch();
        for (const char* id : {"profiles", "page-back", "delete-1", "close", "rename-1", "close", "import"}) {
            rig.must_click(id);
            EXPECT_EQ(rig.out_of_arrows_reach(), std::set<std::string>{}) << id;
        }
    }
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

}  // namespace
}  // namespace jokerjack::test
