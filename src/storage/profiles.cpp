#include "jokerjack/storage/profiles.hpp"

#include <algorithm>
#include <set>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/text/unicode.hpp"
#include "profile_folder.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::string_view last_used_note = "last-used.txt";
constexpr std::string_view half_made_suffix = ".new";
constexpr std::string_view deleted_suffix = ".deleted";
/// The first profile has no folder of its own to rename, so this file says that it is deleted until its files are.
constexpr std::string_view first_deleted_mark = "first.deleted";

bool is_there_or_linked(const Path& path) {
    std::error_code unknown;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
}

ProfileEntry profile_entry_in(const Path& folder, int number) {
    const std::string name = read_short_note(name_path_in(folder));
    if (profile_name_fault(name)) return {number, "Profile " + std::to_string(number)};
    return {number, tidy_profile_name(name), true};
}

}  // namespace

Path Profiles::folder(int number) const {
    return number == first_profile ? root_ : shelf() / std::to_string(number);
}

std::vector<ProfileEntry> Profiles::list() const {
    std::set<int> numbers;
    for (const Path& path : everything_in(shelf())) {
        const int number = number_in_name(utf8(path.filename())).value_or(0);
        std::error_code unknown;
        if (number > first_profile && !std::filesystem::is_regular_file(path, unknown)) numbers.insert(number);
    }
    if (!platform::exists(shelf() / first_deleted_mark) && (numbers.empty() || !profile_files_in(root_).empty()))
        numbers.insert(first_profile);
    // Nothing new may go among the first profile's files until they have been cleared away.
    if (numbers.empty()) numbers.insert(unused_number());

    std::vector<ProfileEntry> profiles;
    for (const int number : numbers) {
        ProfileEntry profile = profile_entry_in(folder(number), number);
        profile.name = free_profile_name(profile.name, profiles);  // A folder may have been copied by hand.
        profiles.push_back(std::move(profile));
    }
    return profiles;
}

int Profiles::unused_number() const {
    int number = first_profile + 1;
    while (is_there_or_linked(folder(number)) || is_there_or_linked(with_suffix(folder(number), half_made_suffix)) ||
           is_there_or_linked(with_suffix(folder(number), deleted_suffix)))
        ++number;
    return number;
}

ProfileEntry Profiles::last_used() const {
    const std::vector<ProfileEntry> profiles = list();
    const int last = number_in_name(read_short_note(shelf() / last_used_note)).value_or(first_profile);
    const auto found = std::ranges::find(profiles, last, &ProfileEntry::number);
    return found == profiles.end() ? profiles.front() : *found;
}

ProfileEntry Profiles::numbered(int number) const {
    const std::vector<ProfileEntry> profiles = list();
    const auto found = std::ranges::find(profiles, number, &ProfileEntry::number);
    if (found == profiles.end()) throw UserError(utf8(folder(number)) + ": no longer holds a profile");
    return *found;
}

ProfileEntry Profiles::named(std::string_view name) const {
    const std::vector<ProfileEntry> profiles = list();
    if (const ProfileEntry* found = find_profile(profiles, name)) return *found;
    std::vector<std::string> known;
    known.reserve(profiles.size());
    for (const ProfileEntry& profile : profiles) known.push_back(text::quote(profile.name));
    throw UserError("no profile is named " + text::quote(name) + ". The profiles are " + text::join(known, ", ") + ".");
}

ProfileSummary Profiles::summary(int number) const {
    return summarise_profile_in(folder(number));
}

void Profiles::note_used(int number) {
    if (last_used().number == number) return;
    platform::replace_file(shelf() / last_used_note, std::to_string(number) + "\n", platform::Durability::PowerCut);
}

ProfileEntry Profiles::add(const ProfileContents& contents) {
    // The only profile there is needs no files to be listed, but it does once there is another.
    const int in_use = last_used().number;
    if (profile_files_in(folder(in_use)).empty()) write_profile_in(folder(in_use), {});

    const int number = unused_number();
    const Path draft = with_suffix(folder(number), half_made_suffix);
    try {
        write_profile_in(draft, contents);
        // The note may name a deleted profile, whose number this one is about to take.
        platform::replace_file(shelf() / last_used_note, std::to_string(in_use) + "\n", platform::Durability::PowerCut);
        platform::move_file(draft, folder(number));
    } catch (const UserError&) {
        clear_leftovers();
        throw;
    }
    return numbered(number);
}

ProfileEntry Profiles::make(std::string_view name) {
    return add({.name = checked_profile_name(name, list())});
}

void Profiles::rename(int number, std::string_view name) const {
    std::vector<ProfileEntry> others = list();
    const int renamed = numbered(number).number;
    std::erase_if(others, [renamed](const ProfileEntry& profile) { return profile.number == renamed; });
    write_profile_in(folder(renamed), {.name = checked_profile_name(name, others)});
}

ProfileExport Profiles::export_file(int number, const std::optional<Path>& file) const {
    if (file && is_there_or_linked(*file)) throw UserError(utf8(*file) + ": is already there, and is not replaced");
    ProfileExport result{.file = file.value_or(Path())};
    ProfileContents contents = read_profile_in(folder(number), result.left_out);
    contents.name = numbered(number).name;
    if (!file) platform::make_directory(exports_folder());
    for (int copy = 1; result.file.empty() || is_there_or_linked(result.file); ++copy) {
        const std::string stem = "profile-" + std::to_string(number) + (copy == 1 ? "" : "-" + std::to_string(copy));
        result.file = with_suffix(exports_folder() / stem, profile_extension);
    }
    platform::replace_file(result.file, write_profile_file(contents), platform::Durability::PowerCut);
    return result;
}

ProfileEntry Profiles::import_file(const Path& file, const std::optional<std::string>& name) {
    ProfileContents contents = read_profile_file(file);
    contents.name = name ? checked_profile_name(*name, list()) : free_profile_name(contents.name, list());
    return add(contents);
}

std::string Profiles::remove(int number) {
    if (numbered(number).number == first_profile) {
        platform::make_directory(shelf());
        platform::replace_file(shelf() / first_deleted_mark, "", platform::Durability::PowerCut);
    } else {
        platform::move_file(folder(number), with_suffix(folder(number), deleted_suffix));
    }
    return clear_leftovers();
}

std::string Profiles::clear_leftovers() {
    std::string fault;
    const auto erase = [&fault](const Path& path) {
        std::error_code cause;
        std::filesystem::remove_all(path, cause);
        if (cause) fault = platform::FileError(path, "be deleted", cause).what();
    };
    if (platform::exists(shelf() / first_deleted_mark)) {
        std::ranges::for_each(profile_files_in(root_), erase);
        std::error_code unknown;
        const Path history = history_path_in(root_);
        if (std::filesystem::is_directory(history, unknown) && std::filesystem::is_empty(history, unknown))
            erase(history);
        if (fault.empty()) erase(shelf() / first_deleted_mark);
    }
    for (const Path& path : everything_in(shelf())) {
        const bool is_left_over = path.extension() == half_made_suffix || path.extension() == deleted_suffix;
        if (is_left_over && number_in_name(utf8(path.stem()))) erase(path);
    }
    return fault;
}

}  // namespace jokerjack::storage
