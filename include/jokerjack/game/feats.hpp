#pragma once

#include <vector>

#include "jokerjack/game/collection.hpp"

// Feats and locks, as they are told to a player.
namespace jokerjack::game {

struct FeatCard {
    std::string id;
    RichText name;
    RichText task;
    int reached = 0;
    int goal = 1;
    bool done = false;
    RichText progress;  ///< "3 of 5", or that it is done.
    std::vector<Item> opens;

    [[nodiscard]] double share() const { return static_cast<double>(reached) / goal; }
    /// "Comet, Penny Deck"
    [[nodiscard]] RichText names_opened() const;
};

FeatCard feat_card(const FeatSpec& feat, const FeatLog& log, const Content& content, const Wording& words);

/// What stands between a player and a joker or deck.
struct Lock {
    const FeatSpec* feat = nullptr;  ///< Null if it is tables that open it.
    int reached = 0;
    int goal = 1;

    [[nodiscard]] double share() const { return static_cast<double>(reached) / goal; }
};

/// "Clear 5 more tables to unlock it"
RichText how_to_open(const Lock& lock, const Wording& words);
/// The same in a word or two, to go on a picture.
RichText lock_label(const Lock& lock, const Wording& words);

}  // namespace jokerjack::game
