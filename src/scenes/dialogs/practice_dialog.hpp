#pragma once

#include "jokerjack/scenes/scene.hpp"

// Where the player picks what a practice run starts with.
namespace jokerjack::scenes {

/// With the jokers, tricks and opponent of this setup picked.
ScenePointer practice_dialog(Context& context, const RunSetup& picked);
ScenePointer practice_dialog(Context& context, const game::Item& picked);
/// With as many of the mod's items picked as there is room for.
ScenePointer practice_dialog(Context& context, const storage::Mod& mod);

/// A joker, trick, dealer or boss that has been met, or comes from a mod.
bool may_practise_with(const game::Item& item, const game::PublicSession& session, const game::Unlocks& unlocks);
bool has_items_to_practise_with(const storage::Mod& mod);

}  // namespace jokerjack::scenes
