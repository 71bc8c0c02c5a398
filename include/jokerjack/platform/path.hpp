#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Our text is UTF-8, which is not what a path takes a std::string for on Windows.
namespace jokerjack {

using Path = std::filesystem::path;

inline Path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::string utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// "save.json" and ".bak" make "save.json.bak".
inline Path with_suffix(Path path, std::string_view suffix) {
    return path += suffix;
}

}  // namespace jokerjack
