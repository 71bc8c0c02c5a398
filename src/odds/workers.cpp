#include "jokerjack/odds/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace jokerjack::odds {

int thread_count(int threads) {
    return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void share_out(std::int64_t jobs, int threads, const std::function<void(std::int64_t job)>& work) {
    std::atomic<std::int64_t> next_job = 0;
    const auto take_jobs = [&] {
        for (std::int64_t job = next_job++; job < jobs; job = next_job++) work(job);
    };
    const std::int64_t wanted = thread_count(threads);
    std::vector<std::future<void>> others;
    try {
        while (std::ssize(others) + 1 < std::min(wanted, jobs))
            others.push_back(std::async(std::launch::async, take_jobs));
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // The system has no more threads to give, so those that did start take all the jobs.
    }
    take_jobs();
    for (std::future<void>& other : others) other.get();
}

}  // namespace jokerjack::odds
