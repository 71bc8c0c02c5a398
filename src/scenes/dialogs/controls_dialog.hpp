#pragma once

#include "../screens.hpp"

namespace jokerjack::scenes {

/// The page of the settings that lists each action with its key and its gamepad button.
ScenePointer controls_dialog(Context& context);
/// Waits for the action's new Key or Pad button.
template <class Press>
ScenePointer rebind_dialog(Context& context, ui::InputAction action);

text::RichText action_name(const game::Wording& words, ui::InputAction action);

}  // namespace jokerjack::scenes
