#pragma once

#include <filesystem>

#include "support/scratch.hpp"

namespace jokerjack::test {

/// The shipped words and tables with the content of fixtures/pinned-content, which no rebalancing touches: three
/// antes, a joker that opens at 2 tables and another at 13, a deck at 5, and three stakes.
inline const storage::Resources& pinned() {
    static const Scratch folder;
    static const storage::Resources resources = [] {
        for (const char* part : {"tables", "text"}) std::filesystem::copy(shipped().directory() / part, folder / part);
        std::filesystem::create_directory(folder / "content");
        std::filesystem::copy(source_directory / "tests/fixtures/pinned-content", folder / "content/1");
        return storage::Resources(folder.path());
    }();
    return resources;
}

}  // namespace jokerjack::test
