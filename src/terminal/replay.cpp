#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/playback.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/unicode.hpp"
#include "spoken.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {

namespace {

game::Playback start_playback(const storage::Replay& replay, const Invocation& call) {
    try {
        return {replay, *storage::content_with(call.resources, replay.mods)};
    } catch (const UserError& unreadable_move) {
        throw UserError(call.flags.file + ": " + unreadable_move.what());
    }
}

/// "hands=20" for each option in which a run differs from the standard one.
std::vector<std::string> own_options(const TableRules& rules, const TableRules& standard) {
    std::vector<std::string> settings;
    for (const Option& option : options_for(Mode::Run)) {
        const Decimal value = option.get(rules);
        if (value != option.get(standard)) settings.push_back(std::string(option.key) + "=" + option.show(value));
    }
    return settings;
}

void tell_verified(const game::Playback& playback, int rulebook, const std::vector<std::string>& options,
                   const Invocation& call) {
    const RunStatus& status = playback.run().status();
    const TableRecord& table = playback.run().table();
    const game::Wording words = call.words();
    const auto say = [&](const Parts& sentences) { call.streams.out << prose(sentences, words) << '\n'; };
    say({words("cli.replay.verified", {ungrouped("moves", static_cast<std::int64_t>(playback.moves())),
                                       {"seed", status.seed.text},
                                       {"rulebook", rulebook}})});
    say({spoken(status.setup, *call.resources.content(), words)});
    say({words.of("cli.replay.phase", status.phase),
         words("cli.replay.standing", {{"ante", table.ante},
                                       {"stage", words.of("stage", table.stage)},
                                       {"score", words.score_of(table)},
                                       {"money", game::show(status.money)}})});
    if (!options.empty())
        say({words("cli.replay.own-rules", {{"options", listed({options.begin(), options.end()}, words)}})});
}

int verify(const storage::Replay& file, const Invocation& call) {
    const std::vector<std::string> options = own_options(file.rules, call.resources.table("run").rules);
    game::Playback playback = start_playback(file, call);
    const std::optional<game::Playback::Fault> fault = playback.verify();
    if (call.flags.json) {
        storage::Json json = state_json(playback.run(), call.words());
        json.add("rulebook", file.rulebook).add("verified", !fault).add("moves", playback.moves_played());
        json.add("own_options", storage::Json::list(options, [](const std::string& setting) { return setting; }));
        json.add("mods", storage::Json::list(file.mods, [](const storage::ModStamp& mod) { return mod.name; }));
        if (fault) json.add("problem", name_of(*fault));
        call.print(call.with_skipped_mods(json));
    } else if (!fault) {
        tell_verified(playback, file.rulebook, options, call);
    }
    if (fault) throw UserError(call.flags.file + ": " + game::describe_fault(*fault, file, call.words()).plain());
    return 0;
}

}  // namespace

int replay(const Invocation& call) {
    const storage::Replay file = storage::read_replay_file({call.flags.file});
    return verify(file, {call.flags, resources_for(file, call.resources), call.streams});
}

}  // namespace jokerjack::terminal
