#pragma once

#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/profiles.hpp"

namespace jokerjack::game {

/// One that has not been named is called by its number, in the player's language.
std::string profile_name(const storage::ProfileEntry& profile, const Wording& words);
/// Its runs, wins, bankroll and run in progress, on one line.
RichText describe_profile(const storage::ProfileSummary& summary, const Wording& words);
/// For standard error, when --profile has made one.
std::string made_profile_note(const storage::ProfileEntry& profile);

}  // namespace jokerjack::game
