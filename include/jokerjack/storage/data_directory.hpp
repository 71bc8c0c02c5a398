#pragma once

#include <vector>

#include "jokerjack/platform/directory_lock.hpp"
#include "jokerjack/storage/save.hpp"
#include "jokerjack/storage/settings.hpp"
#include "jokerjack/storage/stored_file.hpp"

namespace jokerjack::storage {

/// The folder of a player's files. Whatever cannot be written or read throws a UserError.
class DataDirectory {
public:
    explicit DataDirectory(Path path);

    /// Takes the folder for this process and reads what is there. It does not throw: what went
    /// wrong is in the notices, or shows at the next write.
    std::vector<Notice> open(Settings& settings, Save& save);

    void store(const Settings& settings);
    void store(const Save& save);
    void store(const RunRecord& record);
    /// Returns where it went.
    Path export_replay(const RunRecord& record);

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool has_record(int number) const;
    /// Adds a notice if the second copy had to stand in.
    [[nodiscard]] RunRecord record(int number, std::vector<Notice>& notices) const;

private:
    void claim();
    [[nodiscard]] Path record_path(int number) const;

    Path path_;
    platform::DirectoryLock lock_;
    StoredFile settings_;
    StoredFile save_;
    bool opened_ = false;
};

}  // namespace jokerjack::storage
