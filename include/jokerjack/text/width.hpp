#pragma once

#include <cstddef>
#include <string_view>

namespace jokerjack::text {

/// How many cells of a terminal the text fills: two for a Chinese or Korean character, and none for an accent.
std::size_t width_in_cells(std::string_view text);

}  // namespace jokerjack::text
