#pragma once

#include <string>
#include <vector>

#include "jokerjack/storage/mod.hpp"

// Every path to a mod's file is made here, so that none leads outside its folder.
namespace jokerjack::storage {

/// The name of the folder that the path leads to.
std::string mod_name(const Path& folder);
/// Each folder once, by name, so that neither the order of flags nor the file system changes a game.
std::vector<Path> find_mods(const ModPlaces& places, std::vector<SkippedMod>& skipped);
/// In a fixed order. Any link, pipe or device in the folder is a problem.
std::vector<Path> toml_files_of(const Path& folder, Problems& problems);
/// Throws a UserError if `relative` is anything but a plain path down to a file, which need not exist.
Path path_within(const Path& folder, std::string_view relative);

}  // namespace jokerjack::storage
