#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/platform/png.hpp"
#include "jokerjack/storage/problems.hpp"
#include "jokerjack/storage/resources.hpp"

// A folder of TOML and PNG files that adds to the game. docs/mods.md describes it.
namespace jokerjack::storage {

namespace mod_limits {
inline constexpr std::size_t mods = 64;
inline constexpr std::size_t files = 1000;  ///< In one mod, with its folders.
inline constexpr int folder_depth = 4;
/// These two are for all mods together, since a run's save holds them all and is written after every move.
inline constexpr std::size_t toml_bytes = std::size_t{512} * 1024;
inline constexpr std::size_t items = 1000;
inline constexpr std::size_t id_length = 40;
inline constexpr std::size_t name_length = 24;
inline constexpr std::size_t description_length = 120;  ///< As shown.
inline constexpr std::size_t pattern_length = 400;      ///< As written, with tags and placeholders.
inline constexpr std::size_t line_length = 60;          ///< Of what a dealer says.
inline constexpr std::size_t title_length = 40;         ///< These three are of a manifest.
inline constexpr std::size_t author_length = 40;
inline constexpr std::size_t version_length = 16;
inline constexpr std::size_t languages = 8;              ///< In one mod.
inline constexpr std::size_t translation_length = 2000;  ///< Of one line of a language.
inline constexpr std::size_t picture_bytes = std::size_t{2} * 1024 * 1024;
inline constexpr std::size_t picture_side = 1024;
}  // namespace mod_limits

enum class ModItem : std::uint8_t { Joker, Boss, Trick, Perk, Deck, Table, Dealer, Favour, Challenge };
constexpr auto names(ModItem /*tag*/) {
    return ids("joker", "boss", "trick", "perk", "deck", "table", "dealer", "favour", "challenge");
}

/// Plain text, and empty where it is not given.
struct Manifest {
    std::string name;
    std::string author;
    std::string version;
};

struct ModLanguage {
    Locale locale = Locale("");
    std::string name;  ///< In the language itself.
    Node file;
};

struct Mod {
    std::string name;  ///< Its folder's.
    Path folder;
    std::size_t toml_bytes = 0;
    EnumMap<ModItem, std::set<std::string>> ids;
    /// Its rules as `read_content` takes them: without words, pictures or tables.
    std::vector<Node> content_files;
    std::string signature;  ///< Of the content files.
    std::vector<TableSpec> tables;
    Catalogs words;
    Catalogs lines;  ///< What its dealers and bosses say, which no save holds.
    /// Paths within the folder, by the name that the window draws, such as "jokers/florist".
    std::map<std::string, std::string, std::less<>> pictures;
    Manifest manifest;
    std::vector<ModLanguage> languages;
    std::vector<CountSystem> counts;

    /// What the player knows it by.
    [[nodiscard]] const std::string& title() const { return manifest.name.empty() ? name : manifest.name; }
};

/// They replace ours for an id that the mod has claimed.
void add_words(const Mod& mod, Language language, text::Catalog& catalog);
/// Whoever has claimed the id of one of our dealers or bosses does not speak their lines either.
void add_lines(const Mod& mod, Language language, text::Catalog& catalog);

/// The name under which the window draws a boss's emblem.
std::string boss_emblem(std::string_view id);

/// At launch no picture is opened. One that is absent or damaged costs only itself: a stand-in takes its place.
enum class Scrutiny : std::uint8_t { Launch, Full };

/// The mod is fit to join `loaded` only if no problem was added.
Mod read_mod(const Path& folder, const Resources& loaded, Scrutiny scrutiny, Problems& problems);
/// Reads a mod's folder, one file of a mod, or a table file, with full scrutiny.
Mod check_path(const Path& path, const Resources& loaded, Problems& problems);

/// Null if the item is the game's own.
const Mod* mod_adding(const Resources& resources, ModItem kind, const std::string& id);

/// The picture that a mod has under this name. One that cannot be read is noted in the log.
std::optional<platform::Bitmap> mod_picture(const Resources& resources, std::string_view name);

}  // namespace jokerjack::storage
