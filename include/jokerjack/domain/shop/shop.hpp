#pragma once

#include <optional>
#include <variant>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/run/content.hpp"

namespace jokerjack {

/// Anything that can be bought, or won from a pack. A ranking stands for its lesson.
using Ware = std::variant<Joker, const TrickSpec*, Ranking, Card, const PackSpec*, const PerkSpec*>;
using Prizes = FixedList<Ware, 6>;
/// A place is empty once its ware is sold.
using Places = FixedList<std::optional<Ware>, 3>;

/// What decides which wares a shop may show.
struct Customer {
    const Content& content;
    const ShopRules& rules;
    const Jokers& jokers;
    int experience = 0;  ///< See RunSetup, as for `opened`.
    std::span<const std::string> opened;
    const ChallengeSpec* challenge = nullptr;

    [[nodiscard]] bool may_buy_from(Shelf shelf) const {
        return challenge == nullptr || !challenge->closed.contains(shelf);
    }
};

EnumMap<Shelf, Places> empty_shelves();

struct Shop {
    EnumMap<Shelf, Places> shelves = empty_shelves();
    Dollars reroll_price;  ///< Before any discount.
    /// Of the open pack. Nothing else can be bought until one is picked or the pack is skipped.
    Prizes prizes;
    int picks = 0;                         ///< Still to be taken from them.
    Dollars pack_price;                    ///< Of the open pack, until a prize has been taken for it.
    Cards cards;                           ///< A few of the player's own, laid out for tricks to work on.
    std::optional<Dollars> removal_price;  ///< Empty once one of them has been removed.
    int free_removals = 0;                 ///< They come before the one that is paid for.
    std::optional<Dollars> boss_price;     ///< Empty once the boss has been changed in this visit.

    /// Empty if there is no such place, or nothing in it.
    [[nodiscard]] std::optional<Ware> at(Buy place) const {
        return place.offer < shelves[place.shelf].size() ? shelves[place.shelf][place.offer] : std::nullopt;
    }
    /// Every place that has a ware, shelf by shelf.
    [[nodiscard]] std::vector<Buy> offers() const;
    /// Whether it is on a shelf or in the open pack.
    [[nodiscard]] bool shows(const Ware& ware) const;

    Ware take(Buy place);
    /// Uses up a removal, and returns its price.
    Dollars take_removal(const Economy& economy);
    /// Draws the jokers, the lesson and the trick: never one joker twice, nor one that is owned. It comes last,
    /// since it also clears the shelves that a challenge closes.
    void stock(const Customer& customer, Random& random);
    void offer_pack(const Customer& customer, Random random);
    void lay_out_cards(const Content& content, std::vector<Card> deck, Random random);
    /// Returns whether the card was among those laid out.
    bool replace_card(Card card, std::optional<Card> by);
    /// One that the player neither owns nor is offered; empty if there is none.
    [[nodiscard]] std::optional<Ware> make_joker(Rarity rarity, const Customer& customer, Random& random) const;
    /// Never one that is owned, or that would change nothing.
    void offer_perk(const Content& content, const TableRules& house_rules, std::span<const PerkSpec* const> owned,
                    Random& random);
    /// Draws the pack's prizes, all different and none of them a joker that is owned or on the shelf.
    void open(const PackSpec& pack, const Customer& customer, Random random);

    bool operator==(const Shop&) const = default;
};

Ranking draw_lesson(const Content& content, Random& random);
/// Never a rare one; empty if the content has no other.
std::optional<Ware> make_trick(const Content& content, Random& random);
Card random_enhanced_card(Random& random);

/// "joker", "trick", "lesson", "card", "pack" or "perk".
inline std::string_view kind_of(const Ware& ware) {
    constexpr auto kinds = ids("joker", "trick", "lesson", "card", "pack", "perk");
    static_assert(kinds.size() == std::variant_size_v<Ware>);
    return kinds[ware.index()];
}
/// The id of its spec, its ranking, or a card's rank and suit.
std::string id_of(const Ware& ware);
Dollars list_price(const Ware& ware, const Content& content);
/// After any discount.
Dollars asking_price(const Ware& ware, const Content& content, const ShopRules& rules);
Dollars reroll_cost(const Shop& shop, const ShopRules& rules);

}  // namespace jokerjack
