// The classic solver and the simulator. docs/odds.md quotes these figures.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/odds/advice.hpp"
#include "jokerjack/odds/simulate.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "support/shipped.hpp"

namespace jokerjack {
namespace {

TableRules table_with(std::string_view table, std::string_view setting) {
    TableRules rules = test::rules_of(table);
    if (!setting.empty()) storage::apply_setting(rules, setting);
    return rules;
}

void edge(benchmark::State& state, std::string_view table, std::string_view setting) {
    const TableRules rules = table_with(table, setting);
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(odds::round_value(rules));
}
BENCHMARK_CAPTURE(edge, casino, "casino", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edge, casino_no_splits, "casino", "max_hands=1")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edge, duel, "duel", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edge, thirty, "thirty", "")->Unit(benchmark::kMillisecond);

void simulation(benchmark::State& state, std::string_view setting) {
    constexpr std::int64_t rounds = 4'000'000;
    const TableRules rules = table_with("casino", setting);
    const odds::StrategyChart chart = *odds::strategy_chart(rules);
    const odds::Simulation work{rounds, {"benchmark"}, static_cast<int>(state.range(0))};
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(odds::simulate(rules, chart, work));
    state.SetItemsProcessed(state.iterations() * rounds);
}
BENCHMARK_CAPTURE(simulation, casino, "")->ArgName("threads")->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulation, casino, "")->ArgName("threads")->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulation, shuffled, "penetration=0")->ArgName("threads")->Arg(1)->Unit(benchmark::kMillisecond);

void indices(benchmark::State& state, std::string_view system) {
    const TableRules rules = test::rules_of("casino");
    const CountSystem counted = storage::count_system(test::shipped(), system);
    for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(odds::compute_indices(rules, counted, 1));
}
BENCHMARK_CAPTURE(indices, hi_lo, "hi-lo")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indices, ko, "ko")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indices, hi_opt_2, "hi-opt-2")->Unit(benchmark::kMillisecond);

void counted_simulation(benchmark::State& state) {
    constexpr std::int64_t rounds = 4'000'000;
    const TableRules rules = test::rules_of("casino");
    const CountSystem system = storage::count_system(test::shipped(), "hi-lo");
    const odds::Indices found = *odds::compute_indices(rules, system);
    const Ramp ramp{{{1, 1}, {2, 4}, {3, 8}}};
    for ([[maybe_unused]] auto pass : state) {
        const auto statistics = odds::simulate_counts(rules, found, system, {rounds, {"benchmark"}, 1});
        benchmark::DoNotOptimize(odds::evaluate(*statistics, ramp, rules));
    }
    state.SetItemsProcessed(state.iterations() * rounds);
}
BENCHMARK(counted_simulation)->Unit(benchmark::kMillisecond);

/// Each pass is one position of a sitting in which the advice is followed.
void advice(benchmark::State& state, std::string_view name, std::string_view setting) {
    const TableRules rules = table_with(name, setting);
    ClassicTable table(rules, {"benchmark"});
    std::vector<double> milliseconds;
    for ([[maybe_unused]] auto pass : state) {
        while (!table.round().in_play()) table.apply(rules.bets ? Command(PlaceBet{one}) : Command(Deal{}));
        const ClassicView view = table.view();
        const std::clock_t start = std::clock();
        const Move best = odds::advise(view)->best().move;
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        table.apply(best);
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    state.counters["worst_ms"] = milliseconds.back();
}
BENCHMARK_CAPTURE(advice, casino, "casino", "")->Iterations(5000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advice, casino_one_deck, "casino", "decks=1")->Iterations(5000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advice, duel, "duel", "")->Iterations(5000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(advice, thirty, "thirty", "")->Iterations(5000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace jokerjack
