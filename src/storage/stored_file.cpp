#include "jokerjack/storage/stored_file.hpp"

#include "jokerjack/platform/files.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::string_view backup_suffix = ".bak";

}  // namespace

bool StoredFile::exists() const {
    return platform::exists(path_) || platform::exists(with_suffix(path_, backup_suffix));
}

void StoredFile::load(const Reader& read, std::vector<Notice>& notices) {
    std::string first_fault;
    for (const Path& copy : {path_, with_suffix(path_, backup_suffix)}) {
        // A kill between the two renames of a write leaves only the backup, which is no fault.
        if (!platform::exists(copy)) continue;
        try {
            read(platform::read_file(copy, size_limit_), utf8(copy));
            if (!first_fault.empty()) notices.push_back({Notice::Kind::Restored, first_fault});
            return;
        } catch (const NewerFormat& refusal) {
            newer_ = refusal.what();
            notices.push_back({Notice::Kind::Newer, newer_});
            return;
        } catch (const UserError& fault) {
            if (first_fault.empty()) first_fault = fault.what();
            damaged_.push_back(copy);
        }
    }
    if (!first_fault.empty()) notices.push_back({Notice::Kind::Reset, first_fault});
}

void StoredFile::set_damaged_aside() {
    for (; !damaged_.empty(); damaged_.pop_back()) {
        const auto aside = [this](int number) { return with_suffix(path_, ".damaged-" + std::to_string(number)); };
        int number = 1;
        while (platform::exists(aside(number))) ++number;
        if (platform::exists(damaged_.back())) platform::move_file(damaged_.back(), aside(number));
    }
}

void StoredFile::store_both_copies(std::string_view content) {
    store(content);
    platform::replace_file(with_suffix(path_, backup_suffix), content, platform::Durability::PowerCut);
}

void StoredFile::store(std::string_view content) {
    if (!newer_.empty()) throw NewerFormat(newer_);
    if (content.size() > size_limit_) throw UserError(utf8(path_) + ": would grow too large to be read back");
    set_damaged_aside();
    platform::replace_file(path_, content, platform::Durability::PowerCut, with_suffix(path_, backup_suffix));
}

}  // namespace jokerjack::storage
