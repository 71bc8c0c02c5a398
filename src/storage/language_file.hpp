#pragma once

#include "jokerjack/storage/mod.hpp"

// A file of the game's lines in one language, such as those in resources/text.
namespace jokerjack::storage {

/// A table within a table gives its lines keys such as "joker.encore.name".
void add_patterns(Node table, const std::string& prefix, text::Catalog& catalog);

/// `text/en.toml`, with the words of the items that the mods add.
text::Catalog english_to_translate(const Resources& resources);

struct FoundLanguage {
    const Mod* mod = nullptr;
    const ModLanguage* language = nullptr;
};
/// Both are null if no mod that is loaded has it.
FoundLanguage find_language(const Resources& resources, const Locale& locale);

bool is_language_file(const Node& file);
/// Judges only the `[language]` table, since a faulty line costs only itself.
ModLanguage read_language(Node file, Problems& problems);
/// Reports each line that `translate` would pass over for a fault of its own.
void check_lines(const Node& file, const text::Catalog& english, Problems& problems);
/// Replaces each English line of the catalog for which the file has a sound one.
void translate(const Node& file, text::Catalog& catalog);

}  // namespace jokerjack::storage
