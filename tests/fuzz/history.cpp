#include "jokerjack/game/playback.hpp"
#include "jokerjack/storage/statistics.hpp"
#include "json_mutator.hpp"
#include "support/shipped.hpp"
#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    static const auto content = current_content(test::shipped());
    const Node file = parse_json(bytes, "run.json");
    RunRecord record = file.find("replay") != nullptr ? read_run_record(file)
                                                      : RunRecord{.date = "2031-01-31", .replay = read_replay(file)};
    require(must_read([&] { return read_run_record(parse_json(to_json(record).text(), "run.json")); }) == record,
            "the record changed on being saved");
    Statistics().add(record);

    // Whatever rules it claims, so that its moves are played.
    record.replay.rules_signature = content->signature;
    game::Playback playback(record.replay, *content);
    playback.verify();
    require(playback.run().is_sound(), "a replay led to an unsound run");
}
