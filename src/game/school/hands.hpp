#pragma once

#include <array>
#include <optional>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/game/school.hpp"
#include "jokerjack/odds/strategy.hpp"

// Hands for a drill. They are dealt by the real table, which so decides what moves they have.
namespace jokerjack::game::school {

/// The values of the player's first two cards, with an ace as 1.
using TwoCards = std::array<int, 2>;

/// One cell of the chart, and the first two cards that lead to it.
struct Situation {
    HandKind kind{};
    int total = 0;  ///< For a pair, of one card.
    int dealer = 0;
    Action action{};
    std::vector<TwoCards> hands;
};

/// Row by row, with the ace last. A total that only a pair makes is left to the pair.
std::vector<Situation> situations_of(const odds::StrategyChart& chart);

/// Of any suit that the shoe has, and for a ten of any face.
CardPattern any_card_worth(int value, const TableRules& rules, Random& random);
/// With money for any number of rounds.
ClassicTable school_seat(const TableRules& rules, const Seed& seed);
/// A round that has come to this situation, though insurance may be on offer. Empty if this shoe cannot deal it.
std::optional<ClassicTable> deal_into(const Situation& situation, const TableRules& rules, Random& random);

Felt felt_of(const RoundView& round);
/// A round must be in play.
Question move_question(const RoundView& round);

/// "Soft 18 against 9"
RichText name_of_hand(HandKind kind, int total, int dealer, const Wording& words);
/// Why the chart's move beats the one given, with exact figures for these cards.
RichText reason_for_move(const ClassicView& view, Action right, Action given, const Wording& words);

}  // namespace jokerjack::game::school
