#pragma once

#include <span>
#include <string_view>

namespace jokerjack::text {

/// The known word that this one may be a slip for. Empty if none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

}  // namespace jokerjack::text
