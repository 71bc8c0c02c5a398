#pragma once

#include <cstdint>
#include <functional>

namespace jokerjack::odds {

/// `threads`, or for 0 the number of cores.
int thread_count(int threads);

/// Calls `work` once with each of 0 to jobs - 1, on up to `thread_count(threads)` threads, the caller's included.
void share_out(std::int64_t jobs, int threads, const std::function<void(std::int64_t job)>& work);

}  // namespace jokerjack::odds
