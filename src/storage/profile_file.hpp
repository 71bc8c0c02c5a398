#pragma once

#include <map>
#include <string>

#include "jokerjack/platform/path.hpp"

// An exported profile: one JSON object a line. It holds no file names, so it cannot choose where anything is written.
namespace jokerjack::storage {

inline constexpr int profile_file_format = 1;
inline constexpr std::size_t profile_file_size_limit = std::size_t{256} * 1024 * 1024;
inline constexpr int most_exported_runs = 100'000;

/// A profile as the text of its files.
struct ProfileContents {
    std::string name;
    std::string save;                 ///< Empty for a profile that is just being made.
    std::map<int, std::string> runs;  ///< By number.
};

/// Throws a UserError if the file would be past a limit, and so could not be imported.
std::string write_profile_file(const ProfileContents& contents);
/// Checks every line as the game would on loading it. Throws a UserError with the file, line and cause.
ProfileContents read_profile_file(const Path& file);

}  // namespace jokerjack::storage
