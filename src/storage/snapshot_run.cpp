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
    const Spec* found = find_by_id(specs, id.text());
    if (found == nullptr) id.fail(text::quote(id.text()) + " is not in the run's content");
    return found;
}

/// Null for an id that is empty or left out.
template <class Spec>
const Spec* find_optional(const std::vector<Spec>& specs, const Node* id) {
    return id == nullptr || id->text().empty() ? nullptr : find_spec(specs, *id);
}

Json prize_to_json(const Prize& prize) {
    return std::visit(Overloaded{
                          [](const JokerSpec* joker) { return Json{{"joker", joker->id}}; },
                          [](const TrickSpec* trick) { return Json{{"trick", trick->id}}; },
                          [](Ranking ranking) { return Json{{"lesson", name_of(ranking)}}; },
                          [](Card card) { return Json{{"card", cards_to_json(Cards{card})}}; },
                      },
                      prize);
}

Prize read_prize(const Node& node, const Content& content) {
    if (const Node* joker = node.find("joker")) return find_spec(content.jokers, *joker);
    if (const Node* trick = node.find("trick")) return find_spec(content.tricks, *trick);
    if (const Node* lesson = node.find("lesson")) return lesson->choice<Ranking>();
    const std::vector<Card> cards = read_cards(node["card"]);
    if (cards.size() != 1) node.fail("a prize is one card");
    return cards.front();
}

Json progress_to_json(const TableProgress& progress) {
    Json json{{"hands_scored", progress.hands_scored},
              {"hands_refunded", progress.refunded.hands},
              {"discards_refunded", progress.refunded.discards}};
    if (progress.last_ranking) json.add("last_ranking", name_of(*progress.last_ranking));
    return json;
}

TableProgress read_progress(const Node& node) {
    TableProgress progress{.hands_scored = read_count(node["hands_scored"]),
                           .refunded = {read_count(node["hands_refunded"]), read_count(node["discards_refunded"])}};
    if (const Node* ranking = node.find("last_ranking")) progress.last_ranking = ranking->choice<Ranking>();
    return progress;
}

Dollars read_run_money(const Node& node) {
    return {node.whole(0, number_limit)};
}

Json shop_to_json(const Shop& shop) {
    Json json{{"offers", Json::list(shop.offers, id_of<JokerSpec>)},
              {"reroll_price", shop.reroll_price},
              {"trick", id_of(shop.trick)},
              {"pack", id_of(shop.pack)},
              {"perk", id_of(shop.perk)},
              {"prizes", Json::list(shop.prizes, prize_to_json)}};
    if (shop.lesson) json.add("lesson", name_of(*shop.lesson));
    return json;
}

Shop read_shop(const Node& node, const Content& content) {
    Shop shop{.reroll_price = read_run_money(node["reroll_price"]),
              .trick = find_optional(content.tricks, node.find("trick")),
              .pack = find_optional(content.packs, node.find("pack")),
              .perk = find_optional(content.perks, node.find("perk"))};
    for (const Node& prize : node.items("prizes")) {
        if (shop.prizes.full()) prize.fail("a pack holds too many prizes");
        shop.prizes.push_back(read_prize(prize, content));
    }
    const auto offers = node["offers"].items();
    if (offers.size() != shop.offers.size()) node.fail("the shop has the wrong number of offers");
    for (std::size_t i = 0; i < offers.size(); ++i) shop.offers[i] = find_optional(content.jokers, &offers[i]);
    if (const Node* lesson = node.find("lesson")) shop.lesson = lesson->choice<Ranking>();
    return shop;
}

Json status_to_json(const RunStatus& status, Snapshot::Past past) {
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
              {"finished_tables",
               past == Snapshot::Past::Included ? Json::list(status.finished_tables, write_item) : Json::list()},
              {"endless", status.endless},
              {"setup", to_json(status.setup)},
              {"tricks", Json::list(status.tricks, id_of<TrickSpec>)},
              {"perks", Json::list(status.perks, id_of<PerkSpec>)},
              {"progress", progress_to_json(status.progress)}};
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
                     .endless = node["endless"].flag(),
                     .setup = read_setup(node)};
    if (!status.setup.deck.empty()) find_spec(content.decks, node["setup"]["deck"]);
    if (status.setup.stake > 1 && status.setup.stake > std::ssize(content.stakes)) node.fail("there is no such stake");
    if (const Node* progress = node.find("progress")) status.progress = read_progress(*progress);
    for (const Node& perk : node.items("perks")) status.perks.push_back(find_spec(content.perks, perk));
    for (const Node& trick : node.items("tricks")) {
        if (status.tricks.full()) trick.fail("there are too many tricks");
        status.tricks.push_back(find_spec(content.tricks, trick));
    }
    for (const Node& joker : node["jokers"].items()) {
        if (status.jokers.full()) joker.fail("there are too many jokers");
        status.jokers.push_back({find_spec(content.jokers, joker["id"]), joker["growth"].whole(0, number_limit)});
    }
    for (const Ranking ranking : all<Ranking>())
        status.lessons[ranking] = read_count(node["lessons"][name_of(ranking)]);
    for (const Node& item : node["pay"].items()) {
        status.pay.push_back({item["kind"].choice<PayKind>(),
                              {item["amount"].whole(-number_limit, number_limit)},
                              find_optional(content.jokers, &item["joker"])});
    }
    if (const Node* best = node.find("best_hand")) status.best_hand = read_scored_hand(*best);
    return status;
}

}  // namespace

Json Snapshot::write(const Run& run, Past past) {
    return {{"rules", to_json(run.base_rules_)},         {"status", status_to_json(run.status_, past)},
            {"cards", cards_to_json(run.player_cards_)}, {"round", write(run.round_)},
            {"hands_spent", run.hands_spent_},           {"bosses_met", Json::list(run.bosses_met_, id_of<BossSpec>)},
            {"shop_random", write(run.shop_random_)},    {"boss_random", write(run.boss_random_)},
            {"last_perk_ante", run.last_perk_ante_}};
}

Run Snapshot::read_run(const Node& node, const std::shared_ptr<const Content>& content) {
    Run run(content, rules_from_json(node["rules"]), {});
    run.status_ = read_status(node["status"], *content);
    run.player_cards_ = read_cards(node["cards"]);
    run.round_ = read_round(node["round"], run.rules_with(run.status_.jokers));
    run.hands_spent_ = node["hands_spent"].integer(-largest_grant, largest_stored_count);
    if (const Node* ante = node.find("last_perk_ante")) run.last_perk_ante_ = read_count(*ante);
    run.bosses_met_ = read_list(node["bosses_met"], [&](const Node& id) { return find_spec(content->bosses, id); });
    run.shop_random_ = read_random(node["shop_random"]);
    run.boss_random_ = read_random(node["boss_random"]);
    if (!run.is_sound()) node.fail("holds a run that play cannot reach");
    return run;
}

}  // namespace jokerjack
