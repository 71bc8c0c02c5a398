#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/profile.hpp"

// Every kind of content in one shape, for whatever lists it.
namespace jokerjack::game {

using storage::ItemKind;

struct Item {
    ItemKind kind{};
    std::string id;
    RichText name;
    RichText description;
    std::optional<Rarity> rarity;
    std::optional<Dollars> price;
    int unlock_at = 0;  ///< In tables cleared, or `opened_by_feat`.
};

Item item_of(const JokerSpec& joker, const Content& content, const Wording& words);
Item item_of(const DeckSpec& deck, const Content& content, const Wording& words);
/// In the content's order.
std::vector<Item> items_of(ItemKind kind, const Content& content, const Wording& words);

/// Null if the content lacks the setup's deck or stake.
const DeckSpec* deck_of(const RunSetup& setup, const Content& content);
const StakeSpec* stake_of(const RunSetup& setup, const Content& content);
/// Whether a run can start from this setup. Content with no decks or stakes has only the usual ones.
bool can_start(const RunSetup& setup, const Content& content);

/// "Thirty Deck · Tin Stake". What the content lacks goes by its id or number.
RichText setup_name(const RunSetup& setup, const Content& content, const Wording& words);
/// The rules of a stake, from 1, and of all those below it.
std::vector<RichText> stake_rules(int stake, const Content& content, const Wording& words);

}  // namespace jokerjack::game
