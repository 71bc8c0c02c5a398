#pragma once

#include <string>

#include "jokerjack/keymap/bindings.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

/// Reads `{ hit = "J", stay = "none" }`. Its entries depend on each other, so one bad one fails them all.
template <class Button>
keymap::Bindings<Button> read_bindings(const Node& table);
/// Empty if all are as usual.
template <class Button>
std::string spelt_bindings(const keymap::Bindings<Button>& bindings);

}  // namespace jokerjack::storage
