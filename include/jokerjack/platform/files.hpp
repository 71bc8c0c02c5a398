#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/path.hpp"

namespace jokerjack::platform {

/// The system refused, which says nothing about what the file holds. It names the file and the cause.
class FileError : public UserError {
public:
    FileError(const Path& path, std::string_view failed_to, std::error_code cause);
};

enum class Durability : std::uint8_t {
    Crash,     ///< Whole after the process dies.
    PowerCut,  ///< Also on the disk before it takes the old file's place.
};

bool exists(const Path& path);
/// Where a link leads, even if nothing is there yet. Any other path is returned as it is.
Path behind_links(Path path);

/// Refuses a larger file with a plain UserError, without reading the rest.
std::string read_file(const Path& path, std::size_t size_limit);
/// Keeps the file's first `kept` bytes, and puts the parts in place of the rest. A kill leaves it half done.
[[nodiscard]] std::error_code write_after(const Path& path, std::size_t kept,
                                          std::initializer_list<std::string_view> parts, Durability durability);
/// Where a file's next content waits until it is whole.
Path draft_of(const Path& path);
/// Returns `draft_of(path)`, which now holds the parts.
Path write_draft(const Path& path, std::initializer_list<std::string_view> parts, Durability durability);
/// A reader finds the old content or the new, never a part. A link stays, and its file is replaced.
void replace_file(const Path& path, std::string_view content, Durability durability);
/// To another disk too.
void move_file(const Path& from, const Path& to);
void make_directory(const Path& path);
/// Sorted by name; empty if there is no such folder.
std::vector<Path> files_in(const Path& directory, std::string_view extension);

}  // namespace jokerjack::platform
