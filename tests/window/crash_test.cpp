// Each kind of crash, in a child process.

#include "jokerjack/platform/crash.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <thread>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/log.hpp"

namespace jokerjack::test {
namespace {

/// The log that is left by a child that has logged one line and then done this.
std::string log_after(const std::function<void()>& crash) {
    const Path file = std::filesystem::temp_directory_path() / ("jokerjack-crash-" + std::to_string(getpid()) + ".log");
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        platform::report_crashes_to(file);
        log::start(file, log::Level::Info);
        log::info("the last move");
        crash();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_NE(status, 0) << "the child outlived its crash";
    std::string log = platform::read_file(file, 100'000);
    std::filesystem::remove(file);
    return log;
}

void expect_backtrace(const std::string& log, const std::string& cause) {
    const std::size_t heading = log.find("the last move\nCrashed with " + cause);
    ASSERT_NE(heading, std::string::npos) << log;
    EXPECT_GT(std::ranges::count(log.substr(heading), '\n'), 5) << log;
    EXPECT_NE(log.find("window_tests(", heading), std::string::npos) << log;
}

int descend(const volatile int* above) {
    const volatile int here = *above + 1;
    return here < 0 ? 0 : descend(&here) + here;
}

TEST(Crash, EachFatalSignalLeavesABacktraceAfterTheLastLine) {
    for (const auto& [signal, cause] : {std::pair{SIGSEGV, "a segmentation fault"},
                                        {SIGBUS, "a bus error"},
                                        {SIGILL, "an illegal instruction"},
                                        {SIGFPE, "an arithmetic fault"},
                                        {SIGABRT, "an abort"}}) {
        expect_backtrace(log_after([number = signal] { std::raise(number); }), cause);
    }
}

TEST(Crash, SoDoesAnExceptionThatLeavesAnotherThread) {
    expect_backtrace(log_after([] { std::thread([] { throw std::runtime_error("lost"); }).join(); }), "an abort");
}

TEST(Crash, SoDoesAStackOverflow) {
    const int top = 0;
    expect_backtrace(log_after([&top] { descend(&top); }), "a segmentation fault");
}

}  // namespace
}  // namespace jokerjack::test
