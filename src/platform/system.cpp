#include "jokerjack/platform/system.hpp"

#include <fcntl.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <cwchar>
#include <random>
#include <sstream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"

namespace jokerjack::platform {
namespace {

constexpr int error_stream = 2;

[[maybe_unused]] std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path executable() {
    std::error_code ignored;
#if defined(_WIN32)
    std::array<wchar_t, 32768> name{};
    GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
    return name.data();
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

}  // namespace

Path default_data_directory() {
#if defined(_WIN32)
    if (const wchar_t* roaming = _wgetenv(L"APPDATA")) return Path(roaming) / "Jokerjack";
#elif defined(__APPLE__)
    if (const Path home{environment("HOME")}; !home.empty()) return home / "Library/Application Support/Jokerjack";
#else
    if (const Path data{environment("XDG_DATA_HOME")}; utf8(data).starts_with('/')) return data / "jokerjack";
    if (const Path home{environment("HOME")}; !home.empty()) return home / ".local/share/jokerjack";
#endif
    throw UserError("there is no home folder to keep data in; name a folder with --data-dir");
}

Path resource_directory() {
#ifdef _WIN32
    const Path resources = executable().parent_path() / "share" / "jokerjack";
#else
    const Path resources = executable().parent_path().parent_path() / "share/jokerjack";
#endif
    if (!platform::exists(resources))
        throw UserError(utf8(resources) + ": the game's resources are missing; install it again");
    return resources;
}

std::vector<std::string> system_languages() {
    std::vector<std::string> languages;
#ifdef _WIN32
    std::array<wchar_t, 1024> names{};
    ULONG count = 0;
    ULONG size = names.size();
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size) == 0) return {};
    for (const wchar_t* name = names.data(); *name != 0; name += std::wcslen(name) + 1)
        languages.push_back(utf8(Path(name)));
#else
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment(variable);
    }
    // As in gettext, the C locale turns translation off whatever LANGUAGE says.
    if (locale == "C" || locale == "POSIX" || locale.starts_with("C.")) return {};
    std::istringstream list(environment("LANGUAGE") + ":" + locale);
    for (std::string language; std::getline(list, language, ':');) {
        if (!language.empty()) languages.push_back(language);
    }
#endif
    return languages;
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now))};
}

std::uint64_t entropy() {
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

bool input_is_terminal() {
    return isatty(0) != 0;
}

bool error_stream_is_terminal() {
    return isatty(error_stream) != 0;
}

void release_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

QuietErrorStream::QuietErrorStream() : saved_(dup(error_stream)) {
#ifdef _WIN32
    const int nowhere = open("NUL", O_WRONLY);
#else
    const int nowhere = open("/dev/null", O_WRONLY);
#endif
    if (nowhere < 0) return;
    dup2(nowhere, error_stream);
    close(nowhere);
}

QuietErrorStream::~QuietErrorStream() {
    if (saved_ < 0) return;
    dup2(saved_, error_stream);
    close(saved_);
}

}  // namespace jokerjack::platform
