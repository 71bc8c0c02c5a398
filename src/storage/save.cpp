#include "jokerjack/storage/save.hpp"

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// The checksum covers the file from here to its end.
constexpr std::string_view checked_from = "\"game\":";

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
        game.add("run", {{"state", Snapshot::write(run->run)},
                         {"record", to_json(run->record)},
                         {"content", run->content->stored}});
    }
    return game;
}

}  // namespace

std::string write_save(const Save& save) {
    const std::string checked = std::string(checked_from) + game_to_json(save).text() + "}\n";
    return "{\"format\":" + std::to_string(save_format) + R"(,"checksum":")" + digest(checked) + "\"," + checked;
}

Save read_save(std::string_view bytes, const std::string& file_name) {
    const Node file = parse_json(bytes, file_name);
    check_format(file, save_format);
    const std::size_t start = bytes.find(checked_from);
    if (start == std::string_view::npos || digest(bytes.substr(start)) != file["checksum"].text()) {
        file.fail("does not match its checksum");
    }
    return read_save_body(file["game"]);
}

Save read_save_body(const Node& game) {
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
