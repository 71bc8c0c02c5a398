#pragma once

#include <string>
#include <string_view>

#include "commands.hpp"
#include "jokerjack/domain/cards/deck.hpp"

// What the odds, edge and simulate commands share.
namespace jokerjack::terminal {

/// The rules of --table, Casino by default. A Joker Run is refused in the name of the command.
TableRules classic_rules(const Invocation& call, std::string_view command);
/// Takes the cards from the shoe, or names one that it lacks. Those with a suit go first, as in Deck::stack.
std::vector<Card> take_from(Deck& shoe, const std::vector<CardPattern>& wanted);
/// "-0.004029", or "≈ +0.120000" if it is not exact.
std::string show_value(double value, bool exact = true);
/// The end of the key for a sentence about an expected value: "per-bet", or "in-points" at a table without bets.
std::string_view unit_of_winnings(const TableRules& rules);

}  // namespace jokerjack::terminal
