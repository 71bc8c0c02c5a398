#pragma once

#include <algorithm>
#include <array>

#include "jokerjack/odds/indices.hpp"

namespace jokerjack::odds {

/// A counter asks of these moves in turn whether to make them, and hits if every answer is no.
inline constexpr std::array questions{Action::Surrender, Action::Split, Action::Double, Action::Stay};

/// The one of its two moves that an index says yes or no to.
inline Action question_of(const Index& index) {
    return *std::ranges::find_if(questions, [&](Action asked) { return asked == index.move || asked == index.below; });
}

}  // namespace jokerjack::odds
