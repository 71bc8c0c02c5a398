#pragma once

#include "jokerjack/storage/resources.hpp"

namespace jokerjack::test {

inline const Path source_directory{JOKERJACK_SOURCE_DIR};
inline const Path binary_directory{JOKERJACK_BINARY_DIR};

/// The tables and words that the game ships with, and the content of one of its rulebooks. The first is the default
/// because it never changes.
inline const storage::Resources& shipped(int rulebook = 1) {
    static const storage::Resources resources(binary_directory / "share/jokerjack", {}, 1);
    return resources.under(rulebook);
}

inline TableRules rules_of(std::string_view table) {
    return shipped().table(table).rules;
}

}  // namespace jokerjack::test
