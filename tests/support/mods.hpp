#pragma once

#include <filesystem>

#include "jokerjack/storage/mod.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {

/// It has an item of every kind, some with words and pictures of their own and some without.
inline Path garden_mod() {
    return source_directory / "tests/fixtures/mods/garden";
}

/// Makes the folder, with one file.
inline Path write_mod(const Path& folder, std::string_view toml) {
    std::filesystem::create_directories(folder);
    put(folder / "mod.toml", toml);
    return folder;
}

inline Path install_garden(const Path& data_directory) {
    const Path folder = data_directory / "mods/garden";
    std::filesystem::create_directories(folder);
    std::filesystem::copy(garden_mod(), folder, std::filesystem::copy_options::recursive);
    return folder;
}

/// The pinned content with the mods of a data directory.
inline storage::Resources with_installed(const Path& data_directory) {
    return storage::Resources(pinned().directory(), {.data_directory = utf8(data_directory)});
}

inline storage::Resources with_mod(const Path& folder) {
    return storage::Resources(pinned().directory(), {.named = {utf8(folder)}});
}

/// A sound joker on five lines, to which more keys may be added.
inline std::string joker_toml(std::string_view id = "sample") {
    return "[[joker]]\nid = '" + std::string(id) +
           "'\nrarity = 'common'\nprice = 4\nclauses = [{ on = 'hand', do = 'add-mult', amount = 4 }]\n";
}

}  // namespace jokerjack::test
