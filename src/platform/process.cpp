#include "jokerjack/platform/process.hpp"

#include <cstdio>
#include <string>

#ifdef _WIN32
#include <cxxabi.h>
#include <windows.h>
#endif

namespace jokerjack::platform {

#ifdef _WIN32

namespace {

bool leads_nowhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

/// The console outlives the program, so it gets its own code pages back.
class Utf8Console {
public:
    Utf8Console() {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleCP(input_);
        SetConsoleOutputCP(output_);
    }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    UINT input_ = GetConsoleCP();
    UINT output_ = GetConsoleOutputCP();
};

}  // namespace

void prepare_process() {
    // MinGW frees a thread's thread_locals before it runs their destructors, unless a destructor was registered before
    // the first of them was made.
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);

    // The window has no console of its own, yet --help should reach the one that it was typed in.
    const bool lacks_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool lacks_errors = leads_nowhere(STD_ERROR_HANDLE);
    if (lacks_output && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        std::freopen("CONOUT$", "w", stdout);
        if (lacks_errors) std::freopen("CONOUT$", "w", stderr);
    }
    static const Utf8Console console;
}

#else

void prepare_process() {}

#endif

void report_failure(std::string_view message) {
    const std::string text(message);
    std::fprintf(stderr, "jokerjack: %s\n", text.c_str());
#ifdef _WIN32
    // The manifest makes narrow text UTF-8.
    if (leads_nowhere(STD_ERROR_HANDLE)) MessageBoxA(nullptr, text.c_str(), "Jokerjack", MB_ICONERROR);
#endif
}

}  // namespace jokerjack::platform
