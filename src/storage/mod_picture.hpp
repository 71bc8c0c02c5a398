#pragma once

#include <string>

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::storage {

/// The path that an item's `picture` gives, once it and the file have been checked.
std::string read_picture(const Node& picture, const Path& folder, Scrutiny scrutiny);
/// Adds the layers of a `portrait` to the mod's pictures. One path is the figure alone.
void read_portrait(const Node& portrait, std::string_view id, Mod& mod, Scrutiny scrutiny, Problems& problems);

}  // namespace jokerjack::storage
