#include "jokerjack/storage/resources.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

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

Resources::Resources(Path directory) : directory_(std::move(directory)) {
    const auto read = [this](std::string_view folder, std::string_view name) {
        return read_toml((directory_ / folder / name).with_suffix(".toml"));
    };
    for (const std::string_view name : ids("run", "jokers", "bosses", "tricks", "perks", "decks")) {
        content_files_.push_back(read("content", name));
    }
    content_ = std::make_shared<const Content>(read_content(content_files_));
    for (const Language language : all<Language>())
        add_patterns(read("text", name_of(language)), "", catalogs_[language]);
    for (const std::string_view id : built_in_table_ids) {
        tables_.push_back(read_table(read("tables", id), std::string(id), {}));
    }
}

TableSpec Resources::table(std::string_view id_or_path) const {
    const std::string id = text::normalise(id_or_path);
    if (const auto ours = std::ranges::find(tables_, id, &TableSpec::id); ours != tables_.end()) return *ours;

    const Path path{std::string(id_or_path)};
    if (!platform::exists(path)) {
        throw UserError("unknown table '" + text::one_line(path.text) + "': there is no such file, and it is none of " +
                        text::join(built_in_table_ids, ", ") + "." + text::suggestion(id, built_in_table_ids));
    }
    const Node file = read_toml(path);
    const std::string stem = text::one_line(path.stem());
    TableSpec own = read_table(file, "file:" + stem, table(table_mode(file) == Mode::Run ? "run" : "casino").rules);
    if (own.name.empty()) own.name = stem;
    return own;
}

}  // namespace jokerjack::storage
