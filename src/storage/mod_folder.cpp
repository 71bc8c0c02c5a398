#include "mod_folder.hpp"

#include <algorithm>

#include "jokerjack/platform/folder.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

using platform::EntryKind;

bool is_toml(std::string_view name) {
    return text::normalise(name).ends_with(".toml");
}

void add_installed(const Path& mods, std::vector<Path>& folders, std::vector<SkippedMod>& skipped) {
    if (platform::kind_of(platform::resolved(mods)) != EntryKind::Folder) return;
    for (const std::string& name : platform::names_in(mods, mod_limits::files)) {
        const EntryKind kind = platform::kind_of(mods / name);
        const auto skip = [&](std::string cause) {
            if (skipped.size() == mod_limits::mods) return;
            skipped.push_back({text::one_line(name), Problem{utf8(mods / name), 0, std::move(cause)}.message()});
        };
        // Archives made on a Mac bring this folder along.
        if (kind == EntryKind::Folder && name != "__MACOSX") folders.push_back(mods / name);
        if (kind == EntryKind::Link) skip("is a link; copy the folder here, or name it with --mod");
        if (kind == EntryKind::File && is_toml(name)) skip("needs a folder of its own");
        if (kind == EntryKind::File && text::normalise(name).ends_with(".zip")) skip("must be unpacked");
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
        for (const std::string& name : platform::names_in(folder, mod_limits::files)) {
            if (++entries > mod_limits::files) {
                throw UserError("holds more than " + std::to_string(mod_limits::files) + " files and folders");
            }
            const Path path = folder / name;
            const EntryKind kind = platform::kind_of(path);
            if (kind == EntryKind::Folder) enter(path, depth + 1);
            if (kind == EntryKind::File && is_toml(name)) toml_files.push_back(path);
            if (kind == EntryKind::Link) problems.add({utf8(path), 0, "is a link, which a mod may not hold"});
            if (kind == EntryKind::Special) problems.add({utf8(path), 0, "is not an ordinary file"});
        }
    }
};

}  // namespace

std::string mod_name(const Path& folder) {
    return text::one_line(platform::file_name(platform::resolved(folder)));
}

std::vector<Path> find_mods(const ModPlaces& places, std::vector<SkippedMod>& skipped) {
    std::vector<Path> found;
    for (const std::string& typed : places.named) {
        if (platform::kind_of(platform::resolved({typed})) != EntryKind::Folder) {
            throw UserError("--mod '" + text::one_line(typed) + "' is not a folder");
        }
        found.push_back({typed});
    }
    try {
        if (!places.data_directory.value_or("").empty())
            add_installed(path_of(*places.data_directory) / "mods", found, skipped);
    } catch (const UserError& unreadable) {
        skipped.push_back({"mods", unreadable.what()});
    }

    std::map<std::pair<std::string, std::string>, Path> by_name;
    for (const Path& folder : found) by_name.try_emplace({mod_name(folder), utf8(platform::resolved(folder))}, folder);
    std::vector<Path> folders;
    for (const auto& [name_and_place, folder] : by_name) {
        if (folders.size() == mod_limits::mods) {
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
        path = path / part;
        if (platform::kind_of(path) == EntryKind::Link) throw UserError("leads through a link");
    }
    const EntryKind kind = platform::kind_of(path);
    if (kind != EntryKind::File && kind != EntryKind::Missing) throw UserError("is not an ordinary file");
    return path;
}

}  // namespace jokerjack::storage
