#pragma once

#include <span>

#include "jokerjack/game/wording.hpp"

// A clause's condition as parts of a sentence. All grammar is in the catalogue, under `effect`.
namespace jokerjack::game {

/// "a, b and c". `kind` names a pair of patterns under `effect.list`.
RichText listed(const Wording& words, std::string_view kind, std::span<const RichText> parts);
/// "Encore and Bellhop", for the ids of a group such as "joker".
RichText names_listed(const Wording& words, std::string_view group, std::span<const std::string> ids);
/// The rank, suit or total that this table wants: "7", or away from a table "card of the wanted rank".
RichText wanted_words(const Wording& words, Fact fact);
/// The cards that it picks out: "enhanced 7 or 8 of ♣".
RichText card_words(const Wording& words, const Condition& condition);
/// The rest of it: "the hand wins and is not soft". Empty if there is none.
RichText condition_words(const Wording& words, const Condition& condition);

}  // namespace jokerjack::game
