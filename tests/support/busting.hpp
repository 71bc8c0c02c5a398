#pragma once

#include "jokerjack/game/session.hpp"

namespace jokerjack::test {

/// The next move of a player who hits until bust, which soon does the feat Overboard.
inline Command reckless_move(const jokerjack::Run& run) {
    for (const Command& command : {Command{Deal{}}, {Move{Action::Hit}}, {Move{Action::Stay}}, {Collect{}}}) {
        if (run.check(command).allowed()) return command;
    }
    return NextTable{};
}

inline void lose_recklessly(game::Session& session) {
    Events events;
    while (session.run_in_progress()) {
        if (session.apply(reckless_move(session.run()), events).refused()) throw std::runtime_error("no move is left");
    }
}

/// In runs that count. Other feats may be done on the way.
inline void go_overboard(game::Session& session) {
    for (int run = 0; std::ranges::count(session.save().profile.feats.done, "overboard") == 0; ++run) {
        if (run == 5) throw std::runtime_error("the feat is never done");
        session.start_run(session.resources().table("run").rules, {"bust " + std::to_string(run)},
                          session.unlocks().setup());
        lose_recklessly(session);
    }
}

}  // namespace jokerjack::test
