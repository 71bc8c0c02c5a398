#pragma once

#include <vector>

#include "jokerjack/storage/problems.hpp"

namespace jokerjack::game {

/// What a practice table found when it last read the mods.
struct ModNews {
    bool kept_last_good = false;  ///< A mod in use is broken or gone, so nothing was taken from the files.
    std::vector<storage::Problem> problems;
    std::vector<storage::Problem> warnings;
};

}  // namespace jokerjack::game
