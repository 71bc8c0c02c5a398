#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "jokerjack/keymap/buttons.hpp"
#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::ui {

using keymap::Key;
using keymap::letter_key;
using keymap::Pad;
using keymap::PadMake;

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
    bool repeated = false;  ///< It has been held down since the last.
};
struct PadPressed {
    Pad button{};
    PadMake make{};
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
