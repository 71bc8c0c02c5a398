#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

class Resources;

inline constexpr auto shipped_count_ids = ids("hi-lo", "ko", "hi-opt-2");

bool is_count_file(const Node& file);
/// One that gives no name goes by its file's.
CountSystem read_count_file(const Node& file, std::string id);
/// Ours, with Hi-Lo first, and then those of mods.
std::vector<CountSystem> count_systems(const Resources& resources);
/// One of those by its id, or else the player's file at this path.
CountSystem count_system(const Resources& resources, std::string_view id_or_path);

}  // namespace jokerjack::storage
