#pragma once

#include <optional>

#include "dialog.hpp"
#include "jokerjack/storage/profile_name.hpp"

// The questions that the Profiles screen asks. Each reports to the screen beneath, which outlives it.
namespace jokerjack::scenes {

/// Is given the number of the profile that was made or changed.
using ProfileChanged = std::function<void(int)>;

/// Renames the profile, or without one makes another.
ScenePointer profile_name_dialog(Context& context, const std::optional<storage::ProfileEntry>& profile,
                                 ProfileChanged changed);
ScenePointer profile_import_dialog(Context& context, ProfileChanged imported);

/// Shows what the action refuses, if anything.
void try_with_profiles(Context& context, const Callback& action);
/// The start of a name, as much of it as fits.
std::string name_within(ui::Canvas& canvas, const std::string& name, float width, const ui::TextStyle& style);

}  // namespace jokerjack::scenes
