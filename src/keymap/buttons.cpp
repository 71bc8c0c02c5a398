#include "jokerjack/keymap/buttons.hpp"

#include <array>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::keymap {
namespace {

constexpr std::array key_names{"",       "Enter", "Space", "Esc",       "Tab",       "Shift+Tab", "Left",
                               "Right",  "Up",    "Down",  "Backspace", "Alt+Enter", "Ctrl+A",    "Insert",
                               "Delete", "Home",  "End",   "PgUp",      "PgDn"};
constexpr std::array button_names{"",     "A",     "B",  "X",    "Y",  "LB", "RB", "Back", "Start",
                                  "Left", "Right", "Up", "Down", "LT", "RT", "LS", "RS"};
static_assert(key_names.size() == static_cast<std::size_t>(Key::F1));
static_assert(button_names.size() == static_cast<std::size_t>(Pad::RightStick) + 1);

// In the order of Pad and of PadMake. The window draws the signs that are not letters or arrows as pictures.
constexpr std::array<std::array<const char*, button_names.size()>, 7> pad_signs{{
    // clang-format off
    {"", "A", "B", "X", "Y", "LB", "RB", "Back",   "Start",   "←", "→", "↑", "↓", "LT", "RT", "LS", "RS"},
    {"", "A", "B", "X", "Y", "LB", "RB", "⧉",      "☰",       "←", "→", "↑", "↓", "LT", "RT", "LS", "RS"},
    {"", "✕", "◯", "◻", "△", "L1", "R1", "Select", "Start",   "←", "→", "↑", "↓", "L2", "R2", "L3", "R3"},
    {"", "✕", "◯", "◻", "△", "L1", "R1", "Share",  "Options", "←", "→", "↑", "↓", "L2", "R2", "L3", "R3"},
    {"", "✕", "◯", "◻", "△", "L1", "R1", "Create", "☰",       "←", "→", "↑", "↓", "L2", "R2", "L3", "R3"},
    {"", "A", "B", "X", "Y", "L",  "R",  "−",      "+",       "←", "→", "↑", "↓", "ZL", "ZR", "LS", "RS"},
    {"", "A", "B", "X", "Y", "L1", "R1", "⧉",      "☰",       "←", "→", "↑", "↓", "L2", "R2", "L3", "R3"},
    // clang-format on
}};

}  // namespace

std::string spelling(Key key) {
    const auto code = static_cast<char>(key);
    if (key < Key::F1) return key_names[static_cast<std::size_t>(key)];
    if (key <= Key::F12) return "F" + std::to_string(code - static_cast<int>(Key::F1) + 1);
    return (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z') ? std::string(1, code) : "";
}

std::string spelling(Pad button) {
    const auto index = static_cast<std::size_t>(button);
    return index < button_names.size() ? button_names[index] : "";
}

template <class Button>
std::optional<Button> spelt_as(std::string_view word) {
    const std::string wanted = text::normalise(word);
    if (wanted.empty() || wanted == "none") return Button::None;
    for (int code = 1; code <= 'Z'; ++code) {
        if (text::normalise(spelling(static_cast<Button>(code))) == wanted) return static_cast<Button>(code);
    }
    return std::nullopt;
}

template std::optional<Key> spelt_as(std::string_view word);
template std::optional<Pad> spelt_as(std::string_view word);

std::string sign(Key key) {
    constexpr std::array arrows{"←", "→", "↑", "↓"};
    if (key < Key::Left || key > Key::Down) return spelling(key);
    return arrows[static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::Left)];
}

std::string sign(Pad button, PadMake make) {
    return pad_signs[static_cast<std::size_t>(make)][static_cast<std::size_t>(button)];
}

}  // namespace jokerjack::keymap
