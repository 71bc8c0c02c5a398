#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/core/enums.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/path.hpp"

namespace jokerjack::storage {

/// The file is sound, but a later release wrote it.
class NewerFormat : public UserError {
public:
    using UserError::UserError;
};

/// Something about their files that the player must be told.
struct Notice {
    enum class Kind : std::uint8_t { Restored, Reset, Newer, InUse, Unreadable, Ignored };
    enum class About : std::uint8_t { Save, Settings, History };

    Kind kind{};
    std::string cause;
    About about{};
};

constexpr auto names(Notice::Kind /*tag*/) {
    return ids("restored", "reset", "newer", "in-use", "unreadable", "ignored");
}
constexpr auto names(Notice::About /*tag*/) {
    return ids("save", "settings", "history");
}

/// A file's content, of which the long head changes only at its end from one write to the next.
struct GrowingText {
    std::string_view head;
    std::string_view tail;
    std::size_t unchanged = 0;  ///< How much of the head is as it was in the write before.
};

/// A file that outlives kills and damage. Each write leaves the one before as `.bak`. A damaged copy is moved
/// aside, never deleted; one that cannot be read, or is from a later release, is never touched. If the path is a
/// link, all this happens where it leads.
class StoredFile {
public:
    /// Takes the bytes and the file's name, and throws a UserError if they will not do.
    using Reader = std::function<void(std::string_view, const std::string&)>;

    StoredFile(Path path, std::size_t size_limit, Notice::About about)
        : path_(std::move(path)), size_limit_(size_limit), about_(about) {}

    /// Whether anything bears the name of either copy. Throws a UserError if that cannot be told.
    [[nodiscard]] bool exists() const;
    /// Gives `read` the newest good copy, if there is one. It changes nothing on the disk.
    std::optional<Notice> load(const Reader& read);
    /// Moves away the copies that `load` found damaged.
    void set_damaged_aside();

    /// These throw a UserError if the content could not be kept.
    void store(std::string_view content);
    /// For a file that is written once, and so has no earlier copy to fall back on.
    void store_both_copies(std::string_view content);
    /// Writes only the end of a long file. The copy before the backup is kept as `.spare`, and is brought up to date
    /// to become the next. So the file and its backup are always whole, and are never written in place.
    void store(const GrowingText& text);

private:
    /// What we know of a copy that we wrote, for as long as nobody else changes it.
    struct Written {
        std::size_t head = 0;  ///< How much of it is the same as today's head.
        std::uintmax_t size = 0;
        std::filesystem::file_time_type time;
    };

    [[nodiscard]] Path backup_path() const;
    void prepare_for(std::size_t size);
    [[nodiscard]] std::size_t reusable_part(const Path& spare, const Written& written, std::string_view head) const;
    void put_in_place(const Path& draft) const;

    Path path_;
    std::size_t size_limit_;
    Notice::About about_;
    std::vector<Path> damaged_;
    std::string off_limits_;          ///< Why the file must be left alone, if it must.
    std::array<Written, 3> written_;  ///< The file, its backup and the spare.
};

}  // namespace jokerjack::storage
