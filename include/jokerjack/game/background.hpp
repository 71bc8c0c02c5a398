#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "jokerjack/odds/progress.hpp"
#include "jokerjack/platform/log.hpp"

namespace jokerjack::game {

/// An answer being worked out away from the drawing thread. The work must own everything it reads.
template <class T>
class Background {
public:
    /// Cancels the last question, if it is still open.
    void ask(std::function<std::optional<T>(const std::stop_token&)> work) {
        forget();
        thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
            // An exception that left the thread would end the program.
            try {
                answer_ = work(stop);
            } catch (const std::exception& error) {
                failure_ = error.what();
                log::warn("background work failed: " + *failure_);
            }
            done_ = true;
        });
    }
    /// As `ask`, for work that says how far it has come.
    void ask_with_progress(std::function<std::optional<T>(const std::stop_token&, const odds::Progress&)> work) {
        ask([this, work = std::move(work)](const std::stop_token& stop) {
            return work(stop, [this](double share) { percent_ = static_cast<int>(share * 100); });
        });
    }

    void forget() {
        thread_ = {};
        answer_.reset();
        failure_.reset();
        done_ = false;
        percent_ = 0;
    }

    [[nodiscard]] bool asked() const { return thread_.joinable(); }
    [[nodiscard]] bool pending() const { return asked() && !done_; }
    [[nodiscard]] int percent_done() const { return percent_; }
    /// Null until there is one.
    [[nodiscard]] const T* answer() const { return done_ && answer_ ? &*answer_ : nullptr; }
    /// Why there will be no answer; null unless the work threw.
    [[nodiscard]] const std::string* failure() const { return done_ && failure_ ? &*failure_ : nullptr; }

private:
    std::optional<T> answer_;
    std::optional<std::string> failure_;
    std::atomic<bool> done_ = false;
    std::atomic<int> percent_ = 0;
    std::jthread thread_;  ///< Last, so that it has ended before the answer goes.
};

}  // namespace jokerjack::game
