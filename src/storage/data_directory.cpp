#include "jokerjack/storage/data_directory.hpp"

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/settings_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "profile_folder.hpp"

namespace jokerjack::storage {
namespace {

class InUse : public UserError {
public:
    using UserError::UserError;
};

struct LoadedRecord {
    std::optional<RunRecord> record;
    std::optional<Notice> fault;
};

LoadedRecord load_record(StoredFile& file) {
    LoadedRecord loaded;
    loaded.fault =
        file.load([&](auto bytes, const auto& name) { loaded.record = read_run_record(parse_json(bytes, name)); });
    return loaded;
}

/// A run that is won and played on is the only one to be filed twice.
bool was_played_on(const RunRecord& earlier, const RunRecord& later) {
    return earlier.ending == Ending::Won && earlier.date == later.date && leads_to(earlier.replay, later.replay);
}

bool may_be_replaced(const Path& exported, const Replay& by) {
    try {
        return !platform::exists(exported) || leads_to(read_replay_file(exported), by);
    } catch (const UserError&) {
        return false;
    }
}

}  // namespace

DataDirectory::DataDirectory(Path path)
    : path_(std::move(path)),
      profiles_(path_),
      profile_(profiles_.last_used()),
      settings_file_(path_ / "settings.toml", toml_size_limit, Notice::About::Settings),
      save_file_(save_path_in(profile_folder()), json_size_limit, Notice::About::Save) {}

void DataDirectory::claim() {
    platform::make_directory(path_);
    // A save that was out of reach when we opened, on a disk since mounted, is not ours to replace.
    if (opened_ && !lock_.held() && (save_file_.exists() || settings_file_.exists())) {
        throw UserError(utf8(path_) + ": holds a save that this copy has not read; start the game again");
    }
    if (lock_.held()) return;
    if (!lock_.acquire(path_)) throw InUse(utf8(path_) + ": is in use by another copy of Jokerjack");
    profiles_.clear_leftovers();
}

Profiles& DataDirectory::claim_profiles() {
    claim();
    return profiles_;
}

bool DataDirectory::choose_profile(std::string_view name) {
    const std::string wanted = checked_profile_name(name);
    claim();
    const std::vector<ProfileEntry> all = profiles_.list();
    const ProfileEntry* known = find_profile(all, wanted);
    chosen_ = known != nullptr ? *known : profiles_.make(wanted);
    return known == nullptr;
}

void DataDirectory::open_profile(const ProfileEntry& profile, Save& save, std::vector<Notice>& notices) {
    profile_ = profile;
    save_file_ = {save_path_in(profile_folder()), json_size_limit, Notice::About::Save};
    writer_ = {};
    const auto take_save = [&](std::string_view bytes, const std::string& name) {
        save = read_save(bytes, name);
        writer_ = SaveWriter(save, bytes);
    };
    if (const auto notice = save_file_.load(take_save)) notices.push_back(*notice);
    try {
        save_file_.set_damaged_aside();
        profiles_.note_used(profile_.number);
    } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): on such a disk, the first write will warn.
    }
}

std::vector<Notice> DataDirectory::open(Settings& settings, Save& save) {
    std::vector<Notice> notices;
    std::vector<std::string> ignored;
    const auto take_settings = [&](std::string_view bytes, const std::string& name) {
        const SettingsFile file(bytes, name);
        settings = settings_ = file.settings();
        ignored = file.faults();
    };
    try {
        claim();
        if (const auto notice = settings_file_.load(take_settings)) notices.push_back(*notice);
        if (!ignored.empty())
            notices.push_back({Notice::Kind::Ignored, text::join(ignored, "\n"), Notice::About::Settings});
        open_profile(chosen_ ? *chosen_ : profiles_.last_used(), save, notices);
        settings_file_.set_damaged_aside();
    } catch (const InUse& other_copy) {
        notices.push_back({Notice::Kind::InUse, other_copy.what()});
    } catch (const UserError& refusal) {
        // Where no folder can be made or written, nothing is hidden from us, and the first write will warn.
        std::error_code unknown;
        if (!lock_.held() && std::filesystem::is_directory(path_, unknown))
            notices.push_back({Notice::Kind::Unreadable, refusal.what()});
    }
    opened_ = true;
    return notices;
}

void DataDirectory::store(const Settings& settings) {
    claim();
    // The file is read again, since the player may have edited it meanwhile.
    SettingsFile file;
    settings_file_.load([&](auto bytes, const auto& name) { file = SettingsFile(bytes, name); });
    settings_file_.store(file.changed(settings_, settings));
    settings_ = settings;
}

void DataDirectory::store(const Save& save) {
    claim();
    if (profile_.number != first_profile) platform::make_directory(profile_folder());
    save_file_.store(writer_.write(save));
}

bool DataDirectory::has_room_for(const RunRecord& record) const {
    StoredFile file = record_file(record.number);
    if (!file.exists()) return true;
    const std::optional<RunRecord> filed = load_record(file).record;
    return filed && (*filed == record || was_played_on(*filed, record) || was_played_on(record, *filed));
}

void DataDirectory::store(const RunRecord& record) {
    claim();
    platform::make_directory(history_path_in(profile_folder()));
    StoredFile file = record_file(record.number);
    const LoadedRecord filed = load_record(file);
    const bool is_filed = filed.record && filed.record->replay.moves.size() >= record.replay.moves.size();
    // Both copies are written even then, in case a kill came between the two.
    if (!is_filed || !filed.fault) file.store_both_copies(to_json(is_filed ? *filed.record : record).text());
}

Path DataDirectory::export_replay(const RunRecord& record) {
    claim();
    platform::make_directory(path_ / "exports");
    for (int copy = 1;; ++copy) {
        const std::string name = "run-" + std::to_string(record.number) + (copy == 1 ? "" : "-" + std::to_string(copy));
        Path file = path_ / "exports" / (name + ".jokerjack");
        if (!may_be_replaced(file, record.replay)) continue;
        platform::replace_file(file, to_json(record.replay).text() + "\n", platform::Durability::PowerCut);
        return file;
    }
}

Path DataDirectory::store_picture(const std::string& stem, std::string_view png) {
    claim();
    platform::make_directory(path_ / "pictures");
    for (int copy = 1;; ++copy) {
        Path file = path_ / "pictures" / (stem + (copy == 1 ? "" : "-" + std::to_string(copy)) + ".png");
        std::error_code unknown;
        if (platform::exists(file) || std::filesystem::is_symlink(file, unknown)) continue;
        platform::replace_file(file, png, platform::Durability::PowerCut);
        return file;
    }
}

Path DataDirectory::record_path(int number) const {
    return record_path_in(profile_folder(), number);
}

StoredFile DataDirectory::record_file(int number) const {
    return {record_path(number), json_size_limit, Notice::About::History};
}

bool DataDirectory::has_record(int number) const {
    try {
        return record_file(number).exists();
    } catch (const UserError&) {
        return false;
    }
}

RunRecord DataDirectory::record(int number, std::vector<Notice>& notices) const {
    StoredFile file = record_file(number);
    const auto [found, fault] = load_record(file);
    if (!found) throw UserError(fault ? fault->cause : utf8(record_path(number)) + ": cannot be read: it is missing");
    if (!fault) return *found;
    if (std::ranges::count(notices, fault->cause, &Notice::cause) == 0) notices.push_back(*fault);
    try {
        if (lock_.held()) file.store_both_copies(to_json(*found).text());
    } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): the good copy serves until the other can be written.
    }
    return *found;
}

}  // namespace jokerjack::storage
