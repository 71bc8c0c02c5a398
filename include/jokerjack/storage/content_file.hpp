#pragma once

#include <span>

#include "jokerjack/domain/run/content.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

/// Reads the files of a run's content, in order. docs/content.md describes them.
Content read_content(std::span<const Node> files);

}  // namespace jokerjack::storage
