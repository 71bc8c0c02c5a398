#pragma once

#include <iosfwd>

#include "jokerjack/game/session.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::terminal {

/// The coach's advice on the hand in play. Throws a UserError if there is none.
odds::Advice ask_for_hint(const game::Session& session);
void tell_hint(const odds::Advice& advice, const game::Session& session, std::ostream& out);
storage::Json hint_json(const odds::Advice& advice, const game::Session& session);

}  // namespace jokerjack::terminal
