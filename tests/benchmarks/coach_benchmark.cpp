// How far following every hint gets in the Joker Run, how honest the coach's chances are, and how long it thinks.
// JOKERJACK_COACH_RUNS (30), JOKERJACK_COACH_THREADS (1) and JOKERJACK_RULEBOOK (the newest) say what is played.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/odds/review.hpp"
#include "jokerjack/storage/rulebook_choice.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

std::size_t count_from_environment(const char* variable, int otherwise) {
    const char* text = std::getenv(variable);
    const int count = text == nullptr ? otherwise : std::atoi(text);
    if (count < 1) throw std::invalid_argument(std::string(variable) + " must be a whole number from 1");
    return static_cast<std::size_t>(count);
}

const storage::Resources& chosen_resources() {
    const std::optional<int> rulebook = storage::chosen_rulebook(std::nullopt, shipped().directory());
    return shipped().under(rulebook.value_or(shipped().rulebook()));
}

/// Of this thread alone, so that neither other threads nor other programs count.
double cpu_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

/// A run in which every hint is followed.
struct CoachedRun {
    CoachedRun(const storage::Resources& resources, std::size_t number)
        : start(resources.content(), resources.table("run").rules, Seed{std::to_string(number)}), run(start) {}

    void play() {
        while (!run.status().is_over()) {
            commands.push_back(next_command());
            if (run.apply(commands.back()).refused()) throw std::logic_error("a hint was refused");
        }
    }

    Command next_command() {
        if (run.status().phase == RunPhase::CashOut) return Collect{};
        if (run.status().phase == RunPhase::Table && !run.round().in_play()) return Deal{};
        const RunView view = run.view();
        const double began = cpu_milliseconds();
        if (view.phase == RunPhase::Shop) {
            const Command best = odds::advise_shopping(view)->plan.best;
            shop_milliseconds.push_back(cpu_milliseconds() - began);
            return best;
        }
        const odds::Advice advice = *odds::advise(view);
        table_milliseconds.push_back(cpu_milliseconds() - began);
        first_chances.try_emplace(view.finished_tables.size(), advice.clears);
        return advice.command();
    }

    Run start;
    Run run;
    std::vector<Command> commands;
    std::map<std::size_t, double> first_chances;  ///< Of clearing each table, as given at its first decision.
    std::vector<double> table_milliseconds;
    std::vector<double> shop_milliseconds;
};

void report_times(benchmark::State& state, const std::string& place, const std::vector<CoachedRun>& runs,
                  std::vector<double> CoachedRun::* times) {
    std::vector<double> milliseconds;
    for (const CoachedRun& run : runs)
        milliseconds.insert(milliseconds.end(), (run.*times).begin(), (run.*times).end());
    if (milliseconds.empty()) return;
    std::ranges::sort(milliseconds);
    state.counters[place + "_hints"] = static_cast<double>(milliseconds.size());
    state.counters[place + "_median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters[place + "_p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

void report_results(benchmark::State& state, const std::vector<CoachedRun>& runs) {
    double variance = 0;
    for (const CoachedRun& coached : runs) {
        const RunStatus& status = coached.run.status();
        state.counters["runs"] += 1;
        state.counters["runs_won"] += status.phase == RunPhase::Won ? 1 : 0;
        for (const auto& [table, chance] : coached.first_chances) {
            state.counters["tables"] += 1;
            state.counters["tables_lost"] += status.finished_tables.at(table).is_cleared() ? 0 : 1;
            state.counters["losses_foretold"] += 1 - chance;
            variance += chance * (1 - chance);
        }
    }
    // How far luck alone would set the tables lost apart from those foretold.
    state.counters["losses_deviation"] = std::sqrt(variance);
}

void runs_following_every_hint(benchmark::State& state) {
    const storage::Resources& resources = chosen_resources();
    std::vector<CoachedRun> runs;
    for (const std::size_t count = count_from_environment("JOKERJACK_COACH_RUNS", 30); runs.size() < count;)
        runs.emplace_back(resources, runs.size() + 1);
    while (state.KeepRunning()) {
        std::atomic<std::size_t> next = 0;
        std::vector<std::jthread> workers(count_from_environment("JOKERJACK_COACH_THREADS", 1));
        for (std::jthread& worker : workers) {
            worker = std::jthread([&] {
                for (std::size_t number = next++; number < runs.size(); number = next++) runs[number].play();
            });
        }
    }
    state.counters["rulebook"] = resources.rulebook();
    report_results(state, runs);
    report_times(state, "table", runs, &CoachedRun::table_milliseconds);
    report_times(state, "shop", runs, &CoachedRun::shop_milliseconds);
}

void review_of_a_run(benchmark::State& state) {
    CoachedRun coached(chosen_resources(), 1);
    coached.play();
    while (state.KeepRunning()) state.counters["decisions"] = odds::review(coached.start, coached.commands)->decisions;
    state.counters["tables"] = static_cast<double>(coached.run.status().finished_tables.size());
}

BENCHMARK(runs_following_every_hint)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
BENCHMARK(review_of_a_run)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace jokerjack::test
