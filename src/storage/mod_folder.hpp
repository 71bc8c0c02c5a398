#pragma once

#include <string>
#include <vector>

#include "jokerjack/storage/mod.hpp"

// Every path to a mod's file is made here, so that none leads outside its folder.
namespace jokerjack::storage {

/// What is at the path itself: a link is not followed.
std::filesystem::file_type kind_of(const Path& path);
/// Absolute, with every link followed, so that two paths to one place are equal.
Path resolved(const Path& path);
/// Sorted, without those that start with a dot. Throws a UserError if there are too many, or it cannot be read.
std::vector<std::string> names_in(const Path& folder);

/// The name of the folder that the path leads to.
std::string mod_name(const Path& folder);
/// Each folder once, by name, so that neither the order of flags nor the file system changes a game.
std::vector<ModFolder> find_mods(const ModPlaces& places, std::vector<SkippedMod>& skipped);
/// What the settings in the data directory say. Whoever opens that directory reports their faults.
ModNames mods_off_in(const ModPlaces& places);
/// In a fixed order. Any link, pipe or device in the folder is a problem.
std::vector<Path> toml_files_of(const Path& folder, Problems& problems);
/// Throws a UserError if `relative` is anything but a plain path down to a file, which need not exist.
Path path_within(const Path& folder, std::string_view relative);

}  // namespace jokerjack::storage
