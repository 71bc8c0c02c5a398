#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "jokerjack/platform/path.hpp"

// What differs between Linux, Windows and macOS.
namespace jokerjack::platform {

/// Where this platform keeps a user's application data.
Path default_data_directory();
/// Found from the executable's own place, so a build or an installed copy can be moved.
Path resource_directory();
/// The user's languages, the favourite first, as the system writes them: "ko", "de_AT.UTF-8" or "zh-CN".
std::vector<std::string> system_languages();
/// The local date, as 2031-01-31.
std::string today();
std::uint64_t entropy();
bool input_is_terminal();
bool error_stream_is_terminal();

/// Gives freed heap back to the system, where the C library would otherwise sit on it.
void release_free_memory();

/// Discards what libraries print on standard error while it lives.
class QuietErrorStream {
public:
    QuietErrorStream();
    ~QuietErrorStream();
    QuietErrorStream(const QuietErrorStream&) = delete;
    QuietErrorStream& operator=(const QuietErrorStream&) = delete;

private:
    int saved_ = -1;
};

}  // namespace jokerjack::platform
