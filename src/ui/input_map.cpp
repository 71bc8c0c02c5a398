#include "jokerjack/ui/input_map.hpp"

namespace jokerjack::ui {

bool InputMap::means(const Input& input, InputAction action) const {
    if (const auto* press = std::get_if<KeyPressed>(&input)) return keys.means(press->key, action);
    const auto* press = std::get_if<PadPressed>(&input);
    return press != nullptr && buttons.means(press->button, action);
}

}  // namespace jokerjack::ui
