#pragma once

#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {

/// The guide's figures are the content's, so that they cannot go out of date.
text::Arguments guide_figures(const Content& content);

}  // namespace jokerjack::game
