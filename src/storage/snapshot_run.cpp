#include <algorithm>

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack {
namespace {

using namespace storage;

template <class Spec>
Json spec_id(const Spec* spec) {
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

Json joker_to_json(const Joker& joker) {
    Json json{{"id", joker.spec->id}, {"growth", joker.growth}};
    if (joker.finish != Finish::None) json.add("finish", name_of(joker.finish));
    if (joker.extra_value != 0) json.add("extra_value", joker.extra_value);
    if (joker.term != Term::None) json.add("term", name_of(joker.term));
    if (joker.term == Term::Worn) json.add("tables_left", int{joker.tables_left});
    return json;
}

/// A plain new one may be given by its id alone.
Joker read_held_joker(const Node& node, const Content& content) {
    if (node.kind == Node::Kind::Value) return {find_spec(content.jokers, node)};
    Joker joker{find_spec(content.jokers, node["id"]), node["growth"].whole(0, number_limit)};
    if (const Node* finish = node.find("finish")) joker.finish = finish->choice<Finish>();
    if (const Node* value = node.find("extra_value"))
        joker.extra_value = value->integer(-static_cast<int>(joker.spec->sale_price().value), most_extra_value);
    if (const Node* term = node.find("term")) joker.term = term->choice<Term>();
    if (joker.term == Term::Worn)
        joker.tables_left = static_cast<std::uint8_t>(node["tables_left"].integer(1, most_worn_tables));
    return joker;
}

Json ware_to_json(const std::optional<Ware>& ware) {
    if (!ware) return "";
    if (const auto* card = std::get_if<Card>(&*ware)) return cards_to_json(Cards{*card});
    const auto* joker = std::get_if<Joker>(&*ware);
    return joker != nullptr && *joker != Joker{joker->spec} ? joker_to_json(*joker) : Json(id_of(*ware));
}

Json prize_to_json(const Ware& prize) {
    return {{kind_of(prize), ware_to_json(prize)}};
}

Ware read_prize(const Node& node, const Content& content) {
    if (const Node* joker = node.find("joker")) return read_held_joker(*joker, content);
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
    if (progress.count != 0) json.add("count", progress.count);
    if (progress.last_ranking) json.add("last_ranking", name_of(*progress.last_ranking));
    return json;
}

TableProgress read_progress(const Node& node) {
    TableProgress progress{.hands_scored = read_count(node["hands_scored"]),
                           .refunded = {read_count(node["hands_refunded"]), read_count(node["discards_refunded"])}};
    if (const Node* count = node.find("count"))
        progress.count = count->integer(-largest_stored_count, largest_stored_count);
    if (const Node* ranking = node.find("last_ranking")) progress.last_ranking = ranking->choice<Ranking>();
    return progress;
}

Dollars read_run_money(const Node& node) {
    return {node.whole(0, number_limit)};
}

/// The shelf of jokers is a list, and each of the others has its one place under the shelf's name.
Json shop_to_json(const Shop& shop) {
    Json json{{"offers", Json::list(shop.shelves[Shelf::Joker], ware_to_json)},
              {"reroll_price", shop.reroll_price},
              {"prizes", Json::list(shop.prizes, prize_to_json)}};
    for (const Shelf shelf : all<Shelf>()) {
        if (shelf != Shelf::Joker) json.add(name_of(shelf), ware_to_json(shop.at({0, shelf})));
    }
    if (shop.picks > 1) json.add("picks", shop.picks);
    if (shop.pack_price != Dollars{}) json.add("pack_price", shop.pack_price);
    if (!shop.cards.empty()) json.add("cards", cards_to_json(shop.cards));
    if (shop.removal_price) json.add("removal_price", *shop.removal_price);
    if (shop.free_removals > 0) json.add("free_removals", shop.free_removals);
    if (shop.boss_price) json.add("boss_price", *shop.boss_price);
    return json;
}

Ware read_ware(Shelf shelf, const Node& id, const Content& content) {
    switch (shelf) {
        case Shelf::Joker: return read_held_joker(id, content);
        case Shelf::Trick: return find_spec(content.tricks, id);
        case Shelf::Perk: return find_spec(content.perks, id);
        case Shelf::Pack: return find_spec(content.packs, id);
        case Shelf::Lesson: break;
    }
    return id.choice<Ranking>();
}

Shop read_shop(const Node& node, const Content& content) {
    Shop shop{.reroll_price = read_run_money(node["reroll_price"])};
    for (const Node& prize : node.items("prizes")) {
        if (shop.prizes.full()) prize.fail("a pack holds too many prizes");
        shop.prizes.push_back(read_prize(prize, content));
    }
    const Node* picks = node.find("picks");
    shop.picks = shop.prizes.empty() ? 0 : picks != nullptr ? picks->integer(1, largest_grant) : 1;
    if (const Node* price = node.find("pack_price")) shop.pack_price = read_run_money(*price);
    if (const Node* cards = node.find("cards")) shop.cards = read_hand_cards(*cards);
    if (const Node* price = node.find("removal_price")) shop.removal_price = read_run_money(*price);
    if (const Node* removals = node.find("free_removals")) shop.free_removals = read_count(*removals);
    if (const Node* price = node.find("boss_price")) shop.boss_price = read_run_money(*price);
    for (const Shelf shelf : all<Shelf>()) {
        const auto places = shelf == Shelf::Joker ? node["offers"].items() : node.items(name_of(shelf));
        if (places.size() > shop.shelves[shelf].size()) node.fail("the shop has too many offers");
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i].kind != Node::Kind::Value || !places[i].text().empty())
                shop.shelves[shelf][i] = read_ware(shelf, places[i], content);
        }
    }
    return shop;
}

