#pragma once

#include "sitting.hpp"

// Tests of the second rulebook's items are rows of text: what is played, and what comes of it.
namespace jokerjack::test {

/// A sitting under the second rulebook.
Sitting second(Setting setting = {});

/// Plays one part of a script. "10 9 2" takes these cards and stays against a dealer's 17, "10 9 / 10 6 K" names the
/// dealer's too, "5 6 9 : double" deals and makes the moves, and ": collect" only makes the moves.
Sitting& act(Sitting& sitting, std::string_view part);

/// What jokers did in the last part played, in order: "+4" mult, "50c" chips, "x2", "$3", "again:K" for a card that
/// scored again, "pay$4" and "worth$6" for a cleared table, "KS>KH", "+KS" and "-KS" for the deck, "-bellhop" for the
/// rack, and for anything else the operation's id. It expects each score to be what those steps add up to.
std::string deeds(const Sitting& sitting);

/// Plays the parts of a script, which ";" divides, and joins what `tell` says of each in the same way.
std::string story(Sitting sitting, std::string_view script,
                  const std::function<std::string(const Sitting&)>& tell = deeds);

/// Whether the first rulebook has no item with this id and this effect.
bool is_new(const JokerSpec& joker);

}  // namespace jokerjack::test
