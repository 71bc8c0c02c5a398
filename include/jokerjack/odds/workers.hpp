#pragma once

#include <cstdint>
#include <functional>

namespace jokerjack::odds {

/// Calls `work` once with each of 0 to jobs - 1, on up to `threads` threads, of which the caller's is one.
/// 0 threads means one for each core.
void share_out(std::int64_t jobs, int threads, const std::function<void(std::int64_t job)>& work);

}  // namespace jokerjack::odds
