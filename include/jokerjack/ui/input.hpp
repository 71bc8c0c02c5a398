#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::ui {

/// A letter or a digit is its own character: `letter_key('H')`.
enum class Key : std::uint8_t {
    None,
    Enter,
    Space,
    Escape,
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    Backspace,
    Fullscreen
};

constexpr Key letter_key(char character) {
    return static_cast<Key>(character);
}

/// Named as on the commonest gamepad. The stick and the direction pad arrive as arrow keys.
enum class Pad : std::uint8_t { None, A, B, X, Y, LeftBumper, RightBumper, Back, Start };

struct PointerMoved {
    Vec pixel;
};
struct PointerDown {
    Vec pixel;
};
struct PointerUp {
    Vec pixel;
};
struct KeyPressed {
    Key key{};
    bool from_pad = false;
};
struct PadPressed {
    Pad button{};
};
/// Typed or pasted.
struct TextEntered {
    std::string text;
};
struct Resized {
    Vec pixels;
};
/// The window was uncovered, or lost the pointer or the keyboard.
struct Disturbed {};
struct Closed {};

using Input =
    std::variant<PointerMoved, PointerDown, PointerUp, KeyPressed, PadPressed, TextEntered, Resized, Disturbed, Closed>;

/// Turns one axis of a stick into single presses, with a gap between pressing and letting go so that
/// a trembling thumb does not repeat.
class StickAxis {
public:
    constexpr StickAxis(Key towards_negative, Key towards_positive)
        : negative_(towards_negative), positive_(towards_positive) {}

    /// `position` runs from -100 to 100.
    constexpr std::optional<Key> move_to(float position) {
        const float reach = position < 0 ? -position : position;
        if (reach < 30) held_ = Key::None;
        const Key key = position < 0 ? negative_ : positive_;
        if (reach < 60 || key == held_) return std::nullopt;
        return held_ = key;
    }

private:
    Key negative_;
    Key positive_;
    Key held_ = Key::None;
};

}  // namespace jokerjack::ui
