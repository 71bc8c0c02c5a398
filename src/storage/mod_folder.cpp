#include "mod_folder.hpp"

#include <algorithm>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/settings_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

using FileType = std::filesystem::file_type;

std::string too_many_files() {
    return "holds more than " + std::to_string(mod_limits::files) + " files and folders";
}

bool is_toml(std::string_view name) {
    return text::normalise(name).ends_with(".toml");
}

void add_installed(const Path& mods, std::vector<Path>& folders, std::vector<SkippedMod>& skipped) {
    if (kind_of(resolved(mods)) != FileType::directory) return;
    for (const std::string& name : names_in(mods)) {
        const FileType kind = kind_of(mods / path_of(name));
        const auto skip = [&](std::string cause) {
            if (skipped.size() == mod_limits::mods) return;
            skipped.push_back(
                {text::one_line(name), Problem{utf8(mods / path_of(name)), 0, std::move(cause)}.message()});
        };
        // Archives made on a Mac bring this folder along.
        if (kind == FileType::directory && name != "__MACOSX") folders.push_back(mods / path_of(name));
        if (kind == FileType::symlink) skip("is a link; copy the folder here, or name it with --mod");
        if (kind == FileType::regular && is_toml(name)) skip("needs a folder of its own");
        if (kind == FileType::regular && text::normalise(name).ends_with(".zip")) skip("must be unpacked");
    }
}

struct FolderWalk {
    Problems& problems;
    std::vector<Path> toml_files;
    std::size_t entries = 0;

    void enter(const Path& folder, int depth) {
        if (depth > mod_limits::folder_depth) {
            return problems.add(
                {utf8(folder), 0, "is more than " + std::to_string(mod_limits::folder_depth) + " folders deep"});
        }
        for (const std::string& name : names_in(folder)) {
            if (++entries > mod_limits::files) throw UserError(too_many_files());
            const Path path = folder / path_of(name);
            const FileType kind = kind_of(path);
            if (kind == FileType::directory) {
                enter(path, depth + 1);
            } else if (kind == FileType::symlink) {
                problems.add({utf8(path), 0, "is a link, which a mod may not hold"});
            } else if (kind != FileType::regular) {
                problems.add({utf8(path), 0, "is not an ordinary file"});
            } else if (is_toml(name)) {
                toml_files.push_back(path);
            }
        }
    }
};

}  // namespace

FileType kind_of(const Path& path) {
    std::error_code unreachable;
    const FileType kind = std::filesystem::symlink_status(path, unreachable).type();
    return unreachable ? FileType::not_found : kind;
}

Path resolved(const Path& path) {
    std::error_code failure;
    const Path real = std::filesystem::canonical(path, failure);
    return failure ? path : real;
}

std::vector<std::string> names_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    std::size_t seen = 0;
    for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure)) {
        if (++seen > mod_limits::files) throw UserError(utf8(folder) + ": " + too_many_files());
        std::string name = utf8(entry->path().filename());
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    if (failure) throw UserError(utf8(folder) + ": cannot be read: " + failure.message());
    std::ranges::sort(names);
    return names;
}

std::string mod_name(const Path& folder) {
    return text::one_line(utf8(resolved(folder).filename()));
}

ModNames mods_off_in(const ModPlaces& places) {
    if (places.data_directory.value_or("").empty()) return {};
    const Path data = path_of(*places.data_directory);
    try {
        if (!platform::exists(data / "mods")) return {};
        return SettingsFile(platform::read_file(data / "settings.toml", toml_size_limit), "").settings().mods_off;
    } catch (const UserError&) {
        return {};
    }
}

std::vector<ModFolder> find_mods(const ModPlaces& places, std::vector<SkippedMod>& skipped) {
    std::vector<Path> found;
    for (const std::string& typed : places.named) {
        if (!places.named_may_be_gone && kind_of(resolved(path_of(typed))) != FileType::directory) {
            throw UserError("--mod '" + text::one_line(typed) + "' is not a folder");
        }
        found.push_back(path_of(typed));
    }
    try {
        if (!places.data_directory.value_or("").empty())
            add_installed(path_of(*places.data_directory) / "mods", found, skipped);
    } catch (const UserError& unreadable) {
        skipped.push_back({"mods", unreadable.what()});
    }

    std::map<std::pair<std::string, std::string>, ModFolder> by_name;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const std::string name = mod_name(found[i]);
        const bool is_named = i < places.named.size();
        const bool is_off = !is_named && places.off && places.off->contains(name);
        by_name.try_emplace({name, utf8(resolved(found[i]))}, ModFolder{name, found[i], is_named, is_off});
    }
    std::vector<ModFolder> folders;
    std::size_t on = 0;
    for (const auto& [name_and_place, folder] : by_name) {
        if (!folder.is_off && ++on > mod_limits::mods) {
            skipped.push_back({name_and_place.first, "there are more than " + std::to_string(mod_limits::mods) +
                                                         " mods, so neither it nor any after it is read"});
            break;
        }
        folders.push_back(folder);
    }
    return folders;
}

std::vector<Path> toml_files_of(const Path& folder, Problems& problems) {
    const Path tidy = folder.has_filename() ? folder : folder.parent_path();
    FolderWalk walk{problems};
    const bool sound = problems.attempt(tidy, [&] { walk.enter(tidy, 0); });
    if (sound && walk.toml_files.empty()) problems.add({utf8(tidy), 0, "holds no TOML file"});
    return walk.toml_files;
}

Path path_within(const Path& folder, std::string_view relative) {
    const std::vector<std::string> parts = text::split(relative, U"/\\");
    const bool is_rooted = relative.find_first_of("/\\") == 0 || relative.find(':') != std::string_view::npos;
    if (parts.empty() || is_rooted || std::ranges::count(parts, "..") > 0 || text::one_line(relative) != relative) {
        throw UserError("is not a path inside the mod's folder");
    }
    Path path = folder;
    for (const std::string& part : parts) {
        path = path / path_of(part);
        if (kind_of(path) == FileType::symlink) throw UserError("leads through a link");
    }
    const FileType kind = kind_of(path);
    if (kind != FileType::regular && kind != FileType::not_found) throw UserError("is not an ordinary file");
    return path;
}

}  // namespace jokerjack::storage
