#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "jokerjack/odds/cancel.hpp"

namespace jokerjack::game {

/// One piece of work on a thread of its own. Destroying it cancels the work and waits for the thread.
class Job {
public:
    explicit Job(std::function<void(odds::Cancel)> work);
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    [[nodiscard]] bool done() const;

private:
    struct Thread;
    std::unique_ptr<Thread> thread_;
};

/// An answer being worked out away from the drawing thread. The work must own everything it reads.
template <class T>
class Background {
public:
    /// Cancels the last question, if it is still open.
    void ask(std::function<std::optional<T>(odds::Cancel)> work) {
        forget();
        job_.emplace([this, work = std::move(work)](odds::Cancel cancel) { answer_ = work(cancel); });
    }
    void forget() {
        job_.reset();
        answer_.reset();
    }

    [[nodiscard]] bool asked() const { return job_.has_value(); }
    [[nodiscard]] bool pending() const { return job_ && !job_->done(); }
    /// Null until there is one.
    [[nodiscard]] const T* answer() const { return !pending() && answer_ ? &*answer_ : nullptr; }

private:
    std::optional<T> answer_;
    std::optional<Job> job_;  ///< Last, so that its thread has ended before the answer goes.
};

}  // namespace jokerjack::game
