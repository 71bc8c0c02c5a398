#include "jokerjack/storage/save.hpp"

#include <algorithm>

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

bool is_format_1(const Node& file) {
    return file["format"].whole(1, save_format) == 1;
}

std::string_view checked_part(const Node& file, std::string_view bytes) {
    if (is_format_1(file)) return bytes.substr(std::min(bytes.find("\"game\":"), bytes.size()));
    return bytes.substr(0, bytes.rfind(checksum_key));
}

Node& member(Node& table, std::string_view key) {
    return table.children[static_cast<std::size_t>(&table[key] - table.children.data())];
}

/// Format 1 held the content and the journal's three lists within the run. Putting them back there lets one reader
/// serve both formats.
void put_journal_into_run(Node& file) {
    if (file["game"].find("run") == nullptr) return;
    Node& run = member(member(file, "game"), "run");
    Node& record = member(run, "record");
    const std::array lists{&member(member(record, "replay"), "moves"), &member(record, "hands"),
                           &member(member(member(run, "state"), "status"), "finished_tables")};
    constexpr auto kinds = ids("move", "hand", "table");
    for (Node& entry : member(file, "journal").children) {
        const auto kind = std::ranges::find(kinds, entry.entries().size() == 1 ? entry.children[0].key : "");
        if (kind == kinds.end()) entry.fail("the journal holds something that is not a move, a hand or a table");
        lists[static_cast<std::size_t>(kind - kinds.begin())]->children.push_back(std::move(entry.children[0]));
    }
    run.children.push_back(std::move(member(file, "content")));
}

}  // namespace

Save read_save(std::string_view bytes, const std::string& file_name) {
    Node file = parse_json(bytes, file_name);
    check_format(file, save_format);
    if (digest(checked_part(file, bytes)) != file["checksum"].text()) file.fail("does not match its checksum");
    return read_save_body(std::move(file));
}

Save read_save_body(Node file) {
    if (!is_format_1(file)) put_journal_into_run(file);
    const Node& game = file["game"];
    Save save{.nickname = text::one_line(game["nickname"].text()),
              .bankroll = read_money(game["bankroll"]),
              .statistics = read_statistics(game["statistics"]),
              .last_played = game["last_played"].choice<Mode>(),
              .unfiled = read_list(game["unfiled"], read_run_record)};
    for (const Node& tally : game["tallies"].entries()) save.tallies[tally.key] = read_tally(tally);
    if (const Node* profile = game.find("profile")) save.profile = read_profile(*profile);
    if (const Node* rules = game.find("casino_rules")) {
        save.casino_rules = rules_from_json(*rules);
        if (save.casino_rules->mode != Mode::Classic) rules->fail("Casino is a classic table");
    }
    if (const Node* sitting = game.find("sitting")) {
        ClassicTable table = Snapshot::read_classic((*sitting)["state"]);
        if (table.bankroll() != save.bankroll) sitting->fail("the table and the profile differ on the bankroll");
        save.sitting = {{(*sitting)["id"].text(), (*sitting)["name"].text(), table.round().rules()}, table};
    }
    if (const Node* run = game.find("run")) {
        const auto content = read_run_content((*run)["content"]);
        save.run = {content, Snapshot::read_run((*run)["state"], content->rules), read_run_record((*run)["record"])};
    }
    return save;
}

}  // namespace jokerjack::storage
