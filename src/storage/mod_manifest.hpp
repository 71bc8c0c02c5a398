#pragma once

#include "jokerjack/storage/mod.hpp"

// What a mod says of itself. It is a `[mod]` table and no file of a fixed name, since any name may already be in use.
namespace jokerjack::storage {

inline constexpr std::string_view manifest_key = "mod";

Manifest read_manifest(const Node& table, Problems& problems);
/// Made into one line. It is never read as markup.
std::string read_plain_text(const Node& node, std::size_t most_characters);

}  // namespace jokerjack::storage
