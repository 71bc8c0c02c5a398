#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/cards/stock.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/run/challenge.hpp"
#include "jokerjack/domain/run/dealer.hpp"
#include "jokerjack/domain/run/trick.hpp"
#include "jokerjack/domain/scoring/joker.hpp"

namespace jokerjack {

/// The three tables of an ante.
enum class Stage : std::uint8_t { Small, Big, Boss };
constexpr auto names(Stage /*tag*/) {
    return ids("small", "big", "boss");
}

/// The table's place in the run, from 0.
constexpr std::size_t table_number(int ante, Stage stage) {
    return static_cast<std::size_t>(ante - 1) * names_of<Stage>.size() + index_of(stage);
}

/// Bought once, and kept for the run.
struct PerkSpec {
    std::string id;
    Dollars price;
    RuleChanges rule_changes;
    std::string needs;  ///< The id of its first tier, if it is a second.
};

enum class PackKind : std::uint8_t { Joker, Trick, Lesson, Card };
constexpr auto names(PackKind /*tag*/) {
    return ids("jokers", "tricks", "lessons", "cards");
}

/// It shows several prizes, of which the player takes one or more.
struct PackSpec {
    std::string id;
    Dollars price;
    PackKind holds{};
    int prizes = 0;
    int picks = 1;
    int rarity_boost = 1;
    std::optional<Rarity> rarity;  ///< Of every joker in it.
};

/// The prize of a high table. It brings every part that is given.
struct FavourSpec {
    std::string id;
    int first_ante = 1;
    Dollars money;
    int levels = 0;                ///< Of every ranking.
    Finish finish = Finish::None;  ///< For the rightmost joker that has none.
    int removals = 0;              ///< Free ones, from the cards laid out in the next shop.
    std::optional<PackSpec> pack;  ///< It opens in the next shop.
    RuleChanges rule_changes;      ///< For the rest of the run.
};

struct HighTables {
    Decimal multiple;  ///< Of the usual target.
    Decimal increase;  ///< What that is multiplied by for each one cleared.
    Dollars cash;      ///< Paid instead of a favour that could do nothing.
};

struct DeckSpec {
    std::string id;
    std::vector<Card> cards;
    RuleChanges rule_changes;
    int unlock_at = 0;                ///< See JokerSpec.
    std::vector<std::string> jokers;  ///< The ids of those that a run starts with, as are `tricks`.
    std::vector<std::string> tricks;
};

/// A stake also has the changes of all those below it.
struct StakeSpec {
    std::string id;
    RuleChanges rule_changes;
};

/// What an enhanced card does after adding its chips.
struct CardBonus {
    Operation operation{};
    Decimal amount;
};

struct FinishSpec {
    std::optional<CardBonus> bonus;  ///< It acts after the joker's own clauses.
    Dollars price;                   ///< On top of the joker's.
    int per_thousand = 0;            ///< Of the jokers offered.
};

struct StageSpec {
    Decimal target_factor;
    Dollars reward;
};

struct Economy {
    Dollars per_unused_hand;
    Dollars interest_step;  ///< Each this much held earns $1.
    Dollars interest_cap;
    Dollars lesson_price;
    Dollars reroll_price;
    Dollars reroll_increase;
    EnumMap<Rarity, int> rarity_weights;
    int rare_trick_percent = 0;  ///< Of the tricks offered.
    int cards_laid_out = 0;      ///< From the deck, in each shop.
    Dollars removal_price;
    std::optional<Dollars> boss_price;  ///< Of changing it, where that can be done.

    [[nodiscard]] Dollars most_interest(const RunRules& rules) const {
        return std::max(Dollars{}, interest_cap + Dollars{rules.extra_interest});
    }
};

/// Null if none has this id.
template <class Spec>
const Spec* find_by_id(const std::vector<Spec>& specs, std::string_view id) {
    const auto found = std::find_if(specs.begin(), specs.end(), [id](const Spec& spec) { return spec.id == id; });
    return found == specs.end() ? nullptr : &*found;
}

/// All that a run is made of. It is fixed when the run starts.
struct Content {
    std::vector<JokerSpec> jokers;
    std::vector<DealerSpec> bosses;
    std::vector<DealerSpec> dealers;  ///< The first deals at a run's first table.
    std::vector<FavourSpec> favours;
    std::vector<TrickSpec> tricks;
    std::vector<PerkSpec> perks;
    std::vector<PackSpec> packs;
    std::vector<DeckSpec> decks;  ///< The first is the usual one.
    std::vector<StakeSpec> stakes;
    std::vector<ChallengeSpec> challenges;
    EnumMap<Enhancement, std::optional<CardBonus>> enhancements;
    RankingSpecs rankings;
    std::vector<Points> ante_targets;  ///< Clearing the last one wins the run.
    /// These replace the targets of the run's first tables, where a player's score grows fastest.
    std::vector<Points> opening_targets;
    EnumMap<Finish, FinishSpec> finishes;
    RuleChanges rule_changes;  ///< The rulebook's own, before any other.
    Decimal endless_growth;
    Decimal endless_acceleration = one;  ///< The growth is multiplied by it with each ante.
    EnumMap<Stage, StageSpec> stages;
    Economy economy;
    std::optional<HighTables> high_tables;

    // What later rulebooks do otherwise than the first.
    bool true_copies = false;  ///< A copy gives just what its original gives, and a retrigger makes a joker grow again.
    bool no_resale_profit = false;
    bool swaps = false;

    [[nodiscard]] int antes() const { return static_cast<int>(ante_targets.size()); }
    /// Jokers never move a target, so `rules` are those without them. The boss counts at its own table only.
    [[nodiscard]] Points target(int ante, Stage stage, TableRules rules = {}, const DealerSpec* boss = nullptr) const;
    /// A boss, or else a dealer.
    [[nodiscard]] const DealerSpec* find_dealer(std::string_view id) const;
    [[nodiscard]] const JokerSpec* find_joker(std::string_view id) const { return find_by_id(jokers, id); }
    [[nodiscard]] const ChallengeSpec* find_challenge(std::string_view id) const { return find_by_id(challenges, id); }
};

/// The rank and suit are those of a card of the deck that the run began with.
Wanted draw_wanted(std::span<const Card> deck, Random& random);

/// The rules of a table once the jokers, and then the dealer if there is one, have bent them.
TableRules bent_rules(TableRules rules, const Jokers& jokers, const DealerSpec* dealer);

/// 1,237 becomes 1,250: a target should be easy to hold in mind.
Points rounded(Points target);

}  // namespace jokerjack
