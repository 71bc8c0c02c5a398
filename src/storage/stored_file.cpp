#include "jokerjack/storage/stored_file.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/platform/files.hpp"

namespace jokerjack::storage {
namespace {

namespace fs = std::filesystem;
using platform::behind_links;
using platform::Durability;
using platform::FileError;

constexpr std::string_view backup_suffix = ".bak";

/// A link counts, wherever it leads.
bool name_is_taken(const Path& path) {
    std::error_code cause;
    const fs::file_status status = fs::symlink_status(path, cause);
    if (!fs::status_known(status)) throw FileError(path, "be read", cause);
    return fs::exists(status);
}

/// Empty if there is no such file. Throws a FileError if there may be one that is out of reach.
std::optional<std::string> read_if_there(const Path& path, std::size_t size_limit) {
    const Path file = behind_links(path);
    if (!name_is_taken(file)) {
        // A link into a folder that is missing is most likely one to a disk that is not mounted.
        if (file == path || platform::exists(file.parent_path() / ".")) return std::nullopt;
        throw FileError(path, "be followed to " + utf8(file),
                        std::make_error_code(std::errc::no_such_file_or_directory));
    }
    // Reading a pipe or a device may never end.
    if (std::error_code ignored; fs::is_other(file, ignored))
        throw FileError(path, "be read as a file", std::make_error_code(std::errc::not_supported));
    return platform::read_file(path, size_limit);
}

}  // namespace

bool StoredFile::exists() const {
    return name_is_taken(path_) || name_is_taken(with_suffix(path_, backup_suffix));
}

Path StoredFile::backup_path() const {
    const Path beside_link = with_suffix(path_, backup_suffix);
    std::error_code ignored;
    return behind_links(fs::is_symlink(beside_link, ignored) ? beside_link
                                                             : with_suffix(behind_links(path_), backup_suffix));
}

std::optional<Notice> StoredFile::load(const Reader& read) {
    damaged_.clear();
    off_limits_.clear();
    std::optional<Notice> notice;
    const auto leave_alone = [&](Notice::Kind kind, const UserError& cause) {
        if (!off_limits_.empty()) return;
        off_limits_ = cause.what();
        notice = {kind, off_limits_, about_};
    };
    // Returns whether the search is over.
    const auto try_copy = [&](const std::function<Path()>& locate) {
        try {
            // A kill between the renames of a write leaves only the backup, which is no fault.
            const std::optional<std::string> bytes = read_if_there(locate(), size_limit_);
            if (!bytes) return false;
            read(*bytes, utf8(locate()));
            if (notice && notice->kind == Notice::Kind::Reset) notice->kind = Notice::Kind::Restored;
            return true;
        } catch (const NewerFormat& refusal) {
            leave_alone(Notice::Kind::Newer, refusal);
            return true;
        } catch (const FileError& refusal) {
            leave_alone(Notice::Kind::Unreadable, refusal);
        } catch (const UserError& damage) {
            if (!notice) notice = {Notice::Kind::Reset, damage.what(), about_};
            const Path copy = behind_links(locate());
            if (std::ranges::count(damaged_, copy) == 0) damaged_.push_back(copy);
        }
        return false;
    };
    // The last is another file only if it dates from before the path became a link.
    if (!try_copy([this] { return path_; }) && !try_copy([this] { return backup_path(); }))
        try_copy([this] { return with_suffix(path_, backup_suffix); });
    if (!off_limits_.empty()) damaged_.clear();
    return notice;
}

void StoredFile::set_damaged_aside() {
    for (; !damaged_.empty(); damaged_.pop_back()) {
        const auto aside = [this](int number) { return with_suffix(path_, ".damaged-" + std::to_string(number)); };
        int number = 1;
        while (name_is_taken(aside(number))) ++number;
        if (name_is_taken(damaged_.back())) platform::move_file(damaged_.back(), aside(number));
    }
}

void StoredFile::prepare_for(std::size_t size) {
    if (!off_limits_.empty()) throw UserError(off_limits_);
    if (size > size_limit_) throw UserError(utf8(path_) + ": would grow too large to be read back");
    set_damaged_aside();
}

void StoredFile::put_in_place(const Path& draft) const {
    const Path file = behind_links(path_);
    if (name_is_taken(file)) platform::move_file(file, backup_path());
    platform::move_file(draft, file);
}

void StoredFile::store(std::string_view content) {
    prepare_for(content.size());
    put_in_place(platform::write_draft(path_, {content}, Durability::PowerCut));
}

void StoredFile::store_both_copies(std::string_view content) {
    store(content);
    platform::replace_file(backup_path(), content, Durability::PowerCut);
}

std::size_t StoredFile::reusable_part(const Path& spare, const Written& written, std::string_view head) const {
    std::error_code cause;
    // A second name for the file may be in someone's backup, which must not change.
    if (!fs::is_regular_file(fs::symlink_status(spare, cause)) || fs::hard_link_count(spare, cause) != 1) return 0;
    if (written.head > 0 && written.size == fs::file_size(spare, cause) &&
        written.time == fs::last_write_time(spare, cause))
        return written.head;
    try {
        const std::string bytes = platform::read_file(spare, size_limit_);
        return static_cast<std::size_t>(std::ranges::mismatch(head, bytes).in1 - head.begin());
    } catch (const UserError&) {
        return 0;
    }
}

void StoredFile::store(const GrowingText& text) {
    // If this write fails, what we knew of the copies is forgotten.
    std::array<Written, 3> known = std::exchange(written_, {});
    for (Written& copy : known) copy.head = std::min(copy.head, text.unchanged);
    prepare_for(text.head.size() + text.tail.size());
    const Path file = behind_links(path_);
    const Path draft = platform::draft_of(path_);
    const Path spare = with_suffix(file, ".spare");

    std::error_code cause;
    const auto update_spare = [&](std::size_t kept) {
        fs::rename(spare, draft, cause);
        if (cause) return false;
        if (!platform::write_after(draft, kept, {text.head.substr(kept), text.tail}, Durability::PowerCut)) return true;
        fs::rename(draft, spare, cause);
        return false;
    };
    const std::size_t kept = reusable_part(spare, known[2], text.head);
    if (kept == 0 || !update_spare(kept)) platform::write_draft(path_, {text.head, text.tail}, Durability::PowerCut);

    const Written now{text.head.size(), fs::file_size(draft, cause), fs::last_write_time(draft, cause)};
    // While the file is missing, its backup is the only good copy. Having no spare only makes the next write longer.
    if (name_is_taken(file) && fs::is_regular_file(backup_path(), cause)) fs::rename(backup_path(), spare, cause);
    put_in_place(draft);
    written_ = {now, known[0], known[1]};
}

}  // namespace jokerjack::storage
