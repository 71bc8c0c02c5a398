// How long the Joker Run's coach takes over the positions of whole runs, and how far its advice gets.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "jokerjack/bots/run_bot.hpp"
#include "jokerjack/odds/review.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

using Player = std::function<Move(const Run&)>;

Run numbered_run(std::int64_t number) {
    return {shipped().content(), rules_of("run"), Seed{std::to_string(number)}};
}

std::vector<Command> play_to_the_end(Run& run, const Player& player) {
    const auto shopper = bots::make_bot(bots::Skill::Expert);
    std::vector<Command> commands;
    while (!run.status().is_over()) {
        const bool is_a_move = run.status().phase == RunPhase::Table && run.round().in_play();
        commands.push_back(is_a_move ? Command{player(run)} : shopper->choose(run.view()));
        run.apply(commands.back());
    }
    return commands;
}

/// Every player gets the same seeds, and the expert bot to shop for it.
void play_runs(benchmark::State& state, const Player& player) {
    std::int64_t number = 0;
    double won = 0;
    double cleared = 0;
    while (state.KeepRunning()) {
        Run run = numbered_run(++number);
        play_to_the_end(run, player);
        const bool is_won = run.status().phase == RunPhase::Won;
        won += is_won ? 1 : 0;
        cleared += static_cast<double>(run.status().finished_tables.size()) - (is_won ? 0 : 1);
    }
    state.counters["runs_won"] = won;
    state.counters["tables_a_run"] = {cleared, benchmark::Counter::kAvgIterations};
}

Move hit_to_17(const Run& run) {
    const RoundView view = run.round().view();
    const bool hits = view.hands[view.active].total.value < 17 && !run.check(Move{Action::Hit});
    return {hits ? Action::Hit : Action::Stay};
}

void runs_hitting_to_17(benchmark::State& state) {
    play_runs(state, hit_to_17);
}

void runs_hitting_to_17_and_discarding_busts(benchmark::State& state) {
    play_runs(state, [](const Run& run) {
        const RoundView view = run.round().view();
        const Hand& hand = view.hands[view.active];
        const Move undo{Action::Discard, hand.cards.size() - 1};
        return hand.total.bust && !run.check(undo) ? undo : hit_to_17(run);
    });
}

void runs_following_the_coach(benchmark::State& state) {
    std::vector<double> milliseconds;
    double losses_foretold = 0;
    std::pair<Seed, std::size_t> table;
    play_runs(state, [&](const Run& run) {
        const RunView view = run.view();
        const std::clock_t start = std::clock();
        const odds::MoveValue best = odds::advise(view)->best();
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        const std::pair here{view.seed, view.finished_tables.size()};
        if (std::exchange(table, here) != here) losses_foretold += 1 - best.worth;
        return best.move;
    });
    std::ranges::sort(milliseconds);
    state.counters["losses_foretold"] = losses_foretold;
    state.counters["positions"] = static_cast<double>(milliseconds.size());
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    state.counters["longest_ms"] = milliseconds.back();
}

void review_of_a_run(benchmark::State& state) {
    Run run = numbered_run(1);
    const std::vector<Command> commands =
        play_to_the_end(run, [](const Run& now) { return odds::advise(now.view())->best().move; });
    while (state.KeepRunning()) state.counters["decisions"] = odds::review(numbered_run(1), commands)->decisions;
    state.counters["tables"] = static_cast<double>(run.status().finished_tables.size());
}

constexpr int compared_runs = 30;
BENCHMARK(runs_hitting_to_17)->Iterations(compared_runs)->Unit(benchmark::kMillisecond);
BENCHMARK(runs_hitting_to_17_and_discarding_busts)->Iterations(compared_runs)->Unit(benchmark::kMillisecond);
BENCHMARK(runs_following_the_coach)->Iterations(compared_runs)->Unit(benchmark::kMillisecond);
BENCHMARK(review_of_a_run)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace jokerjack::test
