#pragma once

#include "jokerjack/domain/run/feat.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

class Resources;

Feats read_feats(const Node& file);
/// Those in the `feats.toml` of the resources' rulebook. The first rulebook has none.
Feats feats_of(const Resources& resources);

}  // namespace jokerjack::storage
