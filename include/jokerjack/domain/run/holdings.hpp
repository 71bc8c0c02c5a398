#pragma once

#include <span>
#include <vector>

#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

/// All that the player owns in a run.
struct Holdings : Build {
    Tricks tricks;
    std::vector<const PerkSpec*> perks;
    std::vector<Card> deck;  ///< Every card, wherever it lies.
    std::size_t cards_at_start = 0;
    std::vector<const TrickSpec*> debts;     ///< Tricks used that bend a rule for good.
    std::vector<const FavourSpec*> favours;  ///< One for each high table cleared.

    /// Whether there is a place for it. `rules` are those in force, as the jokers held bend them.
    [[nodiscard]] Verdict check_room(const Ware& ware, const TableRules& rules) const;
    /// Takes over what scoring or a trigger has changed.
    void update(const Build& build) { Build::operator=(build); }

    bool operator==(const Holdings&) const = default;
};

[[nodiscard]] Verdict check_deck_room(std::span<const Card> deck, std::size_t cards);
/// Makes a card like this one part of the deck, under an id of its own.
Card enrol(std::vector<Card>& deck, Card card);

/// As it joins the rack, with what it will sell for.
[[nodiscard]] Joker bought_for(Joker joker, Dollars paid, const Content& content);

[[nodiscard]] Jokers with(Jokers jokers, Joker last);
[[nodiscard]] Jokers without(Jokers jokers, std::size_t slot);
[[nodiscard]] Jokers reordered(Jokers jokers, Reorder order);

}  // namespace jokerjack
