#pragma once

#include <iosfwd>

#include "commands.hpp"

namespace jokerjack::terminal {

/// A challenge's twist, what a run of it holds, and its rules, each on an indented line.
void tell_challenge(const ChallengeSpec& challenge, const RunView& start, const game::Wording& words,
                    std::ostream& out);

/// The challenges' part of `list`.
void list_challenges(const Invocation& call);
storage::Json challenges_json(const Invocation& call);

}  // namespace jokerjack::terminal
