#pragma once

#include <functional>

namespace jokerjack::odds {

/// Is told the share of a long job that is done, which rises to 1. Calls come one at a time, from any of the job's
/// threads. It may be empty.
using Progress = std::function<void(double share)>;

}  // namespace jokerjack::odds
