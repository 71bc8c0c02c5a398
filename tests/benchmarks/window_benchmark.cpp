// How light the window is, beside window_floor in the same run. Linux only; docs/performance.md has the command.

#include <malloc.h>

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/audio.hpp"
#include "jokerjack/ui/window.hpp"
#include "support/arranged_hand.hpp"
#include "support/game_process.hpp"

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

/// Of all its threads, to the nanosecond.
double cpu_seconds(int process) {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        throw std::runtime_error("cannot read the game's CPU time");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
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

void report_share_of_a_core(const char* what, int process, int after_seconds, int for_seconds) {
    std::this_thread::sleep_for(std::chrono::seconds(after_seconds));
    const double before = cpu_seconds(process);
    std::this_thread::sleep_for(std::chrono::seconds(for_seconds));
    std::printf("%-44s %8.2f %% of a core\n", what, 100 * (cpu_seconds(process) - before) / for_seconds);
}

void measure_idle() {
    std::optional<Process> process;
    std::vector<std::string> command = game_command;
    command.insert(command.end(), {"--table", "run"});
    start_and_time(process, command);
    report_share_of_a_core("At a table, with the player there", process->id(), 5, 10);
    report_share_of_a_core("Away for 30 s", process->id(), 17, 20);

    process.reset();
    std::filesystem::remove_all(utf8(scratch / "data"));  // Or it would ask about the run that is under way.
    start_and_time(process, command);
    std::this_thread::sleep_for(std::chrono::seconds(2));
    std::optional<Process> in_front;  // A new window takes the focus.
    start_and_time(in_front, floor_command);
    report_share_of_a_core("Behind another window", process->id(), 3, 20);
}

struct Floor {
    double frame_milliseconds = 0;
    double megabytes = 0;
};

Floor measure_floor() {
    std::optional<Process> floor;
    std::vector<std::string> command = floor_command;
    command.emplace_back("frames");
    start_and_time(floor, command);
    return {std::stod(platform::read_file(ready_file, 100)), resident_megabytes(floor->id())};
}

/// Every frame from the move, its save included, until the celebration has come to rest.
void measure_scoring(const Floor& floor) {
    constexpr int frames_of_celebration = 200;
    ui::Window window("Benchmark", ui::stage.size(), false, ui::Art(shipped().directory() / "art"));
    Rig rig(scratch / "scoring", ui::Fonts::Fallback::System, shipped(2));
    // The game has its sound open, as the floor has.
    ui::Audio audio(shipped().directory() / "audio");
    std::vector<double> frames;
    std::vector<double> saves;
    double megabytes = 0;
    while (frames.size() < 1500) {
        largest_show().draw_all(rig);
        audio.choose_music(rig.music);
        rig.sounds.clear();
        window.show(rig.client->draw(), rig.fonts.atlas());
        Clock::time_point start = Clock::now();
        rig.tap(rig.place_of("stay"));
        saves.push_back(milliseconds_since(start));
        for (int after = 0; after < frames_of_celebration; after += rig.client->scenes().busy() ? 0 : 1) {
            rig.client->update(1.F / 60);
            for (const auto& [sound, semitones] : std::exchange(rig.sounds, {})) audio.play(sound, semitones);
            audio.update(1.F / 60, 50, 50);
            window.show(rig.client->draw(), rig.fonts.atlas());
            frames.push_back(milliseconds_since(std::exchange(start, Clock::now())));
        }
        megabytes = std::max(megabytes, resident_megabytes(getpid()));
    }
    report("The largest show: median frame", percentile(frames, 0.5), floor.frame_milliseconds, "ms");
    report("99th percentile frame", percentile(frames, 0.99), floor.frame_milliseconds, "ms");
    report("Slowest frame", percentile(frames, 1), floor.frame_milliseconds, "ms");
    report("The move with its save, median", percentile(saves, 0.5), floor.frame_milliseconds, "ms");
    report("Memory at its end", megabytes, floor.megabytes, "MB");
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

void measure(std::string_view only) {
    platform::make_directory(scratch);
    if (only.empty() || only == "start") measure_start();
    if (only.empty() || only == "idle") measure_idle();
    if (only.empty() || only == "scoring") measure_scoring(measure_floor());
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
