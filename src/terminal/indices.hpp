#pragma once

#include <string>

#include "commands.hpp"
#include "jokerjack/odds/indices.hpp"

// What the indices and simulate commands share.
namespace jokerjack::terminal {

odds::Indices indices_with_progress(const Invocation& call, const TableRules& rules, const CountSystem& system);
/// "true count" or "running count"
std::string kind_of_count(const CountSystem& system);

}  // namespace jokerjack::terminal
