#pragma once

#include <string>

#include "jokerjack/game/session.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "support/playout.hpp"
#include "support/scratch.hpp"
#include "support/script.hpp"

namespace jokerjack::test {

using game::Session;
using storage::Notice;

/// Step `number` of an endless evening of runs and Casino rounds. It depends on nothing but the number and the game,
/// and it is saved once.
inline void take_step(Session& session, int number) {
    const Seed seed{std::to_string(number)};
    Random random(seed, "step");
    Events events;
    const bool at_casino = number % 2 == 1;
    if (at_casino && !session.save().sitting) {
        session.sit(shipped().table("casino"), seed);
    } else if (!at_casino && !session.run_in_progress()) {
        session.start_run(rules_of("run"), seed);
    } else {
        session.resume(at_casino ? Mode::Classic : Mode::Run);
        session.apply(at_casino ? random_command(session.classic(), random) : random_command(session.run(), random),
                      events);
    }
}

inline void take_steps(Session& session, int from, int to) {
    for (int number = from; number < to; ++number) take_step(session, number);
}

/// All that a player would mind losing.
inline std::string state_of(const Session& session) {
    const storage::Save& save = session.save();
    storage::Json state{{"nickname", save.nickname},
                        {"bankroll", save.bankroll},
                        {"statistics", to_json(save.statistics)},
                        {"profile", to_json(save.profile)},
                        {"last_played", name_of(save.last_played)}};
    for (const auto& [id, tally] : save.tallies) {
        state.add(id, {{"won", tally.player_wins}, {"lost", tally.dealer_wins}, {"pushed", tally.pushes}});
    }
    if (save.sitting) state.add("table", Snapshot::write(save.sitting->table));
    if (save.run) state.add("run", Snapshot::write(save.run->run)).add("replay", to_json(session.replay()));
    return state.text();
}

inline std::string state_after(int steps) {
    Session session(shipped(), std::nullopt);
    take_steps(session, 0, steps);
    return state_of(session);
}

inline void play(Session& session, std::string_view moves) {
    Events events;
    for (const std::string& move : text::split(moves, U",")) {
        EXPECT_EQ(reason_of(session.apply(command_of(move), events)), "allowed") << move;
    }
}

/// Until the run is won or lost.
inline void finish_run(Session& session) {
    Random random({"finish"}, "moves");
    Events events;
    while (!is_over(session.run()) && session.run().status().phase != RunPhase::Won) {
        session.apply(random_command(session.run(), random), events);
    }
}

}  // namespace jokerjack::test
