#pragma once

#include <filesystem>
#include <fstream>

#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/files.hpp"
#include "support/shipped.hpp"

// A run that is never lost, for measuring what its length costs.
namespace jokerjack::test {

/// Fills the folder with the game's resources, but for targets that never grow.
inline storage::Resources with_level_targets(const Path& folder) {
    std::filesystem::create_directories(folder / "content");
    for (const char* part : {"tables", "text", "content/1"})
        std::filesystem::copy(shipped().directory() / part, folder / part, std::filesystem::copy_options::recursive);
    const Path file = folder / "content/1/run.toml";
    std::string numbers = platform::read_file(file, storage::toml_size_limit);
    const std::size_t from = numbers.find("targets =");
    numbers.replace(from, numbers.find("[run.stages]") - from, "targets = [150, 150]\nendless_growth = 1\n");
    platform::replace_file(file, numbers, platform::Durability::Crash);
    return storage::Resources(folder);
}

inline void start_long_run(game::Session& session) {
    TableRules rules = rules_of("run");
    rules.hands = 20;
    rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(1000);
    rules.target_percent = 10;
    session.start_run(rules, {"long"});
}

/// Stays on every hand and buys nothing. Returns the number of moves.
inline int play_to_ante(game::Session& session, int ante) {
    int moves = 0;
    for (Events events; session.run().table().ante < ante; ++moves, events.clear()) {
        const std::array<Command, 5> wanted{Deal{}, Move{Action::Stay}, Collect{}, NextTable{}, GoEndless{}};
        const auto is_made = [&](const Command& command) { return session.apply(command, events).allowed(); };
        if (std::ranges::none_of(wanted, is_made)) throw std::runtime_error("the long run was lost");
    }
    return moves;
}

/// By this process so far, as Linux counts them; 0 elsewhere.
inline std::int64_t bytes_written() {
    std::ifstream counts("/proc/self/io");
    std::int64_t count = 0;
    for (std::string name; counts >> name >> count;) {
        if (name == "wchar:") return count;
    }
    return 0;
}

}  // namespace jokerjack::test
