#pragma once

#include <string>

#include "jokerjack/storage/resources.hpp"

namespace jokerjack::storage {

/// It differs once a file of a mod that is not turned off has been changed, added or removed. No file is opened, so it
/// can be asked often. Empty if there are no such mods.
std::string mod_files_stamp(const Resources& resources);

}  // namespace jokerjack::storage
