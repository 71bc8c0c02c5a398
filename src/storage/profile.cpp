#include "jokerjack/storage/profile.hpp"

#include "fields.hpp"

namespace jokerjack::storage {
namespace {

Json id_set_to_json(const std::set<std::string>& members) {
    return Json::list(members, [](const std::string& id) { return Json(id); });
}

std::set<std::string> read_id_set(std::span<const Node> items) {
    std::set<std::string> members;
    for (const Node& item : items) members.insert(item.id());
    return members;
}

}  // namespace

int Profile::stake_won(const std::string& deck_id) const {
    const auto found = stakes_won.find(deck_id);
    return found == stakes_won.end() ? 0 : found->second;
}

Json to_json(const Profile& profile) {
    Json stakes_won = Json::object();
    for (const auto& [deck, stake] : profile.stakes_won) stakes_won.add(deck, stake);
    Json met = Json::object();
    for (const ItemKind kind : all<ItemKind>()) met.add(name_of(kind), id_set_to_json(profile.met[kind]));
    const Profile::Mark& before = profile.before_run;
    Json json{{"tables_cleared", profile.tables_cleared},
              {"stakes_won", stakes_won},
              {"deck", profile.deck},
              {"stake", profile.stake},
              {"met", met},
              {"winning_jokers", id_set_to_json(profile.winning_jokers)},
              {"before_run", {{"tables_cleared", before.tables_cleared}, {"stake_won", before.stake_won}}}};
    if (const auto& daily = profile.daily) {
        json.add("daily", {{"date", daily->date}, {"tables_cleared", daily->tables_cleared}, {"won", daily->won}});
    }
    return json;
}

Profile read_profile(const Node& node) {
    Profile profile{.tables_cleared = read_count(node["tables_cleared"]),
                    .deck = node["deck"].text().empty() ? "" : node["deck"].id(),
                    .stake = node["stake"].integer(1, largest_stored_count),
                    .winning_jokers = read_id_set(node["winning_jokers"].items())};
    for (const Node& won : node["stakes_won"].entries()) profile.stakes_won[won.key] = read_count(won);
    for (const ItemKind kind : all<ItemKind>()) profile.met[kind] = read_id_set(node["met"].items(name_of(kind)));
    const Node& before = node["before_run"];
    profile.before_run = {before["tables_cleared"].integer(0, profile.tables_cleared), read_count(before["stake_won"])};
    if (const Node* daily = node.find("daily")) {
        profile.daily = {(*daily)["date"].id(), read_count((*daily)["tables_cleared"]), (*daily)["won"].flag()};
    }
    return profile;
}

}  // namespace jokerjack::storage
