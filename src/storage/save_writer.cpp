#include "jokerjack/storage/save_writer.hpp"

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"

namespace jokerjack::storage {
namespace {

// The file is one JSON object, but its frame is spelt out here because it is never built in one piece. A line break
// cannot occur within the values, so it marks where the tail begins.
constexpr std::string_view opening = R"({"format":2,"content":)";
constexpr std::string_view journal_opening = ",\"journal\":[";
constexpr std::string_view tail_opening = "\n],\"game\":";
static_assert(save_format == 2);

Json game_to_json(const Save& save) {
    Json tallies = Json::object();
    for (const auto& [id, tally] : save.tallies) tallies.add(id, to_json(tally));
    Json game{{"nickname", save.nickname},
              {"bankroll", save.bankroll},
              {"tallies", tallies},
              {"statistics", to_json(save.statistics)},
              {"profile", to_json(save.profile)},
              {"last_played", name_of(save.last_played)},
              {"unfiled", Json::list(save.unfiled, write_item)}};
    if (save.casino_rules) game.add("casino_rules", to_json(*save.casino_rules));
    if (const auto& sitting = save.sitting) {
        game.add("sitting",
                 {{"id", sitting->spec.id}, {"name", sitting->spec.name}, {"state", Snapshot::write(sitting->table)}});
    }
    if (const auto& run = save.run) {
        game.add("run", {{"state", Snapshot::write(run->run, Snapshot::Past::LeftOut)},
                         {"record", outline_to_json(run->record)}});
    }
    return game;
}

}  // namespace

SaveWriter::SaveWriter(const Save& save, std::string_view bytes) {
    const std::size_t tail = bytes.rfind(tail_opening);
    if (!save.run || !bytes.starts_with(opening) || tail == std::string_view::npos) return;
    append(bytes.substr(0, bytes.find_last_not_of(" \t\r\n", tail) + 1));
    moves_ = save.run->record.replay.moves.size();
    hands_ = save.run->record.hands.size();
    tables_ = save.run->run.status().finished_tables.size();
}

void SaveWriter::append(std::string_view text) {
    head_ += text;
    checksum_.add(text);
}

void SaveWriter::add_to_journal(const SavedRun& run) {
    const auto add = [this](const Json& entry) { append((head_.back() == '[' ? "\n" : ",\n") + entry.text()); };
    const std::vector<std::string>& moves = run.record.replay.moves;
    const std::vector<TableRecord>& tables = run.run.status().finished_tables;
    for (; moves_ < moves.size(); ++moves_) add({{"move", moves[moves_]}});
    for (; hands_ < run.record.hands.size(); ++hands_) add({{"hand", to_json(run.record.hands[hands_])}});
    for (; tables_ < tables.size(); ++tables_) add({{"table", to_json(tables[tables_])}});
}

GrowingText SaveWriter::write(const Save& save) {
    const std::size_t unchanged = head_.size();
    if (head_.empty()) {
        append(opening);
        append((save.run ? to_json(*save.run->content) : Json()).text());
        append(journal_opening);
    }
    if (save.run) add_to_journal(*save.run);
    tail_ = std::string(tail_opening) + game_to_json(save).text() + ",";
    const Json checksum = Digest(checksum_).add(tail_).hex();
    tail_.append(checksum_key).append(checksum.text()).append("}\n");
    return {head_, tail_, unchanged};
}

std::string write_save(const Save& save) {
    SaveWriter writer;
    const GrowingText text = writer.write(save);
    return std::string(text.head).append(text.tail);
}

}  // namespace jokerjack::storage
