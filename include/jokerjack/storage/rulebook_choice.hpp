#pragma once

#include <optional>
#include <string>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::storage {

/// The rulebook that --rulebook names, or else JOKERJACK_RULEBOOK; empty if neither does, which means the newest.
/// Throws a UserError for one that these resources lack.
std::optional<int> chosen_rulebook(const std::optional<std::string>& flag, const Path& resource_directory);

}  // namespace jokerjack::storage
