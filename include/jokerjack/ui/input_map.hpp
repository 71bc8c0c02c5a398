#pragma once

#include <string>

#include "jokerjack/keymap/actions.hpp"
#include "jokerjack/keymap/bindings.hpp"
#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

using keymap::InputAction;
using keymap::nth_choice;

/// The player's keys and buttons. To add an action, see `keymap/actions.hpp`.
struct InputMap {
    keymap::Bindings<Key> keys;
    keymap::Bindings<Pad> buttons;
    PadMake make{};  ///< Of the pad that was last used.

    /// Whether the input is a press of the action's key or button.
    [[nodiscard]] bool means(const Input& input, InputAction action) const;
    /// "H", "Esc"; empty if the action has no key.
    [[nodiscard]] std::string key_name(InputAction action) const { return sign(keys.of(action)); }
    /// "X", "L1"; empty if the action has no button.
    [[nodiscard]] std::string button_name(InputAction action) const { return sign(buttons.of(action), make); }
};

}  // namespace jokerjack::ui
