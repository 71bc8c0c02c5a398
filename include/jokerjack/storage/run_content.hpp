#pragma once

#include <memory>
#include <string>

#include "jokerjack/storage/history.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/resources.hpp"

namespace jokerjack::storage {

/// Raise this with any change to the domain that makes the same moves play out differently.
inline constexpr int engine_revision = 1;

/// The content that a run began with. Its save keeps a copy, so no later change can break the run.
struct RunContent {
    std::shared_ptr<const Content> rules;
    Catalogs words;         ///< Of its jokers, bosses and the like only.
    std::string signature;  ///< Differs between any two sets of rules.
    Json files;             ///< That the rules were read from.
    // These two are not read from a save, where the run's record has them.
    std::vector<ModStamp> mods;
    int rulebook = 1;
};

std::shared_ptr<const RunContent> current_content(const Resources& resources);
/// Ours and that of these mods alone, in their order. One that is not loaded, or has changed, is left out.
std::shared_ptr<const RunContent> content_with(const Resources& resources, std::span<const ModStamp> wanted);
/// Those of the replay's rulebook. If this release lacks it they are the ones given, under which it will not play.
const Resources& resources_for(const Replay& replay, const Resources& resources);

Json to_json(const RunContent& content);
std::shared_ptr<const RunContent> read_run_content(const Node& node);

}  // namespace jokerjack::storage
