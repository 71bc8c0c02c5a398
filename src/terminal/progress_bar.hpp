#pragma once

#include <cstdint>
#include <iosfwd>

namespace jokerjack::terminal {

/// A bar that redraws itself on one line, and wipes the line when it goes.
class ProgressBar {
public:
    /// It writes nothing unless `error` is the program's standard error and that is a terminal.
    ProgressBar(std::ostream& error, std::int64_t total);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(std::int64_t done);

private:
    std::ostream* terminal_;
    std::int64_t total_;
    std::int64_t percent_shown_ = -1;
};

}  // namespace jokerjack::terminal
