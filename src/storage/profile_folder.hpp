#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jokerjack/storage/profiles.hpp"
#include "profile_file.hpp"

// The files of one profile, in whichever folder it has.
namespace jokerjack::storage {

Path save_path_in(const Path& folder);
Path history_path_in(const Path& folder);
Path record_path_in(const Path& folder, int run);
Path name_path_in(const Path& folder);

/// Empty if there is no such folder.
std::vector<Path> everything_in(const Path& folder);
/// Empty unless it is written just as the game writes a number into a file's name.
std::optional<int> number_in_name(std::string_view digits);
/// The text of a file of a few words. Empty if it is missing or cannot be read.
std::string read_short_note(const Path& file);

/// The name, and the save and past runs with all their copies. Nothing else in the folder is the profile's.
std::vector<Path> profile_files_in(const Path& folder);
ProfileSummary summarise_profile_in(const Path& folder);
/// Without the name. A past run that cannot be read is left out, with its cause; such a save is a UserError.
ProfileContents read_profile_in(const Path& folder, std::vector<std::string>& left_out);
void write_profile_in(const Path& folder, const ProfileContents& contents);

}  // namespace jokerjack::storage
