#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/platform/path.hpp"

// Whatever fails here throws a UserError that names the file and the cause.
namespace jokerjack::platform {

enum class Durability : std::uint8_t {
    Crash,     ///< Whole after the process dies.
    PowerCut,  ///< Also on the disk before it takes the old file's place.
};

bool exists(const Path& path);
/// Refuses a larger file without reading the rest.
std::string read_file(const Path& path, std::size_t size_limit);
/// A reader finds the old content or the new, never a part. The old content moves to `backup` if one is named.
void replace_file(const Path& path, std::string_view content, Durability durability, const Path& backup = {});
void move_file(const Path& from, const Path& to);
void make_directory(const Path& path);
/// Sorted by name; empty if there is no such folder.
std::vector<Path> files_in(const Path& directory, std::string_view extension);

}  // namespace jokerjack::platform
