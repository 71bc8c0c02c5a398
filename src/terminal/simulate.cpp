#include "jokerjack/odds/simulate.hpp"

#include <cmath>

#include "indices.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"
#include "prose.hpp"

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

void print_risks(const Invocation& call, const odds::BettingResult& result) {
    if (result.standard_deviation == 0) return;
    call.tell("cli.simulate.deviation", {{"deviation", game::show_rounded(result.standard_deviation, 3)}});
    if (result.ev <= 0) {
        call.tell("cli.simulate.no-edge");
    } else {
        const double risk = result.risk_of_ruin(static_cast<double>(call.flags.bankroll));
        call.tell("cli.simulate.ruin",
                  {{"bankroll", game::show(Points{call.flags.bankroll})}, {"risk", game::show_share(risk, 2)}});
        call.tell("cli.simulate.measures", {{"rounds", game::show_rounded(result.n0(), 0), std::round(result.n0())},
                                            {"score", game::show_rounded(result.score(), 2)}});
    }
    if (std::abs(result.ev) < 2 * result.standard_error) call.tell("cli.simulate.too-close");
}

void print_simulation(const Invocation& call, const odds::BettingResult& result, const SimulatedPlayer& player) {
    const auto& [rules, seed, system, ramp] = player;
    call.tell(system ? "cli.simulate.counted" : "cli.simulate.basic",
              {{"system", system ? system->name : ""},
               {"rounds", game::show(Points{result.rounds}), static_cast<double>(result.rounds)},
               {"seed", seed_at_end(seed)}});
    call.tell(text::key("cli.simulate", ramp.steps.empty() ? unit_of_winnings(rules) : "in-units"),
              {{"value", show_value(result.ev)}, {"error", game::show_rounded(result.standard_error, 6)}});
    if (!system || ramp.steps.empty()) return;
    call.tell(text::key("cli.simulate", by_which_count(*system)),
              {{"ramp", to_string(ramp)}, {"bet", game::show_rounded(result.average_bet, 3)}});
    const Ramp::Step largest = std::ranges::max(ramp.steps, {}, &Ramp::Step::units);
    if (const double taken = ramp.units_at(largest.count, rules); taken < largest.units)
        call.tell("cli.simulate.limit", {{"bet", game::show_rounded(taken, 1)}});
}

}  // namespace

int simulate(const Invocation& call) {
    const SimulatedPlayer player = player_of(call);
    const odds::BettingResult result = play_with_progress(call, player);
    if (call.flags.json) {
        call.print(simulation_json(result, player, call.flags.bankroll));
    } else {
        print_simulation(call, result, player);
        if (player.rules.bets) print_risks(call, result);
    }
    return 0;
}

}  // namespace jokerjack::terminal
