#pragma once

#include "jokerjack/storage/resources.hpp"

namespace jokerjack::test {

inline const Path source_directory{JOKERJACK_SOURCE_DIR};
inline const Path binary_directory{JOKERJACK_BINARY_DIR};

/// The content, tables and words that the game ships with.
inline const storage::Resources& shipped() {
    static const storage::Resources resources(binary_directory / "share/jokerjack");
    return resources;
}

inline TableRules rules_of(std::string_view table) {
    return shipped().table(table).rules;
}

}  // namespace jokerjack::test
