#pragma once

#include <optional>
#include <set>

#include "jokerjack/ui/gamepads.hpp"
#include "key_strokes.hpp"

namespace sf {
class Window;
}

namespace jokerjack::ui {

/// Turns SFML's events, of either generation, into ours, and adds the gamepads'.
class InputReader {
public:
    /// For each window that is opened, at once.
    void attach(const sf::Window& window);
    /// Not before the first frame, which finding the pads would delay.
    void watch_gamepads();
    std::optional<Input> poll(sf::Window& window);

private:
    std::optional<Input> poll_window(sf::Window& window);
    std::optional<Input> key_down(int code, KeyStroke modifiers);
    void key_up(int code);

    std::optional<Gamepads> gamepads_;
    std::set<int> held_;
#ifdef JOKERJACK_X11_KEYS
    X11Keys x11_keys_;
#endif
};

}  // namespace jokerjack::ui
