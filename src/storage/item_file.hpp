#pragma once

#include "form.hpp"
#include "jokerjack/domain/run/content.hpp"

// One `[[joker]]`, `[[boss]]` or the like. What is returned is whole only if no problem was added.
// `more_keys` are those that the caller reads itself.
namespace jokerjack::storage {

Dollars read_dollars(const Node& node, int least = 0);

JokerSpec read_joker(const Node& node, Problems& problems, Keys more_keys);
DealerSpec read_boss(const Node& node, Problems& problems, Keys more_keys);
DealerSpec read_dealer(const Node& node, Problems& problems, Keys more_keys);
FavourSpec read_favour(const Node& node, Problems& problems, Keys more_keys);
TrickSpec read_trick(const Node& node, Problems& problems, Keys more_keys);
PerkSpec read_perk(const Node& node, Problems& problems, Keys more_keys);
PackSpec read_pack(const Node& node, Problems& problems, Keys more_keys);
DeckSpec read_starting_deck(const Node& node, Problems& problems, Keys more_keys);
ChallengeSpec read_challenge(const Node& node, Problems& problems, Keys more_keys);
StakeSpec read_stake(const Node& node, Problems& problems, Keys more_keys);

}  // namespace jokerjack::storage
