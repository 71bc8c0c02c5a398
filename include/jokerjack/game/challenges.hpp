#pragma once

#include <string_view>
#include <vector>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/history.hpp"
#include "jokerjack/storage/profile.hpp"
#include "jokerjack/storage/resources.hpp"

// Challenges, as the window and the text game offer them.
namespace jokerjack::game {

/// The challenge of this id, as typed. Throws a UserError that names the nearest.
const ChallengeSpec& challenge_named(std::string_view typed, const Content& content);
/// Whether this is a challenge that the game ships with, and no mod has taken its id.
bool is_our_challenge(const std::string& id, const storage::Resources& resources);

/// The run at its first table. What it holds there is the same for every seed.
RunView start_of(const ChallengeSpec& challenge, const storage::Resources& resources);
/// All that it changes beside what is held, a short line each.
std::vector<RichText> challenge_rules(const ChallengeSpec& challenge, const Content& content, const Wording& words);

/// Why a run earns no unlock or stake, and for a challenge whether it has been won.
RichText why_not_counted(const storage::Replay& run, const storage::Profile& profile,
                         const storage::Resources& resources, const Wording& words);

}  // namespace jokerjack::game
