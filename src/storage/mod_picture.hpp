#pragma once

#include <string>

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::storage {

/// The path that an item's `picture` gives, once it and the file have been checked.
std::string read_picture(const Node& picture, const Path& folder, Scrutiny scrutiny);

}  // namespace jokerjack::storage
