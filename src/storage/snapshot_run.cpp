#include <algorithm>

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack {
namespace {

using namespace storage;

template <class Spec>
Json id_of(const Spec* spec) {
    return spec == nullptr ? "" : spec->id;
}

template <class Spec>
const Spec* find_spec(const std::vector<Spec>& specs, const Node& id) {
    const auto found = std::ranges::find(specs, id.text(), &Spec::id);
    if (found == specs.end()) id.fail(text::quote(id.text()) + " is not in the run's content");
    return &*found;
}

const JokerSpec* find_optional_joker(const Content& content, const Node& id) {
    return id.text().empty() ? nullptr : find_spec(content.jokers, id);
}

Dollars read_run_money(const Node& node) {
    return {node.whole(0, number_limit)};
}

Json shop_to_json(const Shop& shop) {
    Json json{{"offers", Json::list(shop.offers, id_of<JokerSpec>)}, {"reroll_price", shop.reroll_price}};
    if (shop.lesson) json.add("lesson", name_of(*shop.lesson));
    return json;
}

Shop read_shop(const Node& node, const Content& content) {
    Shop shop{.reroll_price = read_run_money(node["reroll_price"])};
    const auto offers = node["offers"].items();
    if (offers.size() != shop.offers.size()) node.fail("the shop has the wrong number of offers");
    for (std::size_t i = 0; i < offers.size(); ++i) shop.offers[i] = find_optional_joker(content, offers[i]);
    if (const Node* lesson = node.find("lesson")) shop.lesson = lesson->choice<Ranking>();
    return shop;
}

Json status_to_json(const RunStatus& status) {
    Json lessons = Json::object();
    for (const Ranking ranking : all<Ranking>()) lessons.add(name_of(ranking), status.lessons[ranking]);
    const auto joker = [](const Joker& held) { return Json{{"id", held.spec->id}, {"growth", held.growth}}; };
    const auto pay = [](const PayItem& item) {
        return Json{{"kind", name_of(item.kind)}, {"amount", item.amount}, {"joker", id_of(item.joker)}};
    };
    Json json{{"seed", status.seed.text},
              {"phase", name_of(status.phase)},
              {"table", to_json(status.table)},
              {"boss", id_of(status.boss)},
              {"money", status.money},
              {"jokers", Json::list(status.jokers, joker)},
              {"lessons", lessons},
              {"shop", shop_to_json(status.shop)},
              {"pay", Json::list(status.pay, pay)},
              {"finished_tables", Json::list(status.finished_tables, write_item)},
              {"endless", status.endless}};
    if (status.best_hand) json.add("best_hand", to_json(*status.best_hand));
    return json;
}

RunStatus read_status(const Node& node, const Content& content) {
    RunStatus status{.seed = {text::one_line(node["seed"].text())},
                     .phase = node["phase"].choice<RunPhase>(),
                     .table = read_table_record(node["table"]),
                     .boss = find_spec(content.bosses, node["boss"]),
                     .money = read_run_money(node["money"]),
                     .shop = read_shop(node["shop"], content),
                     .finished_tables = read_list(node["finished_tables"], read_table_record),
                     .endless = node["endless"].flag()};
    for (const Node& joker : node["jokers"].items()) {
        if (status.jokers.full()) joker.fail("there are too many jokers");
        status.jokers.push_back({find_spec(content.jokers, joker["id"]), joker["growth"].whole(0, number_limit)});
    }
    for (const Ranking ranking : all<Ranking>())
        status.lessons[ranking] = read_count(node["lessons"][name_of(ranking)]);
    for (const Node& item : node["pay"].items()) {
        status.pay.push_back({item["kind"].choice<PayKind>(), read_run_money(item["amount"]),
                              find_optional_joker(content, item["joker"])});
    }
    if (const Node* best = node.find("best_hand")) status.best_hand = read_scored_hand(*best);
    return status;
}

}  // namespace

Json Snapshot::write(const Run& run) {
    return {{"rules", to_json(run.base_rules_)},         {"status", status_to_json(run.status_)},
            {"cards", cards_to_json(run.player_cards_)}, {"round", write(run.round_)},
            {"hands_spent", run.hands_spent_},           {"bosses_met", Json::list(run.bosses_met_, id_of<BossSpec>)},
            {"shop_random", write(run.shop_random_)},    {"boss_random", write(run.boss_random_)}};
}

Run Snapshot::read_run(const Node& node, const std::shared_ptr<const Content>& content) {
    Run run(content, rules_from_json(node["rules"]), {});
    run.status_ = read_status(node["status"], *content);
    run.player_cards_ = read_cards(node["cards"]);
    run.round_ = read_round(node["round"], run.rules_with(run.status_.jokers));
    run.hands_spent_ = read_count(node["hands_spent"]);
    run.bosses_met_ = read_list(node["bosses_met"], [&](const Node& id) { return find_spec(content->bosses, id); });
    run.shop_random_ = read_random(node["shop_random"]);
    run.boss_random_ = read_random(node["boss_random"]);
    if (run.player_cards_.size() < smallest_deck || !run.is_sound()) node.fail("holds a run that play cannot reach");
    return run;
}

}  // namespace jokerjack
