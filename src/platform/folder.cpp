#include "jokerjack/platform/folder.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::platform {

EntryKind kind_of(const Path& path) {
    using Type = std::filesystem::file_type;
    std::error_code ignored;
    switch (std::filesystem::symlink_status(path, ignored).type()) {
        case Type::none:
        case Type::not_found: return EntryKind::Missing;
        case Type::regular: return EntryKind::File;
        case Type::directory: return EntryKind::Folder;
        case Type::symlink: return EntryKind::Link;
        default: return EntryKind::Special;
    }
}

Path resolved(const Path& path) {
    std::error_code cause;
    const std::filesystem::path real = std::filesystem::canonical(path, cause);
    return cause ? path : real;
}

std::string file_name(const Path& path) {
    return utf8(path.filename());
}

Path parent_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : Path{"."};
}

std::size_t file_size(const Path& path) {
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(path, cause);
    return cause ? 0 : size;
}

std::vector<std::string> names_in(const Path& folder, std::size_t most) {
    std::vector<std::string> names;
    std::error_code cause;
    std::size_t seen = 0;
    for (std::filesystem::directory_iterator entry(folder, cause), end; entry != end; entry.increment(cause)) {
        if (++seen > most) {
            throw UserError(utf8(folder) + ": holds more than " + std::to_string(most) + " files and folders");
        }
        std::string name = utf8(entry->path().filename());
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    if (cause) throw UserError(utf8(folder) + ": cannot be read: " + cause.message());
    std::ranges::sort(names);
    return names;
}

}  // namespace jokerjack::platform
