#include <cmath>

#include <ostream>

#include "commands.hpp"
#include "jokerjack/odds/classic.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"

namespace jokerjack::terminal {
namespace {

double value_with_progress_bar(const TableRules& rules, const Invocation& call) {
    constexpr std::int64_t steps = 100;
    ProgressBar bar(call.streams.error, steps);
    return *odds::round_value(rules, call.flags.threads, {},
                              [&bar](double share) { bar.show(std::llround(share * steps)); });
}

}  // namespace

int edge(const Invocation& call) {
    const TableRules rules = classic_rules(call, "edge");
    const double value = value_with_progress_bar(rules, call);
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
