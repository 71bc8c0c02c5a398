#pragma once

#include <span>
#include <vector>

#include "jokerjack/storage/problems.hpp"

namespace jokerjack::storage {

/// One for each clause in these files of content that can never act. An item that has a problem is passed over.
std::vector<Problem> warnings_of(std::span<const Node> content_files);

/// "jokers.toml:5: warning: ..."
std::string warning_message(Problem warning);

}  // namespace jokerjack::storage
