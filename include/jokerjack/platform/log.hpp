#pragma once

#include <cstdint>
#include <string_view>

#include "jokerjack/platform/path.hpp"

// spdlog behind a thin front, which keeps its headers out of ours and never treats a message as a format.
namespace jokerjack::log {

enum class Level : std::uint8_t { Trace, Debug, Info, Warning, Error, Off };

/// Starts a rotating log. Until then, and if the file cannot be written, messages go nowhere.
void start(const Path& file, Level level);
void write(Level level, std::string_view message);

inline void debug(std::string_view message) {
    write(Level::Debug, message);
}
inline void info(std::string_view message) {
    write(Level::Info, message);
}
inline void warn(std::string_view message) {
    write(Level::Warning, message);
}

}  // namespace jokerjack::log