/// The first release stopped targets at 2^63, and from half of that on did not round them.
void mend_old_target(TableRecord& table, Points target) {
    if (table.target.value <= number_limit / 2 || table.target.value > number_limit) return;
    if (table.is_cleared()) table.score = std::max(table.score, target);
    // A table that was cleared stays so, and one that was not is not cleared by the change.
    if (table.score < table.target) table.score = std::min(table.score, target - Points{1});
    table.target = target;
}

Json status_to_json(const RunStatus& status, const Table& table, Snapshot::Past past) {
    Json lessons = Json::object();
    for (const Ranking ranking : all<Ranking>()) lessons.add(name_of(ranking), status.lessons[ranking]);
    const auto pay = [](const PayItem& item) {
        return Json{{"kind", name_of(item.kind)}, {"amount", item.amount}, {"joker", spec_id(item.joker)}};
    };
    Json json{{"seed", status.seed.text},
              {"phase", name_of(status.phase)},
              {"table", to_json(table.record())},
              {"boss", spec_id(status.boss)},
              {"money", status.money},
              {"jokers", Json::list(status.jokers, joker_to_json)},
              {"lessons", lessons},
              {"shop", shop_to_json(status.shop)},
              {"pay", Json::list(status.pay, pay)},
              {"finished_tables",
               past == Snapshot::Past::Included ? Json::list(status.finished_tables, write_item) : Json::list()},
              {"endless", status.endless},
              {"setup", to_json(status.setup)},
              {"tricks", Json::list(status.tricks, spec_id<TrickSpec>)},
              {"perks", Json::list(status.perks, spec_id<PerkSpec>)},
              {"progress", progress_to_json(table.progress())}};
    if (!status.debts.empty()) json.add("debts", Json::list(status.debts, spec_id<TrickSpec>));
    if (!status.favours.empty()) json.add("favours", Json::list(status.favours, spec_id<FavourSpec>));
    if (status.usual_doors > 0) json.add("usual_doors", status.usual_doors);
    if (status.best_hand) json.add("best_hand", to_json(*status.best_hand));
    return json;
}

/// The favours, the toll of the usual doors and what the shop still owes all follow from the tables played.
bool fits_the_doors_taken(const RunStatus& status, const TableRecord& table, const Content& content) {
    const auto is_high_and_cleared = [](const TableRecord& past) {
        return past.door == Door::High && past.is_cleared();
    };
    const bool awaits_favour = status.phase != RunPhase::Shop && is_high_and_cleared(table);
    const auto high_tables = std::ranges::count_if(status.finished_tables, is_high_and_cleared);
    const int removals = status.favours.empty() ? 0 : status.favours.back()->removals;
    const Shop& shop = status.shop;
    return std::ssize(status.favours) == high_tables - (awaits_favour ? 1 : 0) &&
           status.usual_doors <= std::ssize(status.finished_tables) - high_tables && shop.free_removals <= removals &&
           (!shop.boss_price || shop.boss_price == content.economy.boss_price);
}

