#pragma once

#include <bitset>
#include <deque>
#include <optional>

#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

struct KeyStroke {
    Key key{};
    bool shortcut = false;  ///< With Ctrl or the system's key.
    bool shift = false;
    bool alt = false;
    bool repeated = false;
};

#if !defined(_WIN32) && !defined(__APPLE__)
#define JOKERJACK_X11_KEYS

/// A window's keys, straight from the X server. SFML names a key by what the layout prints on it, which loses AZERTY's
/// digits and every letter of Russian or Greek, and it does not tell the numpad's arrows from its digits.
class X11Keys {
public:
    X11Keys();
    ~X11Keys();
    X11Keys(const X11Keys&) = delete;
    X11Keys& operator=(const X11Keys&) = delete;

    void attach(unsigned long window);
    /// If so, the server has sent the same stroke to SFML too.
    bool has_stroke();
    /// The oldest of those that the server has sent so far.
    std::optional<KeyStroke> take();

private:
    void gather();
    void forget_keys_not_in(const char* down);

    void* display_ = nullptr;  ///< A connection of our own.
    std::bitset<256> held_;
    std::deque<KeyStroke> strokes_;
};

#endif

}  // namespace jokerjack::ui
