#pragma once

#include <string>

#include "form.hpp"
#include "jokerjack/storage/resources.hpp"

// The name, description and lines of a mod's item: each a string, or a table of strings by language.
namespace jokerjack::storage {

using Translations = EnumMap<Language, std::string>;

/// Without one, "lucky-cat" is named "Lucky Cat".
Translations read_name(const Node* name, std::string_view id, Problems& problems);
/// Without one, the item's effect is put into words.
Translations read_description(const Node* description, Keys placeholders, Problems& problems);
/// Whether the id is of someone who has a portrait, and may speak, but deals at no table.
bool is_of_the_staff(std::string_view id);
/// Adds what the dealer or boss of this id says.
void read_lines(const Node& table, std::string_view id, Catalogs& lines, Problems& problems);

}  // namespace jokerjack::storage
