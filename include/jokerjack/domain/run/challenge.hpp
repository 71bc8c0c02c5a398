#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/scoring/joker.hpp"

namespace jokerjack {

struct StartingJoker {
    std::string id;
    Finish finish = Finish::None;
    Term term = Term::None;
};

/// A run with a fixed start and a twist. It names other items by id. One that the rulebook lacks is passed over, so
/// that a mod's challenge plays under any.
struct ChallengeSpec {
    std::string id;
    std::string poster;  ///< The joker whose picture stands for it.

    std::string deck;         ///< Empty for the usual one.
    std::vector<Card> cards;  ///< If there are any, they replace the deck's.
    std::vector<StartingJoker> jokers;
    std::vector<std::string> tricks;
    std::vector<std::string> perks;

    RuleChanges rule_changes;
    SmallSet<Shelf> closed;      ///< What these would hold is not sold, on them or in packs.
    SmallSet<Archetype> builds;  ///< If there are any, every joker that turns up is made for one of them.
    /// If there are any, only these sit at the boss tables, and only those at the others, in whichever ante.
    std::vector<std::string> bosses;
    std::vector<std::string> dealers;

    [[nodiscard]] bool admits(const JokerSpec& joker) const {
        return builds.empty() || !(builds & joker.builds).empty();
    }
};

}  // namespace jokerjack
