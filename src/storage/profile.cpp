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

Json stakes_to_json(const std::map<std::string, int>& stakes) {
    Json json = Json::object();
    for (const auto& [id, stake] : stakes) json.add(id, stake);
    return json;
}

int stake_in(const std::map<std::string, int>& stakes, const std::string& id) {
    const auto found = stakes.find(id);
    return found == stakes.end() ? 0 : found->second;
}

/// The list of winners is as the first release kept it, so only the stakes above the first need a key of their own.
std::map<std::string, int> read_winning_jokers(const Node& profile) {
    std::map<std::string, int> stakes;
    for (const Node& id : profile["winning_jokers"].items()) stakes[id.id()] = 1;
    if (const Node* higher = profile.find("joker_stakes")) {
        for (const Node& won : higher->entries()) stakes[won.key] = won.integer(1, largest_stored_count);
    }
    return stakes;
}

Json feat_log_to_json(const FeatLog& log) {
    Json tallies = Json::object();
    for (const auto& [id, tally] : log.tallies) {
        Json kept{{"best", tally.best}};
        if (tally.now > 0) kept.add("now", tally.now);
        if (tally.unspoiled) kept.add("unspoiled", true);
        tallies.add(id, std::move(kept));
    }
    return {{"done", strings_to_json(log.done)}, {"tallies", tallies}};
}

FeatLog read_feat_log(const Node& node) {
    FeatLog log{read_list(node["done"], [](const Node& id) { return id.id(); })};
    for (const Node& kept : node["tallies"].entries()) {
        FeatTally& tally = log.tallies[kept.key];
        tally.best = read_count(kept["best"]);
        if (const Node* now = kept.find("now")) tally.now = now->integer(0, tally.best);
        if (const Node* unspoiled = kept.find("unspoiled")) tally.unspoiled = unspoiled->flag();
    }
    return log;
}

}  // namespace

int Profile::stake_won(const std::string& deck_id) const {
    return stake_in(stakes_won, deck_id);
}

int Profile::stake_won_with_joker(const std::string& joker_id) const {
    return stake_in(winning_jokers, joker_id);
}

Json to_json(const Profile& profile) {
    Json met = Json::object();
    for (const ItemKind kind : all<ItemKind>()) met.add(name_of(kind), id_set_to_json(profile.met[kind]));
    std::map<std::string, int> higher_stakes = profile.winning_jokers;
    std::erase_if(higher_stakes, [](const auto& won) { return won.second == 1; });
    const Profile::Mark& before = profile.before_run;
    Json json{{"tables_cleared", profile.tables_cleared},
              {"stakes_won", stakes_to_json(profile.stakes_won)},
              {"deck", profile.deck},
              {"stake", profile.stake},
              {"met", met},
              {"winning_jokers", Json::list(profile.winning_jokers, [](const auto& won) { return Json(won.first); })},
              {"joker_stakes", stakes_to_json(higher_stakes)},
              {"feats", feat_log_to_json(profile.feats)},
              {"tables_before_feats", profile.tables_before_feats},
              {"before_run",
               {{"tables_cleared", before.tables_cleared},
                {"stake_won", before.stake_won},
                {"feats_done", before.feats_done}}}};
    if (!profile.challenges_won.empty()) json.add("challenges_won", id_set_to_json(profile.challenges_won));
    if (profile.school != SchoolRecord{}) json.add("school", to_json(profile.school));
    if (const auto& daily = profile.daily) {
        json.add("daily", {{"date", daily->date}, {"tables_cleared", daily->tables_cleared}, {"won", daily->won}});
    }
    return json;
}

Profile read_profile(const Node& node) {
    Profile profile{.tables_cleared = read_count(node["tables_cleared"]),
                    .deck = node["deck"].text().empty() ? "" : node["deck"].id(),
                    .stake = node["stake"].integer(1, largest_stored_count),
                    .winning_jokers = read_winning_jokers(node)};
    for (const Node& won : node["stakes_won"].entries()) profile.stakes_won[won.key] = read_count(won);
    for (const ItemKind kind : all<ItemKind>()) profile.met[kind] = read_id_set(node["met"].items(name_of(kind)));
    const Node& before = node["before_run"];
    profile.before_run = {before["tables_cleared"].integer(0, profile.tables_cleared), read_count(before["stake_won"])};
    profile.tables_before_feats = profile.tables_cleared;
    if (const Node* feats = node.find("feats")) {
        profile.feats = read_feat_log(*feats);
        profile.tables_before_feats = node["tables_before_feats"].integer(0, profile.tables_cleared);
        profile.before_run.feats_done = before["feats_done"].integer(0, static_cast<int>(profile.feats.done.size()));
    }
    profile.challenges_won = read_id_set(node.items("challenges_won"));
    if (const Node* school = node.find("school")) profile.school = read_school_record(*school);
    if (const Node* daily = node.find("daily")) {
        profile.daily = {(*daily)["date"].id(), read_count((*daily)["tables_cleared"]), (*daily)["won"].flag()};
    }
    return profile;
}

}  // namespace jokerjack::storage
