#pragma once

#include "jokerjack/game/collection.hpp"

namespace jokerjack::storage {
class Resources;
struct Mod;
}  // namespace jokerjack::storage

// What is said of mods, in the window and the terminal alike.
namespace jokerjack::game {

/// "2 jokers, 1 boss, 1 language (Deutsch)"
RichText contents_of(const storage::Mod& mod, const Wording& words);
/// Null if the item is the game's own.
const storage::Mod* mod_of(const Item& item, const storage::Resources& resources);

}  // namespace jokerjack::game
