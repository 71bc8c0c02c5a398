#pragma once

#include "../screens.hpp"
#include "jokerjack/storage/mod_survey.hpp"

namespace jokerjack::scenes {

/// Every mod that was found, with a switch for each.
ScenePointer mods_dialog(Context& context);
ScenePointer mod_problems_dialog(Context& context, const storage::ModReport& report);
/// "jokers.toml:6: unknown key", with the file's path from the mod's folder.
std::string problem_within(const storage::Mod& mod, storage::Problem problem);

}  // namespace jokerjack::scenes
