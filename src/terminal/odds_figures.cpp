#include "odds_figures.hpp"

#include <algorithm>
#include <cmath>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {

TableRules classic_rules(const Invocation& call, std::string_view command) {
    const TableRules rules = call.table("casino").rules;
    if (rules.mode != Mode::Classic) {
        throw UserError(std::string(command) + " needs a classic table, such as casino, thirty or duel: " +
                        "a Joker Run is played for a score, not for a bet");
    }
    return rules;
}

std::vector<Card> take_from(Deck& shoe, const std::vector<CardPattern>& wanted) {
    const std::vector<Card> all_cards = shoe.cards_left();
    if (const std::optional<CardPattern> missing = shoe.stack(wanted)) {
        const auto copies = std::ranges::count_if(all_cards, [&](Card card) { return missing->matches(card); });
        const std::string name = text::quote(to_string(*missing));
        throw UserError(copies == 0 ? "this table's shoe has no " + name
                                    : "too many of the card " + name + ": the shoe holds " + std::to_string(copies));
    }
    std::vector<Card> taken(wanted.size());
    for (Card& card : taken) card = shoe.draw();
    return taken;
}

std::string show_value(double value, bool exact) {
    return std::string(exact ? "" : "≈ ")
        .append(std::signbit(value) ? "-" : "+")
        .append(game::show_rounded(std::abs(value), 6));
}

std::string_view unit_of_winnings(const TableRules& rules) {
    return rules.bets ? "per-bet" : "in-points";
}

}  // namespace jokerjack::terminal
