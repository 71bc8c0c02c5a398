#pragma once

#include <string>

#include "commands.hpp"
#include "jokerjack/odds/indices.hpp"

// What the indices and simulate commands share.
namespace jokerjack::terminal {

odds::Indices indices_with_progress(const Invocation& call, const TableRules& rules, const CountSystem& system);
/// The end of the key for a sentence that says which count the system goes by.
std::string_view by_which_count(const CountSystem& system);

}  // namespace jokerjack::terminal
