#pragma once

#include <vector>

#include "jokerjack/game/collection.hpp"
#include "jokerjack/storage/statistics.hpp"

// How a player plays, from the statistics.
namespace jokerjack::game {

struct Favourite {
    Item item;  ///< For a ranking, its lesson's picture goes with the ranking's own name.
    int hands = 0;
};

inline constexpr std::size_t most_favourites = 5;

/// The most played first. A joker that today's content lacks is left out.
std::vector<Favourite> favourite_jokers(const storage::Statistics& totals, const Content& content,
                                        const Wording& words);
std::vector<Favourite> favourite_rankings(const storage::Statistics& totals, const Wording& words);

/// "84% of 312 decisions", over the reviews that are kept. Empty if there is none.
RichText best_moves_in_all(const storage::Statistics& totals, const Wording& words);

}  // namespace jokerjack::game
