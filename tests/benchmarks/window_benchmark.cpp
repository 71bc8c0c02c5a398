// How light the window is, beside window_floor in the same run. Linux only; docs/performance.md has the command.

#include <malloc.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/window.hpp"
#include "support/game_process.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

using Clock = std::chrono::steady_clock;

const Path scratch{
    (std::filesystem::temp_directory_path() / ("jokerjack-benchmark-" + std::to_string(getpid()))).string()};
const Path ready_file = scratch / "ready";
const std::vector<std::string> floor_command{utf8(binary_directory / "bin/window_floor"),
                                             utf8(binary_directory / "share/jokerjack"), utf8(ready_file)};
const std::vector<std::string> game_command{utf8(binary_directory / "bin/jokerjack"), "--data-dir",
                                            utf8(scratch / "data"), "--ui-dump", utf8(ready_file)};

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double proc_field(int process, const std::string& file, std::size_t index) {
    return std::stod(
        text::split(platform::read_file({"/proc/" + std::to_string(process) + "/" + file}, 4096), U" ")[index]);
}

double resident_megabytes(int process) {
    return proc_field(process, "statm", 1) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

double cpu_seconds(int process) {
    return (proc_field(process, "stat", 13) + proc_field(process, "stat", 14)) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

double start_and_time(std::optional<Process>& process, const std::vector<std::string>& command) {
    std::filesystem::remove(ready_file);
    const Clock::time_point start = Clock::now();
    process.emplace(command);
    wait_until([] { return platform::exists(ready_file); }, command[0]);
    return milliseconds_since(start);
}

void report(const char* what, double ours, double floor, const char* unit) {
    std::printf("%-44s %8.2f %s, floor %8.2f %s: %.2fx\n", what, ours, unit, floor, unit, ours / floor);
}

void measure_start() {
    std::array<std::vector<double>, 2> times;
    std::array<std::vector<double>, 2> memory;
    for (std::size_t launch = 0; launch < 82; ++launch) {
        std::optional<Process> process;
        times[launch % 2].push_back(start_and_time(process, launch % 2 == 0 ? game_command : floor_command));
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        memory[launch % 2].push_back(resident_megabytes(process->id()));
    }
    report("First frame, median of 41", percentile(times[0], 0.5), percentile(times[1], 0.5), "ms");
    report("Memory after it", percentile(memory[0], 0.5), percentile(memory[1], 0.5), "MB");
}

void measure_idle() {
    std::optional<Process> process;
    std::vector<std::string> command = game_command;
    command.insert(command.end(), {"--table", "run"});
    start_and_time(process, command);
    std::this_thread::sleep_for(std::chrono::seconds(10));
    const double before = cpu_seconds(process->id());
    std::this_thread::sleep_for(std::chrono::seconds(10));
    std::printf("%-44s %8.1f %% of a core\n", "Idle at a table, with music",
                (cpu_seconds(process->id()) - before) * 10);
}

/// Every frame of every scoring with five jokers, the save before it included.
void measure_scoring(double floor) {
    ui::Window window("Benchmark", ui::stage.size(), false, ui::Art(shipped().directory() / "art"));
    Rig rig(scratch / "scoring");
    rig.launch_run(easy_run(), "benchmark");
    std::vector<double> frames;
    std::vector<double> saves;
    while (frames.size() < 1500) {
        const bool full_rack = rig.session.run().status().jokers.size() == 5;
        if (!rig.usable("stay") || !full_rack) {
            rig.click(rig.usable("buy-0") ? "buy-0" : rig.usable("buy-1") ? "buy-1" : rig.default_control());
            continue;
        }
        while (rig.usable("hit") && rig.session.round().hands()[0].total.value < 14) rig.click("hit");
        if (!rig.usable("stay")) continue;
        window.show(rig.client->draw(), rig.fonts.atlas());
        rig.session.override_settings([](game::Settings& settings) { settings.speed = one; });
        Clock::time_point start = Clock::now();
        rig.tap(rig.place_of("stay"));
        saves.push_back(milliseconds_since(start));
        for (int after = 0; after < 30; after += rig.client->scenes().busy() ? 0 : 1) {
            rig.client->update(1.F / 60);
            window.show(rig.client->draw(), rig.fonts.atlas());
            frames.push_back(milliseconds_since(std::exchange(start, Clock::now())));
        }
        rig.session.override_settings([](game::Settings& settings) { settings.speed = storage::instant_speed; });
    }
    report("Scoring frame, median", percentile(frames, 0.5), floor, "ms");
    report("Scoring frame, 99th percentile", percentile(frames, 0.99), floor, "ms");
    report("A move with its save, median", percentile(saves, 0.5), floor, "ms");
}

void measure_growth() {
    ui::Window window("Benchmark", ui::stage.size(), false, ui::Art(shipped().directory() / "art"));
    Rig rig(scratch / "growth");
    rig.launch();
    std::printf("Resident (and heap in use) after each run, MB:");
    for (int run = 1; run <= 20; ++run) {
        do {
            rig.click(rig.usable("buy-0") ? "buy-0" : rig.default_control());
            window.show(rig.client->draw(), rig.fonts.atlas());
        } while (rig.screen() != "run-end");
        const double heap = static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
        std::printf(" %.1f (%.1f)", resident_megabytes(getpid()), heap);
    }
    std::printf("\n");
}

double floor_frame_milliseconds() {
    std::optional<Process> floor;
    std::vector<std::string> command = floor_command;
    command.emplace_back("frames");
    start_and_time(floor, command);
    return std::stod(platform::read_file(ready_file, 100));
}

void measure(std::string_view only) {
    platform::make_directory(scratch);
    if (only.empty() || only == "start") measure_start();
    if (only.empty() || only == "idle") measure_idle();
    if (only.empty() || only == "scoring") measure_scoring(floor_frame_milliseconds());
    if (only.empty() || only == "growth") measure_growth();
    std::filesystem::remove_all(scratch);
}

}  // namespace
}  // namespace jokerjack::test

int main(int argc, char** argv) try {
    jokerjack::test::measure(argc > 1 ? argv[1] : "");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
