#pragma once

#include "jokerjack/text/markup.hpp"
#include "jokerjack/ui/geometry.hpp"

/// A 1920s card room. Chips are always blue, mult red and money gold.
namespace jokerjack::ui::palette {

inline constexpr Colour white = Colour::hex(0xFFFFFF);
inline constexpr Colour black = Colour::hex(0x000000);
inline constexpr Colour lacquer = Colour::hex(0x0F0D0C);
inline constexpr Colour lacquer_sheen = Colour::hex(0x241F1B);
inline constexpr Colour brass = Colour::hex(0xC9A24B);
inline constexpr Colour light_brass = Colour::hex(0xE8CE8A);
inline constexpr Colour dull_brass = Colour::hex(0x66542D);
inline constexpr Colour ivory = Colour::hex(0xF4ECD8);
inline constexpr Colour faint = Colour::hex(0xB0A790);
inline constexpr Colour oxblood = Colour::hex(0x8E1F2B);
inline constexpr Colour jade = Colour::hex(0x1F7A5C);
inline constexpr Colour midnight = Colour::hex(0x24407A);
inline constexpr Colour good = Colour::hex(0x7BDCA8);
inline constexpr Colour warning = Colour::hex(0xFFA56B);
inline constexpr Colour chips = Colour::hex(0x62B8FF);
inline constexpr Colour chips_plate = Colour::hex(0x1B64AD);
inline constexpr Colour mult = Colour::hex(0xFF6F66);
inline constexpr Colour mult_plate = Colour::hex(0xBF2C2C);
inline constexpr Colour money = Colour::hex(0xF7C948);

constexpr Colour of(text::Tone tone, Colour plain) {
    switch (tone) {
        case text::Tone::Plain: return plain;
        case text::Tone::Chips: return chips;
        case text::Tone::Mult: return mult;
        case text::Tone::Money: return money;
        case text::Tone::Strong: return light_brass;
        case text::Tone::Faint: return faint;
        case text::Tone::Good: return good;
    }
    return plain;
}

}  // namespace jokerjack::ui::palette
