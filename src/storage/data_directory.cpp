#include "jokerjack/storage/data_directory.hpp"

#include "jokerjack/platform/files.hpp"

namespace jokerjack::storage {
namespace {

class InUse : public UserError {
public:
    using UserError::UserError;
};

}  // namespace

DataDirectory::DataDirectory(Path path)
    : path_(std::move(path)),
      settings_(path_ / "settings.toml", toml_size_limit),
      save_(path_ / "save.json", json_size_limit) {}

void DataDirectory::claim() {
    platform::make_directory(path_);
    // A save that was out of reach when we opened, on a disk since mounted, is not ours to replace.
    if (opened_ && !lock_.held() && (save_.exists() || settings_.exists())) {
        throw UserError(utf8(path_) + ": holds a save that this copy has not read; start the game again");
    }
    if (!lock_.acquire(path_)) throw InUse(utf8(path_) + ": is in use by another copy of Jokerjack");
}

std::vector<Notice> DataDirectory::open(Settings& settings, Save& save) {
    std::vector<Notice> notices;
    try {
        claim();
        settings_.load([&](auto bytes, const auto& name) { settings = read_settings(bytes, name); }, notices);
        save_.load([&](auto bytes, const auto& name) { save = read_save(bytes, name); }, notices);
        settings_.set_damaged_aside();
        save_.set_damaged_aside();
    } catch (const InUse& other_copy) {
        notices.push_back({Notice::Kind::InUse, other_copy.what()});
    } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): the first write fails alike, and warns.
    }
    opened_ = true;
    return notices;
}

void DataDirectory::store(const Settings& settings) {
    claim();
    settings_.store(write_settings(settings));
}

void DataDirectory::store(const Save& save) {
    claim();
    save_.store(write_save(save));
}

void DataDirectory::store(const RunRecord& record) {
    claim();
    platform::make_directory(path_ / "history");
    StoredFile(record_path(record.number), json_size_limit).store_both_copies(to_json(record).text());
}

Path DataDirectory::export_replay(const RunRecord& record) {
    claim();
    platform::make_directory(path_ / "exports");
    Path file = path_ / "exports" / ("run-" + std::to_string(record.number) + ".jokerjack");
    platform::replace_file(file, to_json(record.replay).text() + "\n", platform::Durability::PowerCut);
    return file;
}

Path DataDirectory::record_path(int number) const {
    return path_ / "history" / ("run-" + std::to_string(number) + ".json");
}

bool DataDirectory::has_record(int number) const {
    return StoredFile(record_path(number), json_size_limit).exists();
}

RunRecord DataDirectory::record(int number, std::vector<Notice>& notices) const {
    std::optional<RunRecord> found;
    std::vector<Notice> faults;
    StoredFile file(record_path(number), json_size_limit);
    file.load([&](auto bytes, const auto& name) { found = read_run_record(parse_json(bytes, name)); }, faults);
    if (!found)
        throw UserError(faults.empty() ? utf8(record_path(number)) + ": cannot be read: it is missing"
                                       : faults[0].cause);
    notices.insert(notices.end(), faults.begin(), faults.end());
    try {
        if (!faults.empty() && lock_.held()) file.store_both_copies(to_json(*found).text());
    } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): the good copy serves until the disk can be written.
    }
    return *found;
}

}  // namespace jokerjack::storage
