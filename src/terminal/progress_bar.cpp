#include "progress_bar.hpp"

#include <iostream>
#include <string>
#include <utility>

#include "jokerjack/platform/system.hpp"

namespace jokerjack::terminal {
namespace {

constexpr std::size_t bar_width = 40;
constexpr std::size_t bar_line_width = bar_width + std::string_view("[] 100%").size();

}  // namespace

ProgressBar::ProgressBar(std::ostream& error, std::int64_t total)
    : terminal_(&error == &std::cerr && platform::error_stream_is_terminal() ? &error : nullptr), total_(total) {
    show(0);
}

ProgressBar::~ProgressBar() {
    if (terminal_ != nullptr) *terminal_ << '\r' << std::string(bar_line_width, ' ') << '\r' << std::flush;
}

void ProgressBar::show(std::int64_t done) {
    const std::int64_t percent = done * 100 / total_;
    if (terminal_ == nullptr || std::exchange(percent_shown_, percent) == percent) return;
    std::string bar(static_cast<std::size_t>(percent) * bar_width / 100, '#');
    bar.resize(bar_width, '.');
    *terminal_ << "\r[" << bar << "] " << percent << '%' << std::flush;
}

}  // namespace jokerjack::terminal
