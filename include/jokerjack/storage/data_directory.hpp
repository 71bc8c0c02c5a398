#pragma once

#include <optional>
#include <vector>

#include "jokerjack/platform/directory_lock.hpp"
#include "jokerjack/storage/profiles.hpp"
#include "jokerjack/storage/save_writer.hpp"
#include "jokerjack/storage/settings.hpp"
#include "jokerjack/storage/stored_file.hpp"

namespace jokerjack::storage {

/// The folder of the players' files, of which one profile's are open. Whatever cannot be written or read throws a
/// UserError.
class DataDirectory {
public:
    explicit DataDirectory(Path path);

    /// Has `open` take this profile instead of the one last used. Returns whether it had to be made.
    bool choose_profile(std::string_view name);
    /// Takes the folder for this process and reads what is there. It does not throw: what went
    /// wrong is in the notices, or shows at the next write.
    std::vector<Notice> open(Settings& settings, Save& save);
    /// Goes over to another profile, once the folder has been taken. It does not throw either.
    void open_profile(const ProfileEntry& profile, Save& save, std::vector<Notice>& notices);

    [[nodiscard]] const ProfileEntry& profile() const { return profile_; }
    void read_profile_name() { profile_ = profiles_.numbered(profile_.number); }
    [[nodiscard]] const Profiles& profiles() const { return profiles_; }
    /// Takes the folder first, so that no other copy is playing what is changed.
    Profiles& claim_profiles();

    /// Writes only the settings that have changed since they were last read or stored.
    void store(const Settings& settings);
    /// Its run must be the one last stored, played on, unless `begin_run` has been called since.
    void store(const Save& save);
    void begin_run() { writer_ = {}; }
    /// Its number must be one that `has_room_for` accepts.
    void store(const RunRecord& record);
    /// Returns where it went, which is never where another run's export is.
    Path export_replay(const RunRecord& record);
    /// Returns where it went, which is never where anything is.
    Path store_picture(const std::string& stem, std::string_view png);

    [[nodiscard]] const Path& path() const { return path_; }
    /// False if the history holds another run of this number, as it may once a save is copied from elsewhere.
    [[nodiscard]] bool has_room_for(const RunRecord& record) const;
    /// False if it cannot be told.
    [[nodiscard]] bool has_record(int number) const;
    /// Adds a notice if the second copy had to stand in.
    [[nodiscard]] RunRecord record(int number, std::vector<Notice>& notices) const;

private:
    void claim();
    [[nodiscard]] Path profile_folder() const { return profiles_.folder(profile_.number); }
    [[nodiscard]] Path record_path(int number) const;
    [[nodiscard]] StoredFile record_file(int number) const;

    Path path_;
    platform::DirectoryLock lock_;
    Profiles profiles_;
    ProfileEntry profile_;
    std::optional<ProfileEntry> chosen_;
    StoredFile settings_file_;
    Settings settings_;  ///< As last read or stored.
    StoredFile save_file_;
    SaveWriter writer_;
    bool opened_ = false;
};

}  // namespace jokerjack::storage
