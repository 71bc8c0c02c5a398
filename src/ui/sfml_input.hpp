#pragma once

#include <array>
#include <optional>

#include "jokerjack/ui/input.hpp"

namespace sf {
class Window;
}

namespace jokerjack::ui {

/// Turns SFML's events, of either generation, into ours.
class InputReader {
public:
    std::optional<Input> poll(sf::Window& window);

private:
    std::optional<Input> key_down(int code, bool shortcut, bool shift, bool alt);
    std::optional<Input> stick_moved(int axis, float position);

    std::array<StickAxis, 4> axes_{{{Key::Left, Key::Right},
                                    {Key::Up, Key::Down},
                                    {Key::Left, Key::Right},
#ifdef _WIN32
                                    {Key::Down, Key::Up}
#else
                                    {Key::Up, Key::Down}
#endif
    }};
    int key_held_ = -1;
};

}  // namespace jokerjack::ui
