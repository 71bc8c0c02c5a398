#include "jokerjack/storage/resources.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"
#include "mod_folder.hpp"

namespace jokerjack::storage {
namespace {

constexpr auto shipped_file_names = ids("run", "jokers", "bosses", "tricks", "perks", "decks");
constexpr auto built_in_table_ids = ids("run", "thirty", "duel", "casino");

void add_patterns(const Node& table, const std::string& prefix, text::Catalog& catalog) {
    for (const Node& entry : table.entries()) {
        if (entry.kind == Node::Kind::Table) {
            add_patterns(entry, prefix + entry.key + ".", catalog);
        } else {
            catalog.patterns[prefix + entry.key] = entry.text();
        }
    }
}

}  // namespace

std::string SkippedMod::message() const {
    return "the mod " + text::quote(name) + " is skipped: " + cause;
}

Resources::Resources(Path directory, const ModPlaces& mods) : directory_(std::move(directory)) {
    const auto read = [this](std::string_view folder, std::string_view name) {
        return read_toml(with_suffix(directory_ / folder / name, ".toml"));
    };
    for (const std::string_view name : shipped_file_names) {
        content_files_.push_back(read("content", name));
    }
    content_ = std::make_shared<const Content>(read_content(content_files_));
    for (const Language language : all<Language>())
        add_patterns(read("text", name_of(language)), "", catalogs_[language]);
    for (const std::string_view id : built_in_table_ids) {
        tables_.push_back(read_table(read("tables", id), std::string(id), {}));
    }
    for (const Path& folder : find_mods(mods, skipped_mods_)) load_mod(folder);
    if (!mods_.empty()) content_ = std::make_shared<const Content>(read_content(content_files_));
}

void Resources::load_mod(const Path& folder) {
    Problems problems(1);
    const auto mod = std::make_shared<const Mod>(read_mod(folder, *this, Scrutiny::Launch, problems));
    if (problems.faults() > 0) return skipped_mods_.push_back({mod->name, problems.sorted().front().message()});

    content_files_.insert(content_files_.end(), mod->content_files.begin(), mod->content_files.end());
    tables_.insert(tables_.end(), mod->tables.begin(), mod->tables.end());
    for (const Language language : all<Language>()) {
        const auto& words = mod->words[language].patterns;
        catalogs_[language].patterns.insert(words.begin(), words.end());
    }
    mods_.push_back(mod);
}

std::span<const Node> Resources::shipped_files() const {
    return std::span(content_files_).first(shipped_file_names.size());
}

TableRules Resources::table_defaults(const Node& file) const {
    const Node* mode = file.find("mode");
    return table(mode != nullptr && text::normalise(mode->value) == name_of(Mode::Run) ? "run" : "casino").rules;
}

TableSpec Resources::table(std::string_view id_or_path) const {
    const std::string id = text::normalise(id_or_path);
    if (const auto ours = std::ranges::find(tables_, id, &TableSpec::id); ours != tables_.end()) return *ours;

    const Path path{std::string(id_or_path)};
    if (!platform::exists(path)) {
        std::vector<std::string_view> known;
        known.reserve(tables_.size());
        for (const TableSpec& table : tables_) known.push_back(table.id);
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
