#include "jokerjack/storage/history.hpp"

#include <algorithm>
#include <tuple>

#include "fields.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

PlayedHand read_played_hand(const Node& node) {
    if (std::ssize(node["jokers"].items()) > most_jokers) node.fail("there are too many jokers");
    PlayedHand played{read_table_record(node["table"]), read_scored_hand(node["hand"]), read_hand_cards(node["dealer"]),
                      read_result(node["result"]), read_list(node["jokers"], [](const Node& id) { return id.id(); })};
    for (const Node& finish : node.items("finishes")) played.finishes.push_back(finish.choice<Finish>());
    if (!played.finishes.empty() && played.finishes.size() != played.jokers.size())
        node.fail("there must be one finish for each joker");
    return played;
}

Json replay_with(const Replay& replay, std::span<const std::string> moves) {
    Json json{{"format", replay_format},
              {"rulebook", replay.rulebook},
              {"rules_signature", replay.rules_signature},
              {"seed", replay.seed.text},
              {"rules", to_json(replay.rules)},
              {"moves", strings_to_json(moves)},
              {"end_digest", replay.end_digest},
              {"setup", to_json(replay.setup)}};
    const auto stamp = [](const ModStamp& mod) { return Json{{"name", mod.name}, {"signature", mod.signature}}; };
    if (!replay.mods.empty()) json.add("mods", Json::list(replay.mods, stamp));
    return json;
}

Json record_with(const RunRecord& record, std::span<const PlayedHand> hands, std::span<const std::string> moves) {
    Json json{{"format", history_format}, {"number", record.number}, {"date", record.date}};
    json.add("hands", Json::list(hands, write_item)).add("replay", replay_with(record.replay, moves));
    if (record.ending) json.add("ending", name_of(*record.ending));
    if (record.high_finale) json.add("high_finale", true);
    return json;
}

}  // namespace

bool leads_to(const Replay& earlier, const Replay& later) {
    const auto start = [](const Replay& run) { return std::tie(run.rules_signature, run.seed, run.rules, run.setup); };
    return start(earlier) == start(later) &&
           std::ranges::mismatch(earlier.moves, later.moves).in1 == earlier.moves.end();
}

Json to_json(const PlayedHand& played) {
    Json json{{"table", to_json(played.table)},
              {"hand", to_json(played.hand)},
              {"dealer", cards_to_json(played.dealer)},
              {"result", to_json(played.result)},
              {"jokers", strings_to_json(played.jokers)}};
    if (!played.finishes.empty())
        json.add("finishes", Json::list(played.finishes, [](Finish finish) { return name_of(finish); }));
    return json;
}

Json to_json(const Replay& replay) {
    return replay_with(replay, replay.moves);
}

Replay read_replay(const Node& node) {
    check_format(node, replay_format);
    Replay replay{
        node["rules_signature"].text(), {text::one_line(node["seed"].text())},
        rules_from_json(node["rules"]), read_list(node["moves"], [](const Node& move) { return move.text(); }),
        node["end_digest"].text(),      read_setup(node)};
    for (const Node& mod : node.items("mods")) {
        replay.mods.push_back({text::one_line(mod["name"].text()), mod["signature"].text()});
    }
    if (const Node* rulebook = node.find("rulebook")) replay.rulebook = rulebook->integer(1, largest_stored_count);
    if (replay.rules.mode != Mode::Run) node.fail("is not a Joker Run");
    return replay;
}

Replay read_replay_file(const Path& path) {
    const Node file = parse_json(platform::read_file(path, json_size_limit), utf8(path));
    return file.find("replay") != nullptr ? read_run_record(file).replay : read_replay(file);
}

Json to_json(const RunRecord& record) {
    return record_with(record, record.hands, record.replay.moves);
}

Json outline_to_json(const RunRecord& record) {
    return record_with(record, {}, {});
}

RunRecord read_run_record(const Node& node) {
    check_format(node, history_format);
    RunRecord record{.number = read_count(node["number"]),
                     .date = node["date"].id(),
                     .hands = read_list(node["hands"], read_played_hand),
                     .replay = read_replay(node["replay"])};
    if (const Node* ending = node.find("ending")) record.ending = ending->choice<Ending>();
    if (const Node* mark = node.find("high_finale")) record.high_finale = mark->flag();
    return record;
}

}  // namespace jokerjack::storage
