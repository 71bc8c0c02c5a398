#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/cards/card.hpp"
#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/run/run_view.hpp"

// What players type, read into the domain's values. Whatever cannot be read throws a UserError.
namespace jokerjack::game {

inline constexpr std::size_t longest_nickname = 20;
inline constexpr std::size_t longest_seed = 200;

/// Any text; letter case and the spaces around it do not matter. Blank text gives a fresh seed.
Seed make_seed(std::string_view typed);
/// One trimmed line, which may be empty.
std::string make_nickname(std::string_view typed);
/// "AS, 10h K♦"
std::vector<CardPattern> parse_cards(std::string_view typed);
/// "25" or "1,000". Whether it is a bet that the table takes is for the table to say.
std::optional<Decimal> parse_amount(std::string_view typed);
Decimal parse_bet(std::string_view typed);

/// Reads a line such as "hit", "discard 2" or "move 3 1"; places count from 1. Given the run, it also
/// takes a card or a joker by name: "discard KS", "buy encore".
Command parse_command(std::string_view line, const RunView* run = nullptr);
/// The line that `parse_command` reads back.
std::string notation(const Command& command);

}  // namespace jokerjack::game
