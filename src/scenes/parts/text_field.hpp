#pragma once

#include "widgets.hpp"

namespace jokerjack::scenes {

/// What a field takes: text while it has the focus, all text, or all digits.
enum class Typing : std::uint8_t { WhenFocused, Always, Digits };

struct Field {
    std::string id;
    Rect box;
    RichText title;
    std::string& value;
    std::size_t limit = 0;
    RichText placeholder;
    Typing typing = Typing::WhenFocused;
};
void text_field(Frame& frame, const Field& spec);
/// Adds typed or pasted text, as far as the limit allows; "\b" rubs out a character.
void edit_text(std::string& value, const std::string& typed, std::size_t limit);
/// What lies behind text that is selected.
void mark_selected(ui::Canvas& canvas, Rect text);

}  // namespace jokerjack::scenes
