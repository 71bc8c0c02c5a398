#include "jokerjack/platform/crash.hpp"

#if __has_include(<execinfo.h>)

#include <execinfo.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string_view>
#include <tuple>

namespace jokerjack::platform {
namespace {

struct FatalSignal {
    int number;
    std::string_view heading;
    struct sigaction earlier{};  ///< The default action, or a sanitizer's.
};

std::array<FatalSignal, 6> fatal_signals{{
    {SIGSEGV, "Crashed with a segmentation fault. Backtrace:\n"},
    {SIGBUS, "Crashed with a bus error. Backtrace:\n"},
    {SIGILL, "Crashed with an illegal instruction. Backtrace:\n"},
    {SIGTRAP, "Crashed with a trap. Backtrace:\n"},
    {SIGFPE, "Crashed with an arithmetic fault. Backtrace:\n"},
    {SIGABRT, "Crashed with an abort. Backtrace:\n"},
}};

/// A plain array, which neither a broken heap nor the destructors at exit can take away.
std::array<char, 4096> crash_log_name{};

/// The crash may be inside malloc or the logger, so this uses neither.
void on_fatal_signal(int number) {
    std::array<void*, 64> frames{};
    const int depth = backtrace(frames.data(), frames.size());
    for (const FatalSignal& fatal : fatal_signals) {
        if (fatal.number != number) continue;
        // Opened only now, since the log may have been rotated.
        for (const int file : {open(crash_log_name.data(), O_WRONLY | O_APPEND | O_CREAT, 0666), STDERR_FILENO}) {
            std::ignore = write(file, fatal.heading.data(), fatal.heading.size());
            backtrace_symbols_fd(frames.data(), depth, file);
        }
        sigaction(number, &fatal.earlier, nullptr);
    }
    std::raise(number);
}

}  // namespace

void report_crashes_to(const Path& log_file) {
    log_file.native().copy(crash_log_name.data(), crash_log_name.size() - 1);

    // The first call loads a library, which a signal handler must not.
    void* frame = nullptr;
    backtrace(&frame, 1);

    // The handler needs a stack of its own when the crash is that the usual one ran out.
    static std::array<char, std::size_t{128} * 1024> spare_stack;
    stack_t stack{};
    stack.ss_sp = spare_stack.data();
    stack.ss_size = spare_stack.size();
    sigaltstack(&stack, nullptr);

    struct sigaction action{};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = SA_ONSTACK;
    for (FatalSignal& fatal : fatal_signals) sigaction(fatal.number, &action, &fatal.earlier);
}

}  // namespace jokerjack::platform

#else

// This C library has no backtrace(). Windows keeps its own reports of crashes.
void jokerjack::platform::report_crashes_to(const Path& /*log_file*/) {}

#endif
