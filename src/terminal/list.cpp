#include <functional>
#include <ostream>

#include "challenge_text.hpp"
#include "commands.hpp"
#include "jokerjack/game/collection.hpp"
#include "jokerjack/game/mod_wording.hpp"
#include "jokerjack/storage/feat_file.hpp"
#include "jokerjack/storage/mod.hpp"
#include "progress_report.hpp"
#include "spoken.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

std::vector<std::string_view> builds_of(const JokerSpec& joker) {
    std::vector<std::string_view> builds;
    for (const Archetype build : joker.builds) builds.push_back(name_of(build));
    return builds;
}

/// Null for any other kind of item.
const DealerSpec* dealer_of(const game::Item& item, const Content& content) {
    if (item.kind == game::ItemKind::Boss) return find_by_id(content.bosses, item.id);
    return item.kind == game::ItemKind::Dealer ? find_by_id(content.dealers, item.id) : nullptr;
}

TableRules rules_under(const DealerSpec& dealer, const Invocation& call) {
    return bent_rules(call.resources.table("run").rules, {}, &dealer);
}

void add_contents(const DeckSpec& deck, Json& json) {
    json.add("cards", Json::list(deck.cards, [](Card card) { return to_string(card); }))
        .add("enhancements", Json::list(deck.cards, enhancement_json))
        .add("jokers", Json::list(deck.jokers, std::identity()))
        .add("tricks", Json::list(deck.tricks, std::identity()));
}

void add_contents(const DealerSpec& dealer, const Invocation& call, Json& json) {
    json.add("seat", name_of(dealer.seat))
        .add("first_ante", dealer.first_ante)
        .add("stays_on", rules_under(dealer, call).dealer_stays_on)
        .add("cards", Json::list(dealer.cards, [](Card card) { return to_string(card); }));
}

Json item_json(const game::Item& item, const Invocation& call) {
    const Content& content = *call.resources.content();
    using enum game::ItemKind;
    Json json{{"id", item.id}, {"name", item.name.plain()}, {"description", item.description.plain()}};
    if (const storage::Mod* mod = game::mod_of(item, call.resources)) json.add("mod", mod->title());
    if (item.rarity) json.add("rarity", name_of(*item.rarity));
    if (item.price) json.add("price", *item.price);
    if (item.kind == Joker || item.kind == Deck) json.add("unlock_at", item.unlock_at);
    if (item.kind == Joker) json.add("builds", Json::list(builds_of(*content.find_joker(item.id)), std::identity()));
    if (item.kind == Deck) add_contents(*find_by_id(content.decks, item.id), json);
    if (const DealerSpec* dealer = dealer_of(item, content)) add_contents(*dealer, call, json);
    if (item.kind == Favour) json.add("first_ante", find_by_id(content.favours, item.id)->first_ante);
    if (item.kind == Perk) {
        const std::string& needs = find_by_id(content.perks, item.id)->needs;
        json.add("needs", needs.empty() ? Json() : Json(needs));
    }
    if (item.kind == Pack) {
        const PackSpec& pack = *find_by_id(content.packs, item.id);
        json.add("holds", name_of(pack.holds)).add("prizes", pack.prizes).add("picks", pack.picks);
    }
    return json;
}

/// The id, and what the description leaves out. `place` is the item's among those of its kind, from 1.
RichText particulars(const game::Item& item, int place, const Invocation& call) {
    using enum game::ItemKind;
    const Content& content = *call.resources.content();
    const game::Wording words = call.words();
    Parts told{item.id};
    const auto add = [&](std::string_view key, const text::Arguments& arguments = {}) {
        told.push_back(words(text::key("cli.list", key), arguments));
    };
    if (item.kind == Stake) add("stake", {{"stake", place}});
    if (item.rarity) told.push_back(words.of("cli.rarity", *item.rarity));
    if (item.price && item.kind != Finish) told.emplace_back(game::show(*item.price));
    if (item.price && item.kind == Finish) add("surcharge", {{"price", game::show(*item.price)}});
    if (item.kind == Joker) {
        Parts builds;
        for (const Archetype build : content.find_joker(item.id)->builds)
            builds.push_back(words.of("cli.build", build));
        if (!builds.empty()) add("builds", {{"builds", conjoined(builds, words)}});
    }
    if (item.kind == Deck) add("cards", {{"cards", std::ssize(find_by_id(content.decks, item.id)->cards)}});
    if (item.kind == Perk) {
        const std::string& needs = find_by_id(content.perks, item.id)->needs;
        if (!needs.empty()) add("after", {{"perk", needs}});
    }
    if (const DealerSpec* dealer = dealer_of(item, content)) {
        if (dealer->seat == Seat::High) add("at-high-tables");
        if (dealer->seat == Seat::Finale) add("finale");
    }
    if (const storage::Mod* mod = game::mod_of(item, call.resources)) add("mod", {{"mod", mod->title()}});
    return clauses(told, words);
}

void print_entry(const RichText& name, const RichText& aside, const RichText& description, const Invocation& call) {
    const game::Wording words = call.words();
    call.streams.out << "  " << prose({stopped(with_aside(name, aside, words), words), description}, words) << '\n';
}

void print_items(game::ItemKind kind, const std::vector<game::Item>& items, const Invocation& call) {
    if (!items.empty()) call.say(text::key("cli.list", name_of(kind)), {ungrouped("count", std::ssize(items))});
    int place = 0;
    for (const game::Item& item : items) {
        const DealerSpec* dealer = dealer_of(item, *call.resources.content());
        print_entry(
            item.name, particulars(item, ++place, call),
            dealer != nullptr ? describe_dealer(*dealer, rules_under(*dealer, call), call.words()) : item.description,
            call);
    }
}

void list_feats(const Invocation& call, Json& json) {
    std::vector<game::FeatCard> feats;
    for (const FeatSpec& feat : storage::feats_of(call.resources))
        feats.push_back(game::feat_card(feat, {}, *call.resources.content(), call.words()));
    json.add("feats", Json::list(feats, feat_json));
    if (call.flags.json || feats.empty()) return;
    call.say("cli.list.feats", {ungrouped("count", std::ssize(feats))});
    for (const game::FeatCard& feat : feats) print_entry(feat.name, feat.id, task_and_prizes(feat, call.words()), call);
}

}  // namespace

int list(const Invocation& call) {
    const Content& content = *call.resources.content();
    Json json{{"rulebook", call.resources.rulebook()}};
    if (!call.flags.json) {
        call.tell_of_skipped_mods();
        call.say("cli.start.rulebook", {{"rulebook", call.resources.rulebook()}});
    }
    for (const game::ItemKind kind : all<game::ItemKind>()) {
        const std::vector<game::Item> items = game::items_of(kind, content, call.words());
        if (call.flags.json) {
            json.add(name_of(kind), Json::list(items, [&](const game::Item& item) { return item_json(item, call); }));
        } else {
            print_items(kind, items, call);
        }
    }
    list_feats(call, json);
    if (call.flags.json) {
        json.add("challenges", challenges_json(call));
    } else {
        list_challenges(call);
    }
    if (call.flags.json) call.print(call.with_skipped_mods(json));
    return 0;
}

}  // namespace jokerjack::terminal
