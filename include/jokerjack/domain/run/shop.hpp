#pragma once

#include <array>
#include <optional>
#include <span>
#include <variant>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/run/content.hpp"

namespace jokerjack {

/// What a pack can hold. A ranking stands for its lesson.
using Prize = std::variant<const JokerSpec*, const TrickSpec*, Ranking, Card>;
using Prizes = FixedList<Prize, 6>;

/// What decides which goods a shop may show.
struct Customer {
    const Content& content;
    const TableRules& rules;
    const Jokers& jokers;
    int experience = 0;  ///< See RunSetup.
};

/// Whatever has been bought is null or empty.
struct Shop {
    std::array<const JokerSpec*, 3> offers{};
    std::optional<Ranking> lesson;
    Dollars reroll_price;  ///< Before any discount.
    const TrickSpec* trick = nullptr;
    const PackSpec* pack = nullptr;
    const PerkSpec* perk = nullptr;
    /// Of the open pack. Nothing else can be bought until one is picked or the pack is skipped.
    Prizes prizes;

    /// Draws the jokers, the lesson and the trick: never one joker twice, nor one that is owned.
    void stock(const Customer& customer, Random& random);
    /// Draws the pack's prizes, all different and none of them a joker that is owned or on the shelf.
    void open_pack(const Customer& customer, Random& random);

    bool operator==(const Shop&) const = default;
};

/// What the shop asks for something with this list price.
Dollars asking_price(Dollars list_price, const TableRules& rules);
Dollars reroll_cost(const Shop& shop, const TableRules& rules);

}  // namespace jokerjack
