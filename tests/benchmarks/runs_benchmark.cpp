// Whole Joker Runs on one core. The floor is the rules alone, replaying the commands that the same bot chose.

#include <benchmark/benchmark.h>

#include <ctime>
#include <string>
#include <vector>

#include "jokerjack/bots/batch.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

template <class Work>
double seconds_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double seconds_to_replay(const bots::Batch& batch) {
    double seconds = 0;
    for (std::int64_t number = 1; number <= batch.runs; ++number) {
        Run played = bots::numbered_run(batch, number);
        const auto bot = bots::make_bot(batch.skill);
        std::vector<Command> commands;
        while (!played.status().is_over()) {
            played.apply(commands.emplace_back(bot->choose(played.view())));
        }
        seconds += seconds_of([&] {
            Run run = bots::numbered_run(batch, number);
            for (const Command& command : commands) run.apply(command);
        });
    }
    return seconds;
}

void runs(benchmark::State& state, bots::Skill skill, std::int64_t count) {
    const bots::Batch batch{.content = shipped().content(),
                            .rules = rules_of("run"),
                            .skill = skill,
                            .seed = {"speed"},
                            .runs = count,
                            .threads = 1};
    double seconds = 0;
    while (state.KeepRunning()) seconds = seconds_of([&] { benchmark::DoNotOptimize(bots::play_batch(batch)); });
    state.counters["runs_a_second"] = static_cast<double>(count) / seconds;
    state.counters["times_the_floor"] = seconds / seconds_to_replay(batch);
}

BENCHMARK_CAPTURE(runs, novice, bots::Skill::Novice, 20'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(runs, steady, bots::Skill::Steady, 500)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(runs, expert, bots::Skill::Expert, 200)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace jokerjack::test
