// The processor time of commands that need no run, from launch to exit. The floor is a process that does nothing.

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <regex>
#include <stdexcept>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

constexpr int launches = 101;

double milliseconds_of(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        throw std::runtime_error(text::join(command, " ") + " failed");
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/// An installed copy in which every item, with its words, is there a second time under another id, as the
/// build would make it.
Path make_doubled_copy() {
    const Path copy = binary_directory / "doubled-content";
    const Path share = copy / "share/jokerjack";
    std::filesystem::remove_all(copy);
    std::filesystem::create_directories(copy / "bin");
    std::filesystem::create_directories(share);
    std::filesystem::copy(binary_directory / "bin/jokerjack-cli", copy / "bin");
    for (const char* part : {"content", "tables", "text"})
        std::filesystem::copy(shipped().directory() / part, share / part, std::filesystem::copy_options::recursive);

    const auto rewrite = [](const Path& file, const char* pattern, const char* replacement, std::ios::openmode mode) {
        const std::string original = platform::read_file(file, storage::toml_size_limit);
        std::ofstream(file, mode) << std::regex_replace(original, std::regex(pattern), replacement);
        storage::write_preparsed(file);
    };
    const Path content = share / "content" / std::to_string(shipped().rulebook());
    for (const char* file : {"jokers.toml", "bosses.toml", "tricks.toml", "perks.toml", "decks.toml"})
        rewrite(content / file, "\nid = \"", "\nid = \"twin-", std::ios::app);
    for (const char* file : {"en.toml", "ko.toml"})
        rewrite(share / "text" / file, R"(\n([\w-]+ = \{ name = .*))", "$&\ntwin-$1", std::ios::trunc);
    return copy;
}

void start_up(benchmark::State& state, const char* command_line) {
    static const Path doubled = make_doubled_copy();
    std::vector<std::string> command = text::split(command_line, U" ");
    if (command[0] == "check") command.push_back(utf8(source_directory / "tests/fixtures/mods/garden"));
    command.insert(command.begin(), utf8((state.range(0) == 2 ? doubled : binary_directory) / "bin/jokerjack-cli"));

    std::vector<double> ours;
    std::vector<double> floor;
    while (state.KeepRunning()) {
        ours.push_back(milliseconds_of(command));
        floor.push_back(milliseconds_of({"true"}));
    }
    std::ranges::sort(ours);
    std::ranges::sort(floor);
    state.counters["median_ms"] = ours[launches / 2];
    state.counters["times_the_floor"] = ours[launches / 2] / floor[launches / 2];
}

void at_both_sizes(benchmark::internal::Benchmark* command) {
    command->ArgName("content")->Arg(1)->Arg(2)->Iterations(launches)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(start_up, version, "--version")->Apply(at_both_sizes);
BENCHMARK_CAPTURE(start_up, score, "score --hand KS,7H --jokers encore")->Apply(at_both_sizes);
BENCHMARK_CAPTURE(start_up, list, "list")->Apply(at_both_sizes);
BENCHMARK_CAPTURE(start_up, check, "check")->Apply(at_both_sizes);
BENCHMARK_CAPTURE(start_up, odds, "odds --hand 10,6 --dealer 10")->Apply(at_both_sizes);

}  // namespace
}  // namespace jokerjack::test
