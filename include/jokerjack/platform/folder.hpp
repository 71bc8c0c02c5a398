#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "jokerjack/platform/path.hpp"

// Looking into a folder that a stranger filled, without being led out of it.
namespace jokerjack::platform {

/// A device or a pipe is `Special`; reading one may never end.
enum class EntryKind : std::uint8_t { Missing, File, Folder, Link, Special };

/// What is at the path itself: a link is not followed.
EntryKind kind_of(const Path& path);
/// Absolute, with every link followed, so that two paths to one place are equal.
Path resolved(const Path& path);
/// The last part of a path, and all before it.
std::string file_name(const Path& path);
Path parent_of(const Path& path);
/// 0 if it cannot be told.
std::size_t file_size(const Path& path);

/// Sorted, without those that start with a dot. Throws a UserError if there are over `most`, or it cannot be read.
std::vector<std::string> names_in(const Path& folder, std::size_t most);

}  // namespace jokerjack::platform
