#pragma once

#include "jokerjack/storage/node.hpp"

// Parsing the game's own TOML would be most of a short command's time. So the build parses each file ahead, and keeps
// the result beside it: `jokers.toml.parsed`. The TOML remains the source, and may be edited or left without one.
namespace jokerjack::storage {

void write_preparsed(const Path& toml_file);
/// The same as `read_toml`, but quick if the file is as it was when `write_preparsed` read it.
Node read_preparsed(const Path& toml_file);

}  // namespace jokerjack::storage
