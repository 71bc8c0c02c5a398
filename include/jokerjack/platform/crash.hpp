#pragma once

#include "jokerjack/platform/path.hpp"

namespace jokerjack::platform {

/// From now on, a crash on any thread adds a backtrace to this file and to standard error, and then ends the program as
/// it would have. Call it once. A stack overflow is caught only on the calling thread.
void report_crashes_to(const Path& log_file);

}  // namespace jokerjack::platform
