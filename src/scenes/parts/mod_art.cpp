#include "jokerjack/scenes/mod_art.hpp"

#include <algorithm>
#include <array>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {
namespace {

using ui::Colour;

struct Mounting {
    std::string_view folder;
    std::string_view stand_in;
    float corner;
};

constexpr float card_corner = 0.07F;
constexpr float circle = 0.5F;
constexpr std::array<Mounting, 8> mountings{{{"jokers", "stand-ins/joker", card_corner},
                                             {"tricks", "stand-ins/trick", card_corner},
                                             {"decks", "stand-ins/deck", card_corner},
                                             {"challenges", "stand-ins/deck", card_corner},
                                             {"emblems", "stand-ins/badge", circle},
                                             {"favours", "stand-ins/badge", circle},
                                             {"perks", "stand-ins/badge", circle},
                                             {"tables", "stand-ins/badge", circle}}};

/// Each name has its colour, so that items with one stand-in can be told apart.
Colour ground_of(std::string_view name) {
    constexpr std::array grounds{Colour::hex(0x1F7A7A), Colour::hex(0x8E1F2B), Colour::hex(0x27457F),
                                 Colour::hex(0x1F7A48), Colour::hex(0x6A3480), Colour::hex(0xB8621E),
                                 Colour::hex(0x6F7A24), Colour::hex(0xA83E6C), Colour::hex(0x3C7FB0),
                                 Colour::hex(0x6B4A2E), Colour::hex(0x4A4F5C), Colour::hex(0xB8902A)};
    return grounds[Random({std::string(name)}, "ground").below(grounds.size())];
}

/// A mod's expressions belong to its own figure: without that they are ignored, and with it none is needed.
ui::GuestPicture portrait_layer(const storage::Resources& resources, std::string_view name) {
    const std::string folder(name.substr(0, name.rfind('/') + 1));
    ui::GuestPicture guest{.stand_in = "portraits/stand-in/" + std::string(name.substr(folder.size())),
                           .ground = {0, 0, 0, 0}};
    if (!storage::mod_picture(resources, folder + "figure")) return guest;
    guest.bitmap = storage::mod_picture(resources, name);
    if (!guest.bitmap) guest.bitmap = storage::mod_picture(resources, folder + "calm");
    if (!guest.bitmap) guest.bitmap = platform::Bitmap{1, 1, {0, 0, 0, 0}};
    return guest;
}

}  // namespace

std::optional<ui::GuestPicture> mod_art(const storage::Resources& resources, std::string_view name) {
    if (name.starts_with("portraits/")) return portrait_layer(resources, name);
    const std::span all(mountings);
    const auto mounting = std::ranges::find(all, name.substr(0, name.find('/')), &Mounting::folder);
    if (mounting == all.end()) return std::nullopt;
    return ui::GuestPicture{storage::mod_picture(resources, name), std::string(mounting->stand_in), ground_of(name),
                            mounting->corner};
}

}  // namespace jokerjack::scenes
