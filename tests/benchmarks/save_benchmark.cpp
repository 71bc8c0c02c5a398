// A move and its save, at several antes of one run. The floor is to write as many bytes to a file, flush it and
// rename it. Times are CPU times, in the system's temporary folder.

#include <benchmark/benchmark.h>

#include <ctime>

#include "jokerjack/platform/system.hpp"
#include "support/long_run.hpp"

namespace jokerjack::test {
namespace {

constexpr int antes_measured = 5;

void move_at_ante(benchmark::State& state) {
    const Path folder = std::filesystem::temp_directory_path() / ("jokerjack-" + std::to_string(platform::entropy()));
    const storage::Resources resources = with_level_targets(folder / "resources");
    const auto ante = static_cast<int>(state.range(0));
    {
        game::Session session(resources, folder / "data");
        start_long_run(session);
        play_to_ante(session, ante);
        const std::int64_t bytes_before = bytes_written();
        const std::clock_t start = std::clock();
        int moves = 0;
        while (state.KeepRunning()) moves = play_to_ante(session, ante + antes_measured);
        const auto ticks = static_cast<double>(std::clock() - start);
        const std::string as_much(static_cast<std::size_t>((bytes_written() - bytes_before) / moves), 'x');

        const std::clock_t floor_start = std::clock();
        for (int i = 0; i < moves; ++i)
            platform::replace_file(folder / "floor", as_much, platform::Durability::PowerCut);
        state.counters["times_the_floor"] = ticks / static_cast<double>(std::clock() - floor_start);
        state.counters["ms_a_move"] = 1000 * ticks / CLOCKS_PER_SEC / moves;
        state.counters["bytes_a_move"] = static_cast<double>(as_much.size());
        state.counters["bytes_in_the_save"] = static_cast<double>(file_size(folder / "data/save.json"));
    }
    std::filesystem::remove_all(folder);
}

BENCHMARK(move_at_ante)->Arg(2)->Arg(20)->Arg(200)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace jokerjack::test