RunStatus read_status(const Node& node, const Content& content) {
    RunStatus status{.seed = {text::one_line(node["seed"].text())},
                     .setup = read_setup(node),
                     .phase = node["phase"].choice<RunPhase>(),
                     .boss = find_spec(content.bosses, node["boss"]),
                     .shop = read_shop(node["shop"], content),
                     .finished_tables = read_list(node["finished_tables"], read_table_record),
                     .endless = node["endless"].flag()};
    status.money = read_run_money(node["money"]);
    if (!status.setup.deck.empty()) find_spec(content.decks, node["setup"]["deck"]);
    if (!status.setup.challenge.empty()) find_spec(content.challenges, node["setup"]["challenge"]);
    if (status.setup.stake > 1 && status.setup.stake > std::ssize(content.stakes)) node.fail("there is no such stake");
    for (const Node& perk : node.items("perks")) status.perks.push_back(find_spec(content.perks, perk));
    for (const Node& debt : node.items("debts")) status.debts.push_back(find_spec(content.tricks, debt));
    for (const Node& favour : node.items("favours")) status.favours.push_back(find_spec(content.favours, favour));
    if (const Node* doors = node.find("usual_doors")) status.usual_doors = doors->integer(0, largest_ante * 3);
    for (const Node& trick : node.items("tricks")) {
        if (status.tricks.full()) trick.fail("there are too many tricks");
        status.tricks.push_back(find_spec(content.tricks, trick));
    }
    for (const Node& joker : node["jokers"].items()) {
        if (status.jokers.full()) joker.fail("there are too many jokers");
        status.jokers.push_back(read_held_joker(joker, content));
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
    return {{"rules", to_json(run.base_rules_)},
            {"status", status_to_json(run.status_, run.table_, past)},
            {"cards", cards_to_json(run.status_.deck)},
            {"round", write(run.round())},
            {"hands_spent", run.round().state().spent.hands},
            {"bosses_met", Json::list(run.bosses_met_, spec_id<DealerSpec>)},
            {"shop_random", write(run.shop_random_)},
            {"boss_random", write(run.boss_random_)},
            {"luck", write(run.table_.luck_.stream_)},
            {"last_perk_ante", run.last_perk_ante_}};
}

Run Snapshot::read_run(const Node& node, const std::shared_ptr<const Content>& content) {
    const Node& status = node["status"];
    RunStatus saved = read_status(status, *content);
    Run run(content, rules_from_json(node["rules"]), saved.seed, {}, saved.setup);
    saved.cards_at_start = run.status_.cards_at_start;
    run.status_ = saved;
    if (const Node* luck = node.find("luck")) run.table_.luck_ = Luck(read_random(*luck));
    run.status_.deck = read_cards(node["cards"]);

    // Setting the table anew gives it its dealer, rules and target; what was played at it is then put back.
    TableRecord record = read_table_record(status["table"]);
    if (record.door == Door::High && !has_high_tables(*content)) status["table"].fail("there are no high tables");
    run.set_table({record.ante, record.stage, record.door});
    Table& table = run.table_;
    mend_old_target(record, table.record_.target);
    table.record_ = record;
    if (const Node* progress = status.find("progress")) table.progress_ = read_progress(*progress);
    Round round = read_round(node["round"], table.round_.rules());
    round.state_.trick_may_rescue = table.round_.state_.trick_may_rescue;
    round.state_.spent.hands = node["hands_spent"].integer(-largest_grant, largest_stored_count);
    table.round_ = round;

    if (const Node* ante = node.find("last_perk_ante")) run.last_perk_ante_ = read_count(*ante);
    run.bosses_met_ = read_list(node["bosses_met"], [&](const Node& id) { return find_spec(content->bosses, id); });
    run.shop_random_ = read_random(node["shop_random"]);
    run.boss_random_ = read_random(node["boss_random"]);
    if (!run.is_sound() || !fits_the_doors_taken(saved, record, *content))
        node.fail("holds a run that play cannot reach");
    return run;
}

}  // namespace jokerjack
