#include "jokerjack/storage/resources.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/text/unicode.hpp"
#include "language_file.hpp"
#include "mod_folder.hpp"

namespace jokerjack::storage {
namespace {

constexpr auto built_in_table_ids = ids("run", "thirty", "duel", "casino");

std::span<const std::string_view> content_file_names(int rulebook) {
    static constexpr auto first = ids("run", "jokers", "bosses", "tricks", "perks", "decks");
    static constexpr auto later =
        ids("run", "jokers", "bosses", "tricks", "perks", "decks", "stakes", "dealers", "favours", "challenges");
    if (rulebook == 1) return first;
    return later;
}

void add_text_of(const Mod& mod, Language language, text::Catalog& catalog) {
    add_words(mod, language, catalog);
    add_lines(mod, language, catalog);
}

Path toml_in(const Path& folder, std::string_view name) {
    return with_suffix(folder / name, ".toml");
}

}  // namespace

/// Each part is empty until it is first asked for, and never changes once the mods are loaded.
struct Resources::Cache {
    std::recursive_mutex mutex;
    std::vector<Node> content_files;
    std::shared_ptr<const Content> content;
    Catalogs catalogs;
    SmallSet<Language> languages_read;
    std::vector<Locale> locales;
    std::map<Locale, text::Catalog> translations;
    std::map<int, Resources> other_rulebooks;
};

std::string SkippedMod::message() const {
    return "the mod " + text::quote(name) + " is skipped: " + cause;
}

int newest_rulebook(const Path& resource_directory) {
    int newest = 1;
    while (platform::exists(resource_directory / "content" / std::to_string(newest + 1))) ++newest;
    return newest;
}

Resources::Resources(Path directory, const ModPlaces& mods, std::optional<int> rulebook)
    : directory_(std::move(directory)),
      mod_places_(mods),
      rulebook_(rulebook.value_or(newest_rulebook(directory_))),
      cache_(std::make_shared<Cache>()) {
    if (const int newest = newest_rulebook(directory_); rulebook_ < 1 || rulebook_ > newest) {
        throw UserError("there is no rulebook " + std::to_string(rulebook_) + "; the newest is " +
                        std::to_string(newest));
    }
    for (const std::string_view id : built_in_table_ids) {
        tables_.push_back(read_table(read_preparsed(toml_in(directory_ / "tables", id)), std::string(id), {}));
    }
    if (!mod_places_.off) mod_places_.off = mods_off_in(mod_places_);
    mod_folders_ = find_mods(mod_places_, skipped_mods_);
    for (const ModFolder& folder : mod_folders_) {
        if (!folder.is_off) load_mod(folder.path);
    }
}

Resources Resources::reloaded(const ModNames& off) const {
    ModPlaces places = mod_places_;
    places.off = off;
    places.named_may_be_gone = true;
    return Resources(directory_, places, rulebook_);
}

void Resources::load_mod(const Path& folder) {
    Problems problems(1);
    const auto mod = std::make_shared<const Mod>(read_mod(folder, *this, Scrutiny::Launch, problems));
    if (problems.faults() > 0) return skipped_mods_.push_back({mod->name, problems.sorted().front().message(), folder});

    tables_.insert(tables_.end(), mod->tables.begin(), mod->tables.end());
    for (const Language language : all<Language>()) {
        if (cache_->languages_read.contains(language)) add_text_of(*mod, language, cache_->catalogs[language]);
    }
    std::vector<Node>& files = cache_->content_files;
    if (!files.empty()) files.insert(files.end(), mod->content_files.begin(), mod->content_files.end());
    mods_.push_back(mod);
}

Path Resources::installed_mods_folder() const {
    return mod_places_.data_directory.value_or("").empty() ? Path() : path_of(*mod_places_.data_directory) / "mods";
}

Path Resources::rulebook_folder() const {
    return directory_ / "content" / std::to_string(rulebook_);
}

const Resources& Resources::under(int rulebook) const {
    if (rulebook == rulebook_) return *this;
    const std::scoped_lock lock(cache_->mutex);
    return cache_->other_rulebooks.try_emplace(rulebook, directory_, mod_places_, rulebook).first->second;
}

const std::shared_ptr<const Content>& Resources::content() const {
    const std::scoped_lock lock(cache_->mutex);
    if (!cache_->content) cache_->content = std::make_shared<const Content>(read_content(content_files()));
    return cache_->content;
}

const std::vector<Node>& Resources::content_files() const {
    const std::scoped_lock lock(cache_->mutex);
    if (cache_->content_files.empty()) {
        std::vector<Node> files;
        files.reserve(content_file_names(rulebook()).size());
        for (const std::string_view name : content_file_names(rulebook()))
            files.push_back(read_preparsed(toml_in(rulebook_folder(), name)));
        for (const auto& mod : mods_) files.insert(files.end(), mod->content_files.begin(), mod->content_files.end());
        cache_->content_files = std::move(files);
    }
    return cache_->content_files;
}

std::span<const Node> Resources::shipped_files() const {
    return std::span(content_files()).first(content_file_names(rulebook()).size());
}

const text::Catalog& Resources::catalog(Language language) const {
    const std::scoped_lock lock(cache_->mutex);
    text::Catalog& catalog = cache_->catalogs[language];
    if (!cache_->languages_read.contains(language)) {
        catalog.language = name_of(language);
        add_patterns(read_preparsed(toml_in(directory_ / "text", name_of(language))), "", catalog);
        const Path own_words = toml_in(rulebook_folder() / "words", name_of(language));
        if (platform::exists(own_words)) add_patterns(read_preparsed(own_words), "", catalog);
        for (const auto& mod : mods_) add_text_of(*mod, language, catalog);
        cache_->languages_read.insert(language);
    }
    return catalog;
}

const std::vector<Locale>& Resources::locales() const {
    const std::scoped_lock lock(cache_->mutex);
    if (cache_->locales.empty()) {
        std::set<Locale> found{Language::English};
        for (const Path& file : platform::files_in(directory_ / "text", ".toml")) found.emplace(utf8(file.stem()));
        for (const auto& mod : mods_) {
            for (const ModLanguage& language : mod->languages) found.insert(language.locale);
        }
        cache_->locales.assign(found.begin(), found.end());
    }
    return cache_->locales;
}

const text::Catalog& Resources::catalog(const Locale& locale) const {
    if (const std::optional<Language> stored = from_name<Language>(locale.tag)) return catalog(*stored);
    if (std::ranges::count(locales(), locale) == 0) return catalog(Language::English);
    const std::scoped_lock lock(cache_->mutex);
    if (!cache_->translations.contains(locale)) cache_->translations[locale] = translation(locale);
    return cache_->translations[locale];
}

text::Catalog Resources::translation(const Locale& locale) const {
    const text::Catalog& english = catalog(Language::English);
    const text::Catalog source = english_to_translate(*this);
    text::Catalog translated = source;
    // A mod's language takes the place of one that the game has gained since, as a mod's item does.
    if (const ModLanguage* added = find_language(*this, locale).language) {
        translate(added->file, translated);
        translated.patterns["language.name"] = added->name;
    } else {
        translate(read_preparsed(toml_in(directory_ / "text", locale.tag)), translated);
    }

    text::Catalog laid_over{english.patterns, locale.tag, &english};
    for (auto& [key, pattern] : laid_over.patterns) {
        // Where a rulebook or a mod has reworded a line, its translation may no longer be true.
        if (pattern == source.patterns.at(key)) pattern = translated.patterns.at(key);
    }
    const Path own_words = toml_in(rulebook_folder() / "words", locale.tag);
    if (platform::exists(own_words)) translate(read_preparsed(own_words), laid_over);
    return laid_over;
}

const Catalogs& Resources::catalogs() const {
    for (const Language language : all<Language>()) static_cast<void>(catalog(language));
    return cache_->catalogs;
}

TableRules Resources::table_defaults(const Node& file) const {
    const Node* mode = file.find("mode");
    return table(mode != nullptr && text::normalise(mode->value) == name_of(Mode::Run) ? "run" : "casino").rules;
}

TableSpec Resources::preset(std::string_view id) const {
    return read_table(read_preparsed(toml_in(directory_ / "tables", id)), std::string(id), table("casino").rules);
}

TableSpec Resources::table(std::string_view id_or_path) const {
    const std::string id = text::normalise(id_or_path);
    if (const auto ours = std::ranges::find(tables_, id, &TableSpec::id); ours != tables_.end()) return *ours;
    if (std::ranges::count(preset_ids, id) > 0) return preset(id);

    const Path path = path_of(id_or_path);
    if (!platform::exists(path)) {
        std::vector<std::string_view> known;
        known.reserve(tables_.size());
        for (const TableSpec& table : tables_) known.push_back(table.id);
        known.insert(known.end(), preset_ids.begin(), preset_ids.end());
        throw UserError("unknown table '" + text::one_line(utf8(path)) +
                        "': there is no such file, and it is none of " + text::join(known, ", ") + "." +
                        text::suggestion(id, known));
    }
    const Node file = read_toml(path);
    const std::string stem = text::one_line(utf8(path.stem()));
    TableSpec own = read_table(file, "file:" + stem, table_defaults(file));
    if (own.name.empty()) own.name = stem;
    return own;
}

}  // namespace jokerjack::storage
