#pragma once

#include <iosfwd>

#include "jokerjack/game/feats.hpp"
#include "jokerjack/storage/json.hpp"

namespace jokerjack::game {
class Session;
}

// A player's feats and statistics, as text.
namespace jokerjack::terminal {

/// "Win 5 doubled hands. Unlocks Trampoline."
std::string task_and_prizes(const game::FeatCard& feat, const game::Wording& words);
/// What the feat is, without how it stands.
storage::Json feat_json(const game::FeatCard& feat);

void tell_feats(const game::Session& session, std::ostream& out);
void tell_statistics(const game::Session& session, std::ostream& out);

}  // namespace jokerjack::terminal
