#pragma once

#include <span>

#include "jokerjack/game/wording.hpp"

// An item's effect put into words from its rules alone, for a mod that gives no description.
namespace jokerjack::game {

RichText effect_of(const Wording& words, const RuleChanges& changes, std::span<const Clause> clauses = {},
                   std::int64_t growth = 0);
RichText effect_of(const Wording& words, const DeckSpec& deck);
/// For these two, `arguments` are those of the description.
RichText effect_of(const Wording& words, const TrickSpec& trick, text::Arguments arguments);
RichText effect_of(const Wording& words, const FavourSpec& favour, const text::Arguments& arguments);

/// Cut to the length that every screen has room for.
RichText shortened(const RichText& description);

}  // namespace jokerjack::game
