#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "jokerjack/domain/run/content.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/catalog.hpp"

namespace jokerjack::storage {

enum class Language : std::uint8_t { English, Korean };
constexpr auto names(Language /*tag*/) {
    return ids("en", "ko");
}

using Catalogs = EnumMap<Language, text::Catalog>;

inline constexpr auto classic_table_ids = ids("thirty", "duel", "casino");

/// The rules and words that ship with the game.
class Resources {
public:
    explicit Resources(Path directory);

    [[nodiscard]] const Path& directory() const { return directory_; }
    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    /// The files that `content` was read from, for a save to keep.
    [[nodiscard]] const std::vector<Node>& content_files() const { return content_files_; }
    [[nodiscard]] const Catalogs& catalogs() const { return catalogs_; }
    /// One of ours by its id, or else the player's file at this path.
    [[nodiscard]] TableSpec table(std::string_view id_or_path) const;

private:
    Path directory_;
    std::shared_ptr<const Content> content_;
    std::vector<Node> content_files_;
    Catalogs catalogs_;
    std::vector<TableSpec> tables_;
};

}  // namespace jokerjack::storage
