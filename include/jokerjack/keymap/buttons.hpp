#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jokerjack::keymap {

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
    AltEnter,
    SelectAll,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11 = F1 + 10,
    F12
};

constexpr Key letter_key(char character) {
    return static_cast<Key>(character);
}

/// From 1 to 12.
constexpr Key function_key(int number) {
    return static_cast<Key>(static_cast<int>(Key::F1) + number - 1);
}

/// Whether a text field has a use for it.
constexpr bool edits_text(Key key) {
    return key == Key::Space || key == Key::Backspace || key >= letter_key('0');
}

/// The letters are those printed on the pad, wherever they lie; a PlayStation's signs lie as on an Xbox pad. The stick
/// and the direction pad arrive alike, as the four directions.
enum class Pad : std::uint8_t {
    None,
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    Back,
    Start,
    Left,
    Right,
    Up,
    Down,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick
};

/// Whose signs are on the buttons. A pad of no known make counts as the first.
enum class PadMake : std::uint8_t { Xbox360, Xbox, PlayStation3, PlayStation4, PlayStation5, Switch, SteamDeck };

/// "H", "Esc", "Left", as the settings spell it; empty for None.
std::string spelling(Key key);
std::string spelling(Pad button);
/// The key or button that is spelt so, in either case. "none" is None.
template <class Button>
std::optional<Button> spelt_as(std::string_view word);

/// What is printed on it; empty for None.
std::string sign(Key key);
std::string sign(Pad button, PadMake make);

}  // namespace jokerjack::keymap
