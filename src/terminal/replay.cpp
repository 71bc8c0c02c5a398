#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/playback.hpp"
#include "jokerjack/platform/error.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {

int replay(const Invocation& call) {
    game::Playback playback(storage::read_replay_file({call.flags.file}), *storage::current_content(call.resources));
    const std::optional<game::Playback::Fault> fault = playback.verify();
    const RunStatus& status = playback.run().status();
    if (call.flags.json) {
        storage::Json json = state_json(playback.run());
        json.add("verified", !fault).add("moves", playback.moves_played());
        if (fault) json.add("problem", name_of(*fault));
        call.print(json);
    } else if (!fault) {
        call.streams.out << "Verified: " << playback.moves() << " moves with seed " << status.seed.text
                         << ".\nPhase: " << name_of(status.phase) << ". Ante " << status.table.ante << ", "
                         << call.words().of("stage", status.table.stage).plain() << ", "
                         << game::show(status.table.score) << " of " << game::show(status.table.target) << ", with "
                         << game::show(status.money) << ".\n";
    }
    if (fault) throw UserError(call.flags.file + ": " + call.words().of("replay", *fault).plain());
    return 0;
}

}  // namespace jokerjack::terminal
