#pragma once

#include <filesystem>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::platform {

inline std::filesystem::path native(const Path& path) {
    return std::u8string(path.text.begin(), path.text.end());
}

inline Path portable(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {std::string(text.begin(), text.end())};
}

}  // namespace jokerjack::platform
