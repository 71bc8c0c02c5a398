#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::test {

/// A program running beside the test, killed when this goes.
class Process {
public:
    /// `command[0]` is looked for on the PATH.
    explicit Process(std::vector<std::string> command, const Path& error_file = {}) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& word : command) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        id_ = fork();
        if (id_ < 0) throw std::runtime_error("cannot start " + command[0]);
        if (id_ > 0) return;
        if (!error_file.empty())
            dup2(open(utf8(error_file).c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    ~Process() {
        if (!ended_) kill(id_, SIGKILL);
        wait();
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] int id() const { return id_; }
    /// The exit status, or -1 if a signal ended it.
    int wait() {
        if (!ended_) waitpid(id_, &status_, 0);
        ended_ = true;
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }

private:
    pid_t id_ = 0;
    int status_ = 0;
    bool ended_ = false;
};

/// The limit only keeps a broken game from hanging the tests.
inline void wait_until(const std::function<bool()>& holds, const std::string& what) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > limit) throw std::runtime_error("gave up waiting for " + what);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

}  // namespace jokerjack::test
