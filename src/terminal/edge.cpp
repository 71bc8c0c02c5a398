#include <ostream>

#include "commands.hpp"
#include "jokerjack/odds/classic.hpp"
#include "odds_figures.hpp"

namespace jokerjack::terminal {

int edge(const Invocation& call) {
    const TableRules rules = classic_rules(call, "edge");
    const double value = *odds::round_value(rules, call.flags.threads);
    const bool exact = odds::round_value_is_exact(rules);
    if (call.flags.json) {
        call.print({{"ev", value}, {"exact", exact}});
    } else {
        call.streams.out << "With best play, a round from a full shoe nets " << show_value(value, exact) << ' '
                         << unit_of_winnings(rules) << ".\n"
                         << show_edge(value) << '\n';
    }
    return 0;
}

}  // namespace jokerjack::terminal
