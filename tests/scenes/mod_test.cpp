#include "jokerjack/scenes/mod_art.hpp"
#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

TEST(ModScreens, ASkippedModIsAnnouncedAndTheTablesOfTheOthersArePlayed) {
    const Scratch data;
    install_garden(data);
    for (const char* name : {"broken", "ruined"}) write_mod(data / "mods" / name, "[[jokre]]");
    const storage::Resources resources(shipped().directory(), {.data_directory = utf8(data)});
    for (const storage::Language language : all<storage::Language>()) {
        Rig rig(std::nullopt, ui::Fonts::Fallback::System, resources);
        rig.session.override_settings([&](game::Settings& settings) { settings.language = language; });
        rig.launch();
        EXPECT_EQ(rig.screen(), "mods");
        for (const char* id : {"close", "own-tables", "own-0"}) rig.click(id);
        rig.advance_to("table");
        EXPECT_EQ(rig.session.save().sitting.value().spec.id, "garden-party");
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }
}

TEST(ModArt, EveryKindOfItemHasItsPictureOrAStandIn) {
    const storage::Resources garden = with_mod(garden_mod());
    for (const char* name : {"jokers/rose-seller", "emblems/garden-mole", "tables/garden-party"})
        EXPECT_TRUE(scenes::mod_art(garden, name).value().bitmap) << name;
    for (const char* name :
         {"jokers/low-hedge", "decks/rose-bed", "tricks/graft", "perks/greenhouse", "emblems/gone"}) {
        const ui::GuestPicture guest = scenes::mod_art(garden, name).value();
        EXPECT_FALSE(guest.bitmap) << name;
        EXPECT_TRUE(platform::exists(with_suffix(shipped().directory() / "art/1x" / guest.stand_in, ".png"))) << name;
    }
    EXPECT_FALSE(scenes::mod_art(garden, "cards/AS"));
}

TEST(ModArt, APictureIsCroppedAroundItsCentre) {
    const platform::Bitmap wide{3, 1, {1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}};
    const std::vector<std::uint8_t> middle{2, 2, 2, 2};
    EXPECT_EQ(ui::cropped(wide, {10, 10}).rgba, middle);
    EXPECT_EQ(ui::cropped(wide, {1, 100}).rgba, middle);
    EXPECT_EQ(ui::cropped({1, 3, wide.rgba}, {10, 10}).rgba, middle);
}

TEST(ModArt, ClearPartsShowTheGroundAndCornersAreCut) {
    constexpr std::size_t side = 12;
    platform::Bitmap clear{side, side, std::vector<std::uint8_t>(side * side * 4)};
    ui::mount(clear, {.ground = ui::Colour::hex(0x102030), .corner = 0.5F});
    const auto pixel = [&](std::size_t x, std::size_t y) {
        const auto channels = std::span(clear.rgba).subspan((y * side + x) * 4, 4);
        return std::vector<int>(channels.begin(), channels.end());
    };
    EXPECT_EQ(pixel(6, 6), (std::vector{0x10, 0x20, 0x30, 255}));
    EXPECT_EQ(pixel(1, 1), std::vector(4, 0));
    EXPECT_EQ(pixel(10, 10), std::vector(4, 0));
}

}  // namespace
}  // namespace jokerjack::test
