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

/// A rulebook is one released set of a run's content, kept for good in `content/<number>`. They count from 1.
int newest_rulebook(const Path& resource_directory);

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

/// The rules and words that ship with the game, and those that mods add. Content and words are read when they are
/// first asked for, from any thread, so that a command pays only for what it uses.
class Resources {
public:
    /// A broken mod is skipped. A named one that is not there at all throws a UserError, as does an unknown rulebook.
    /// With none given it is the newest.
    explicit Resources(Path directory, const ModPlaces& mods = {}, std::optional<int> rulebook = std::nullopt);

    [[nodiscard]] const Path& directory() const { return directory_; }
    [[nodiscard]] int rulebook() const { return rulebook_; }
    /// The same mods under any released rulebook. The result lives as long as this does.
    [[nodiscard]] const Resources& under(int rulebook) const;

    [[nodiscard]] const std::shared_ptr<const Content>& content() const;
    /// The files that `content` is read from, for a save to keep.
    [[nodiscard]] const std::vector<Node>& content_files() const;
    /// Those of them that are not from a mod.
    [[nodiscard]] std::span<const Node> shipped_files() const;
    /// `text/<language>.toml`, with the rulebook's own `words/<language>.toml` over it if there is one.
    [[nodiscard]] const text::Catalog& catalog(Language language) const;
    /// Reads every language.
    [[nodiscard]] const Catalogs& catalogs() const;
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
    struct Cache;

    void load_mod(const Path& folder);
    [[nodiscard]] Path rulebook_folder() const;

    Path directory_;
    ModPlaces mod_places_;
    int rulebook_;
    std::shared_ptr<Cache> cache_;
    std::vector<TableSpec> tables_;
    std::vector<std::shared_ptr<const Mod>> mods_;
    std::vector<SkippedMod> skipped_mods_;
};

}  // namespace jokerjack::storage
