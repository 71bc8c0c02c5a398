#pragma once

#include <iosfwd>

#include "jokerjack/game/session.hpp"
#include "jokerjack/odds/referee.hpp"
#include "jokerjack/storage/json.hpp"

namespace jokerjack::terminal {

/// The coach's advice for a hand, the shop or an open pack. Throws a UserError anywhere else. The referee
/// speaks at a classic table.
void tell_hint(const game::Session& session, const odds::Referee& referee, std::ostream& out);
storage::Json hint_json(const game::Session& session, const odds::Referee& referee);

}  // namespace jokerjack::terminal
