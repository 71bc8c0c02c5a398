#include "jokerjack/storage/mod_stamp.hpp"

#include <filesystem>

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::storage {

std::string mod_files_stamp(const Resources& resources) {
    std::string stamp;
    for (const ModFolder& folder : resources.mod_folders()) {
        if (folder.is_off) continue;
        stamp += utf8(folder.path) + '\n';
        // What cannot be read now is stamped as such, and reading the mod will say why.
        std::error_code failure;
        std::filesystem::recursive_directory_iterator entry(folder.path, failure);
        for (std::size_t seen = 0; entry != end(entry) && seen <= mod_limits::files; entry.increment(failure)) {
            // Editors keep drafts under such names, and a mod is read without them.
            if (utf8(entry->path().filename()).starts_with('.')) {
                entry.disable_recursion_pending();
                continue;
            }
            ++seen;
            if (entry->is_directory(failure)) continue;
            stamp +=
                utf8(entry->path()) + ' ' + std::to_string(entry->file_size(failure)) + ' ' +
                std::to_string(static_cast<std::int64_t>(entry->last_write_time(failure).time_since_epoch().count())) +
                '\n';
        }
    }
    return stamp;
}

}  // namespace jokerjack::storage
