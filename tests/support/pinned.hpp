#pragma once

#include <filesystem>

#include "support/scratch.hpp"

namespace jokerjack::test {

/// The shipped words and tables with the content of fixtures/pinned-content, which no rebalancing touches: three
/// antes, a joker that opens at 2 tables and another at 13, a deck at 5, and three stakes.
inline const storage::Resources& pinned() {
    static const Scratch folder;
    static const storage::Resources resources = [] {
        for (const char* part : {"tables", "text", "counts"})
            std::filesystem::copy(shipped().directory() / part, folder / part);
        std::filesystem::create_directory(folder / "content");
        std::filesystem::copy(source_directory / "tests/fixtures/pinned-content", folder / "content/1");
        return storage::Resources(folder.path());
    }();
    return resources;
}

/// The pinned content, in a game whose own run is hard to lose and has money for anything. So such a run counts.
inline const storage::Resources& lenient() {
    static const Scratch folder;
    static const storage::Resources resources = [] {
        std::filesystem::copy(pinned().directory(), folder, std::filesystem::copy_options::recursive);
        std::string table = content_of(folder / "tables/run.toml");
        for (const char* key : {"starting_money", "win_scores", "push_scores", "loss_scores", "bust_scores"})
            table = replaced(table, key, std::string(key) + " = 999 #");
        put(folder / "tables/run.toml", replaced(table, "\nhands = 5", "\nhands = 20"));
        return storage::Resources(folder.path());
    }();
    return resources;
}

}  // namespace jokerjack::test
