#pragma once

#include <cstdint>

#include "jokerjack/domain/core/enums.hpp"

namespace jokerjack {

/// What says which move is right at a classic table: basic strategy, that with a count's deviations, or the best play
/// for the very cards that are left.
enum class Judge : std::uint8_t { Chart, Count, Shoe };
constexpr auto names(Judge /*tag*/) {
    return ids("chart", "count", "shoe");
}

}  // namespace jokerjack
