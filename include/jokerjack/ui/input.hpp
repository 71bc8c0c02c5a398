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
    F11,
    AltEnter,
    SelectAll
};

constexpr Key letter_key(char character) {
    return static_cast<Key>(character);
}

/// Whether a text field has a use for it.
constexpr bool edits_text(Key key) {
    return key == Key::Space || key == Key::Backspace || key >= letter_key('0');
}

/// Named as on the commonest gamepad. The stick and the direction pad arrive alike, as the four directions.
enum class Pad : std::uint8_t { None, A, B, X, Y, LeftBumper, RightBumper, Back, Start, Left, Right, Up, Down };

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
/// The window has come to the front, or left it.
struct FocusChanged {
    bool in_front = false;
};
struct Closed {};

using Input = std::variant<PointerMoved, PointerDown, PointerUp, KeyPressed, PadPressed, TextEntered, Resized,
                           Disturbed, FocusChanged, Closed>;

/// Turns one axis of a stick into single presses, with a gap between pressing and letting go so that
/// a trembling thumb does not repeat.
class StickAxis {
public:
    constexpr StickAxis(Pad towards_negative, Pad towards_positive)
        : negative_(towards_negative), positive_(towards_positive) {}

    /// `position` runs from -100 to 100.
    constexpr std::optional<Pad> move_to(float position) {
        const float reach = position < 0 ? -position : position;
        if (reach < 30) held_ = Pad::None;
        const Pad direction = position < 0 ? negative_ : positive_;
        if (reach < 60 || direction == held_) return std::nullopt;
        return held_ = direction;
    }

private:
    Pad negative_;
    Pad positive_;
    Pad held_ = Pad::None;
};

}  // namespace jokerjack::ui
