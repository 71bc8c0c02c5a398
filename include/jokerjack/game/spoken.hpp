#pragma once

#include <string>
#include <string_view>

#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {

/// One line that a voice can read: "K♠" becomes "king of spades", and signs such as × and ≈ become words. Nothing
/// that could steer a speech engine is left in it.
std::string pronounced(std::string_view written, const Wording& words);

}  // namespace jokerjack::game
