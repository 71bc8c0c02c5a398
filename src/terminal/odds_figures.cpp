#include "odds_figures.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::terminal {

TableRules classic_rules(const Invocation& call, std::string_view command) {
    const TableRules rules = call.table("casino").rules;
    if (rules.mode != Mode::Classic) {
        throw UserError(std::string(command) + " needs a classic table, such as casino, thirty or duel: " +
                        "a Joker Run is played for a score, not for a bet");
    }
    return rules;
}

std::string show_value(double value, bool exact) {
    std::ostringstream text;
    text << (exact ? "" : "≈ ") << std::showpos << std::fixed << std::setprecision(6) << value;
    return text.str();
}

std::string_view unit_of_winnings(const TableRules& rules) {
    return rules.bets ? "per unit bet" : "in points";
}

std::string show_edge(double value) {
    std::ostringstream text;
    text << (value > 0 ? "The player" : "The house") << " has an edge of " << std::fixed << std::setprecision(3)
         << std::abs(value) * 100 << "%.";
    return text.str();
}

}  // namespace jokerjack::terminal
