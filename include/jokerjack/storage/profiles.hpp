#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jokerjack/domain/core/numbers.hpp"
#include "jokerjack/platform/path.hpp"
#include "jokerjack/storage/profile_name.hpp"

namespace jokerjack::storage {

struct ProfileContents;

inline constexpr std::string_view profile_extension = ".jokerjack-profile";

/// Enough of a profile's save to know it by.
struct ProfileSummary {
    int runs = 0;
    int wins = 0;
    Decimal bankroll;
    std::optional<int> ante;  ///< Of the run in progress.
    std::string fault;        ///< Why the save cannot be read, if it cannot.
};

struct ProfileExport {
    Path file;
    std::vector<std::string> left_out;  ///< Why, for each past run that could not be read.
};

/// The profiles of a data directory. There is no index to lose: a profile is a folder, `profiles/NUMBER`, or for the
/// first the data directory itself. Each change takes effect by one rename, so a kill leaves it whole or not begun.
/// Changes need the directory's lock, so get them from `DataDirectory::claim_profiles`. They throw a UserError.
class Profiles {
public:
    explicit Profiles(Path data_directory) : root_(std::move(data_directory)) {}

    /// By number, never empty, and with no two names alike.
    [[nodiscard]] std::vector<ProfileEntry> list() const;
    [[nodiscard]] ProfileEntry last_used() const;
    /// These two throw a UserError if there is no such profile.
    [[nodiscard]] ProfileEntry numbered(int number) const;
    [[nodiscard]] ProfileEntry named(std::string_view name) const;
    [[nodiscard]] Path folder(int number) const;
    [[nodiscard]] Path exports_folder() const { return root_ / "exports"; }
    [[nodiscard]] ProfileSummary summary(int number) const;

    void note_used(int number);
    ProfileEntry make(std::string_view name);
    void rename(int number, std::string_view name) const;
    /// By default into the exports folder. It never replaces a file.
    [[nodiscard]] ProfileExport export_file(int number, const std::optional<Path>& file = std::nullopt) const;
    /// Always as a new profile: by default under the file's own name, with a number added if that is taken.
    ProfileEntry import_file(const Path& file, const std::optional<std::string>& name = std::nullopt);
    /// Once this returns the profile is gone. The result is that of `clear_leftovers`.
    std::string remove(int number);
    /// Removes the files of deleted and half-made profiles. Returns why some remain, or nothing.
    std::string clear_leftovers();

private:
    [[nodiscard]] Path shelf() const { return root_ / "profiles"; }
    [[nodiscard]] int unused_number() const;
    ProfileEntry add(const ProfileContents& contents);

    Path root_;
};

}  // namespace jokerjack::storage
