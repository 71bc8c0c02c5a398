#pragma once

#include <vector>

#include "jokerjack/domain/cards/card.hpp"

// Apart from deck.hpp, which scenes must not reach, since a Deck knows the next card.
namespace jokerjack {

/// `decks` packs of the first `ranks` ranks in the first `suits` suits, each card with its own id.
std::vector<Card> make_cards(int decks = 1, int ranks = 13, int suits = 4);

}  // namespace jokerjack
