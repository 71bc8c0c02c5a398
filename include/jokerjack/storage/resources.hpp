#pragma once

#include <memory>
#include <optional>
#include <string>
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

struct Mod;

/// Where to look for mods.
struct ModPlaces {
    std::vector<std::string> named;             ///< By --mod.
    std::optional<std::string> data_directory;  ///< Each folder in its `mods` is one.
};

struct SkippedMod {
    std::string name;
    std::string cause;

    /// For standard error and the log.
    [[nodiscard]] std::string message() const;
};

/// The rules and words that ship with the game, and those that mods add.
class Resources {
public:
    /// A broken mod is skipped. Only a named one that is not there at all throws a UserError.
    explicit Resources(Path directory, const ModPlaces& mods = {});

    [[nodiscard]] const Path& directory() const { return directory_; }
    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    /// The files that `content` was read from, for a save to keep.
    [[nodiscard]] const std::vector<Node>& content_files() const { return content_files_; }
    /// Those of them that are not from a mod.
    [[nodiscard]] std::span<const Node> shipped_files() const;
    [[nodiscard]] const Catalogs& catalogs() const { return catalogs_; }
    /// One of ours or a mod's by its id, or else the player's file at this path.
    [[nodiscard]] TableSpec table(std::string_view id_or_path) const;
    /// Ours, and then those of mods.
    [[nodiscard]] const std::vector<TableSpec>& tables() const { return tables_; }
    /// What the options that a table of this file leaves out are taken from.
    [[nodiscard]] TableRules table_defaults(const Node& file) const;

    /// In the order in which they were loaded.
    [[nodiscard]] const std::vector<std::shared_ptr<const Mod>>& mods() const { return mods_; }
    [[nodiscard]] const std::vector<SkippedMod>& skipped_mods() const { return skipped_mods_; }

private:
    void load_mod(const Path& folder);

    Path directory_;
    std::shared_ptr<const Content> content_;
    std::vector<Node> content_files_;
    Catalogs catalogs_;
    std::vector<TableSpec> tables_;
    std::vector<std::shared_ptr<const Mod>> mods_;
    std::vector<SkippedMod> skipped_mods_;
};

}  // namespace jokerjack::storage
