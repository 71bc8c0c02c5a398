#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jokerjack/storage/language.hpp"

namespace jokerjack::storage {

/// The locale for the first of the wanted languages, such as "de_AT" or "zh-Hans", that any of them serves. Among
/// several that do, one of the same region comes first, and then one of no region.
std::optional<Locale> first_spoken(const std::vector<std::string>& wanted, const std::vector<Locale>& locales);

}  // namespace jokerjack::storage
