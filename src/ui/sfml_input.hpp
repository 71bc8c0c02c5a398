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

    std::array<StickAxis, 4> axes_{{{Pad::Left, Pad::Right},
                                    {Pad::Up, Pad::Down},
                                    {Pad::Left, Pad::Right},
#ifdef _WIN32
                                    {Pad::Down, Pad::Up}
#else
                                    {Pad::Up, Pad::Down}
#endif
    }};
    int key_held_ = -1;
};

}  // namespace jokerjack::ui
