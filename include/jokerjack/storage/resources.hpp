#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/run/content.hpp"
#include "jokerjack/storage/language.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/catalog.hpp"

namespace jokerjack::storage {

using Catalogs = EnumMap<Language, text::Catalog>;

inline constexpr auto classic_table_ids = ids("thirty", "duel", "casino");
/// Casino under the usual rules of real tables. A mod's table may have one of these ids, and then comes first.
inline constexpr auto preset_ids = ids("strip", "downtown", "atlantic-city", "europe", "six-five");

/// A rulebook is one released set of a run's content, kept for good in `content/<number>`. They count from 1.
int newest_rulebook(const Path& resource_directory);

struct Mod;

/// Of their folders.
using ModNames = std::set<std::string>;

/// Where to look for mods.
struct ModPlaces {
    std::vector<std::string> named;             ///< By --mod.
    std::optional<std::string> data_directory;  ///< Each folder in its `mods` is one.
    std::optional<ModNames> off;                ///< Of those. By default, what its settings say.
    bool named_may_be_gone = false;             ///< Then one that is gone is only skipped.
};

/// One that was found, whether or not it is loaded.
struct ModFolder {
    std::string name;
    Path path;
    bool is_named = false;  ///< By --mod, which comes before the settings.
    bool is_off = false;
};

struct SkippedMod {
    std::string name;
    std::string cause;
    Path folder;  ///< Empty if it is none of the `mod_folders`.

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
    /// With the mods as they are on the disk now. No fault of a mod makes it throw.
    [[nodiscard]] Resources reloaded(const ModNames& off) const;

    [[nodiscard]] const std::shared_ptr<const Content>& content() const;
    /// The files that `content` is read from, for a save to keep.
    [[nodiscard]] const std::vector<Node>& content_files() const;
    /// Those of them that are not from a mod.
    [[nodiscard]] std::span<const Node> shipped_files() const;
    /// `text/<language>.toml`, with the rulebook's own `words/<language>.toml` over it if there is one.
    [[nodiscard]] const text::Catalog& catalog(Language language) const;
    /// English stands in for a line that the language lacks, and for a language that is none of `locales`.
    [[nodiscard]] const text::Catalog& catalog(const Locale& locale) const;
    /// Those of the files in `text` and of the mods, in order.
    [[nodiscard]] const std::vector<Locale>& locales() const;
    /// Reads every `Language`.
    [[nodiscard]] const Catalogs& catalogs() const;
    /// One of ours or a mod's by its id, or else the player's file at this path.
    [[nodiscard]] TableSpec table(std::string_view id_or_path) const;
    /// The id must be one of `preset_ids`.
    [[nodiscard]] TableSpec preset(std::string_view id) const;
    /// Ours but for the presets, and then those of mods.
    [[nodiscard]] const std::vector<TableSpec>& tables() const { return tables_; }
    /// What the options that a table of this file leaves out are taken from.
    [[nodiscard]] TableRules table_defaults(const Node& file) const;

    /// In the order in which they were loaded.
    [[nodiscard]] const std::vector<std::shared_ptr<const Mod>>& mods() const { return mods_; }
    [[nodiscard]] const std::vector<SkippedMod>& skipped_mods() const { return skipped_mods_; }
    [[nodiscard]] const std::vector<ModFolder>& mod_folders() const { return mod_folders_; }
    /// Empty without a data directory.
    [[nodiscard]] Path installed_mods_folder() const;
    [[nodiscard]] const ModNames& mods_off() const { return *mod_places_.off; }

private:
    struct Cache;

    void load_mod(const Path& folder);
    [[nodiscard]] Path rulebook_folder() const;
    [[nodiscard]] text::Catalog translation(const Locale& locale) const;

    Path directory_;
    ModPlaces mod_places_;
    int rulebook_;
    std::shared_ptr<Cache> cache_;
    std::vector<TableSpec> tables_;
    std::vector<std::shared_ptr<const Mod>> mods_;
    std::vector<SkippedMod> skipped_mods_;
    std::vector<ModFolder> mod_folders_;
};

}  // namespace jokerjack::storage
