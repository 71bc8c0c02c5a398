#pragma once

#include <functional>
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
    enum class Kind : std::uint8_t { Restored, Reset, Newer, InUse };

    Kind kind{};
    std::string cause;
};

constexpr auto names(Notice::Kind /*tag*/) {
    return ids("restored", "reset", "newer", "in-use");
}

/// A file that outlives kills and damage. Each write leaves the one before as `.bak`; a copy that
/// cannot be read is moved aside, never deleted; and one from a later release is never touched.
class StoredFile {
public:
    /// Takes the bytes and the file's name, and throws a UserError if they will not do.
    using Reader = std::function<void(std::string_view, const std::string&)>;

    StoredFile(Path path, std::size_t size_limit) : path_(std::move(path)), size_limit_(size_limit) {}

    /// Whether either copy is on the disk.
    [[nodiscard]] bool exists() const;
    /// Gives `read` the newest good copy, if there is one. It changes nothing on the disk.
    void load(const Reader& read, std::vector<Notice>& notices);
    /// Moves away the copies that `load` found damaged.
    void set_damaged_aside();
    /// Throws a UserError if the content could not be kept.
    void store(std::string_view content);
    /// For a file that is written once, and so has no earlier copy to fall back on.
    void store_both_copies(std::string_view content);

private:
    Path path_;
    std::size_t size_limit_;
    std::vector<Path> damaged_;
    std::string newer_;  ///< Why the file must be left alone, if it must.
};

}  // namespace jokerjack::storage
