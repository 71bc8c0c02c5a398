#include "jokerjack/odds/simulate.hpp"

#include <cmath>
#include <ostream>

#include "indices.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"
#include "seed_words.hpp"

namespace jokerjack::terminal {
namespace {

/// What the flags ask to be simulated.
struct SimulatedPlayer {
    TableRules rules;
    Seed seed;
    std::optional<CountSystem> system;
    Ramp ramp;
};

std::string cause_of(const RampRefusal& refusal) {
    const std::string step = text::quote(refusal.step);
    switch (refusal.fault) {
        case RampFault::Empty: return "it is empty; write it as in \"1:1,2:4,3:8\"";
        case RampFault::NotAStep: return step + " is not COUNT:UNITS, as in \"1:1,2:4,3:8\"";
        case RampFault::CountOutOfRange:
            return "the count of " + step + " must be a whole number from -" + std::to_string(widest_count) + " to " +
                   std::to_string(widest_count);
        case RampFault::UnitsOutOfRange:
            return "the units of " + step + " must be a whole number from 1 to " + game::show(Points{Ramp::most_units});
        case RampFault::CountRepeats: return step + " gives a count twice";
        case RampFault::CountFalls: return "the counts must rise, and " + step + " comes after a higher one";
    }
    return {};
}

SimulatedPlayer player_of(const Invocation& call) {
    SimulatedPlayer player{classic_rules(call, "simulate"), game::make_seed(call.flags.seed.value_or(""))};
    if (call.flags.count) player.system = storage::count_system(call.resources, *call.flags.count);
    if (!call.flags.ramp) return player;

    const auto parsed = parse_ramp(text::one_line(*call.flags.ramp));
    if (const auto* refusal = std::get_if<RampRefusal>(&parsed)) throw UserError("--ramp: " + cause_of(*refusal));
    if (!player.system) throw UserError("--ramp needs a count to bet by, such as --count hi-lo");
    if (!player.rules.bets) throw UserError("--ramp needs a table with bets, such as casino");
    player.ramp = std::get<Ramp>(parsed);
    return player;
}

odds::BettingResult play_with_progress(const Invocation& call, const SimulatedPlayer& player) {
    const auto& [rules, seed, system, ramp] = player;
    const odds::Indices indices =
        system ? indices_with_progress(call, rules, *system) : odds::Indices{*odds::strategy_chart(rules)};
    ProgressBar bar(call.streams.error, call.flags.rounds);
    const odds::Simulation work{call.flags.rounds, seed, call.flags.threads,
                                [&bar](std::int64_t done) { bar.show(done); }};
    if (!system) return odds::simulate(rules, indices.chart, work);
    return odds::evaluate(*odds::simulate_counts(rules, indices, *system, work), ramp, rules);
}

storage::Json simulation_json(const odds::BettingResult& result, const SimulatedPlayer& player, std::int64_t bankroll) {
    const auto if_finite = [](double value) { return std::isfinite(value) ? storage::Json(value) : storage::Json(); };
    return {{"rounds", result.rounds},
            {"ev", result.ev},
            {"standard_error", result.standard_error},
            {"seed", player.seed.text},
            {"count", player.system ? storage::Json(player.system->id) : storage::Json()},
            {"average_bet", result.average_bet},
            {"standard_deviation", result.standard_deviation},
            {"bankroll", bankroll},
            {"risk_of_ruin", result.risk_of_ruin(static_cast<double>(bankroll))},
            {"n0", if_finite(result.n0())},
            {"score", if_finite(result.score())}};
}

void print_risks(std::ostream& out, const odds::BettingResult& result, std::int64_t bankroll) {
    if (result.standard_deviation == 0) return;
    out << "A round's standard deviation is " << game::show_rounded(result.standard_deviation, 3) << ".\n";
    if (result.ev <= 0) {
        out << "With no edge, any bankroll is lost in the end: the risk of ruin is 100%.\n";
    } else {
        out << "The risk of ruin with a bankroll of " << game::show(Points{bankroll}) << " is "
            << game::show_share(result.risk_of_ruin(static_cast<double>(bankroll)), 2) << ".\nN0 is "
            << game::show_rounded(result.n0(), 0) << " rounds, and SCORE is " << game::show_rounded(result.score(), 2)
            << ".\n";
    }
    if (std::abs(result.ev) < 2 * result.standard_error)
        out << "The result is within two standard errors of zero, so it takes more rounds to say who has the edge.\n";
}

void print_simulation(std::ostream& out, const odds::BettingResult& result, const SimulatedPlayer& player) {
    const auto& [rules, seed, system, ramp] = player;
    out << "Rounds of " << (system ? system->name + " with its indices" : "basic strategy") << ": "
        << game::show(Points{result.rounds}) << ", from the seed " << seed_and_stop(seed) << "\nA round nets "
        << show_value(result.ev) << ' ' << (ramp.steps.empty() ? unit_of_winnings(rules) : "units")
        << ", with a standard error of " << std::to_string(result.standard_error) << ".\n";
    if (!system || ramp.steps.empty()) return;
    out << "Betting " << to_string(ramp) << " by the " << kind_of_count(*system) << ", the average bet is "
        << game::show_rounded(result.average_bet, 3) << " units.\n";
    const Ramp::Step largest = std::ranges::max(ramp.steps, {}, &Ramp::Step::units);
    if (const double taken = ramp.units_at(largest.count, rules); taken < largest.units)
        out << "The table's limit holds the bets to " << game::show_rounded(taken, 1) << " units.\n";
}

}  // namespace

int simulate(const Invocation& call) {
    const SimulatedPlayer player = player_of(call);
    const odds::BettingResult result = play_with_progress(call, player);
    if (call.flags.json) {
        call.print(simulation_json(result, player, call.flags.bankroll));
    } else {
        print_simulation(call.streams.out, result, player);
        if (player.rules.bets) print_risks(call.streams.out, result, call.flags.bankroll);
    }
    return 0;
}

}  // namespace jokerjack::terminal
