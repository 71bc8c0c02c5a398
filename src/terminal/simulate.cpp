#include "jokerjack/odds/simulate.hpp"

#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/player_input.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"
#include "seed_words.hpp"

namespace jokerjack::terminal {
namespace {

odds::BettingResult play_with_progress(const Invocation& call, const TableRules& rules, const Seed& seed) {
    ProgressBar bar(call.streams.error, call.flags.rounds);
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    return odds::simulate(rules, chart,
                          {call.flags.rounds, seed, call.flags.threads, [&bar](std::int64_t done) { bar.show(done); }});
}

}  // namespace

int simulate(const Invocation& call) {
    const TableRules rules = classic_rules(call, "simulate");
    const Seed seed = game::make_seed(call.flags.seed.value_or(""));
    const odds::BettingResult result = play_with_progress(call, rules, seed);
    if (call.flags.json) {
        call.print({{"rounds", result.rounds},
                    {"ev", result.ev},
                    {"standard_error", result.standard_error},
                    {"seed", seed.text}});
    } else {
        call.streams.out << "Rounds of basic strategy: " << game::show(Points{result.rounds}) << ", from the seed "
                         << seed_and_stop(seed) << "\nA round nets " << show_value(result.ev) << ' '
                         << unit_of_winnings(rules) << ", with a standard error of "
                         << std::to_string(result.standard_error) << ".\n";
    }
    return 0;
}

}  // namespace jokerjack::terminal
