#include "jokerjack/platform/folder.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"
#include "native_path.hpp"

namespace jokerjack::platform {

EntryKind kind_of(const Path& path) {
    using Type = std::filesystem::file_type;
    std::error_code ignored;
    switch (std::filesystem::symlink_status(native(path), ignored).type()) {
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
    const std::filesystem::path real = std::filesystem::canonical(native(path), cause);
    return cause ? path : portable(real);
}

std::string file_name(const Path& path) {
    return portable(native(path).filename()).text;
}

Path parent_of(const Path& path) {
    return native(path).has_parent_path() ? portable(native(path).parent_path()) : Path{"."};
}

std::size_t file_size(const Path& path) {
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(native(path), cause);
    return cause ? 0 : size;
}

std::vector<std::string> names_in(const Path& folder, std::size_t most) {
    std::vector<std::string> names;
    std::error_code cause;
    std::size_t seen = 0;
    for (std::filesystem::directory_iterator entry(native(folder), cause), end; entry != end; entry.increment(cause)) {
        if (++seen > most) {
            throw UserError(folder.text + ": holds more than " + std::to_string(most) + " files and folders");
        }
        std::string name = portable(entry->path().filename()).text;
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    if (cause) throw UserError(folder.text + ": cannot be read: " + cause.message());
    std::ranges::sort(names);
    return names;
}

}  // namespace jokerjack::platform
