#include "jokerjack/storage/content_file.hpp"

#include <algorithm>

#include "clause_file.hpp"
#include "jokerjack/domain/run/shop.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr int most_granted = 5;

Dollars read_dollars(const Node& node, int least = 0) {
    return {node.whole(least, largest_count)};
}

int read_unlock(const Node& owner) {
    const Node* tables = owner.find("unlock_at");
    return tables == nullptr ? 0 : tables->integer(0, largest_amount);
}

JokerSpec read_joker(const Node& node) {
    node.allow_only(ids("id", "rarity", "price", "clauses", "set", "add", "times", "unlock_at"));
    JokerSpec joker{node["id"].id(),    node["rarity"].choice<Rarity>(), read_dollars(node["price"], 1),
                    read_clauses(node), read_rule_changes(node),         read_unlock(node)};
    if (joker.clauses.empty() && joker.rule_changes.empty()) node.fail("this joker does nothing");
    for (const RuleChange& change : joker.rule_changes) {
        if (change.option->key.starts_with("target_") || change.option->key == "starting_money") {
            node.fail("a joker cannot change " + text::quote(change.option->key));
        }
    }
    return joker;
}

BossSpec read_boss(const Node& node) {
    node.allow_only(ids("id", "first_ante", "clauses", "set", "add", "times"));
    BossSpec boss{node["id"].id(), node["first_ante"].integer(1, largest_count), read_rule_changes(node),
                  read_clauses(node)};
    for (const Clause& clause : boss.clauses) {
        const bool is_at_table =
            is_in_scoring(clause.trigger) || clause.trigger == Trigger::Discard || clause.trigger == Trigger::Trick;
        if (clause.operation > Operation::AddMoney || clause.per == Per::Growth || !is_at_table) {
            node["clauses"].fail("a boss can only change chips, mult and money, on a hand, card, discard or trick");
        }
    }
    return boss;
}

std::vector<Card> read_trick_cards(const Node& node, std::size_t most) {
    std::vector<Card> cards;
    for (const Node& item : node.items()) {
        const auto card = parse_card(text::trim(item.text()));
        if (!card || !card->suit) item.fail(text::quote(item.text()) + " is not a card with a suit, such as AS or 10H");
        cards.push_back({card->rank, *card->suit});
    }
    if (cards.empty() || cards.size() > most) node.fail("'cards' must hold 1 to " + std::to_string(most) + " cards");
    return cards;
}

TrickSpec read_trick(const Node& node) {
    TrickSpec trick{node["id"].id(), read_dollars(node["price"], 1), node["do"].choice<TrickEffect>()};
    // Each effect takes one key of its own at most.
    const auto detail = [&](std::string_view key) -> const Node& {
        node.allow_only(ids("id", "price", "do", key));
        return node[key];
    };
    switch (trick.effect) {
        case TrickEffect::Enhance: trick.enhancement = detail("enhancement").choice<Enhancement>(); break;
        case TrickEffect::ShiftRank: trick.amount = detail("amount").integer(-12, 12); break;
        case TrickEffect::SetRank: trick.rank = detail("rank").choice<Rank>(); break;
        case TrickEffect::Conjure: trick.cards = read_trick_cards(detail("cards"), 1); break;
        case TrickEffect::AddCards: trick.cards = read_trick_cards(detail("cards"), 8); break;
        case TrickEffect::Copy:
        case TrickEffect::Learn:
        case TrickEffect::PayPerCard:
        case TrickEffect::AddHands:
        case TrickEffect::AddDiscards: trick.amount = detail("amount").integer(1, most_granted); break;
        default: node.allow_only(ids("id", "price", "do"));
    }
    return trick;
}

PerkSpec read_perk(const Node& node) {
    node.allow_only(ids("id", "price", "set", "add", "times"));
    PerkSpec perk{node["id"].id(), read_dollars(node["price"], 1), read_rule_changes(node)};
    if (perk.rule_changes.empty()) node.fail("this perk does nothing");
    return perk;
}

PackSpec read_pack(const Node& node) {
    node.allow_only(ids("id", "price", "holds", "prizes"));
    return {node["id"].id(), read_dollars(node["price"], 1), node["holds"].choice<PackKind>(),
            node["prizes"].integer(2, Prizes::capacity)};
}

/// Every member, unless the owner lists some. One listed twice counts twice.
template <class E>
std::vector<E> read_members(const Node& owner, std::string_view key) {
    constexpr auto every = all<E>();
    if (owner.find(key) == nullptr) return {every.begin(), every.end()};
    std::vector<E> members;
    for (const Node& item : owner.items(key)) members.push_back(item.choice<E>());
    return members;
}

DeckSpec read_starting_deck(const Node& node) {
    node.allow_only(ids("id", "ranks", "suits", "set", "add", "times", "unlock_at"));
    DeckSpec deck{node["id"].id(), {}, read_rule_changes(node), read_unlock(node)};
    const std::vector<Rank> ranks = read_members<Rank>(node, "ranks");
    const std::vector<Suit> suits = read_members<Suit>(node, "suits");
    if (const std::size_t size = ranks.size() * suits.size(); size < smallest_deck || size > largest_deck) {
        node.fail("a deck holds " + std::to_string(smallest_deck) + " to " + std::to_string(largest_deck) +
                  " cards, not " + std::to_string(size));
    }
    for (const Suit suit : suits) {
        for (const Rank rank : ranks) deck.cards.push_back({rank, suit, static_cast<CardId>(deck.cards.size())});
    }
    return deck;
}

StakeSpec read_stake(const Node& node) {
    node.allow_only(ids("id", "set", "add", "times"));
    return {node["id"].id(), read_rule_changes(node)};
}

void read_enhancements(const Node& table, Content& content) {
    table.allow_only(std::span(names_of<Enhancement>).subspan(1));
    for (const Node& entry : table.entries()) {
        entry.allow_only(ids("do", "amount"));
        const auto operation = entry["do"].choice(std::span(names_of<Operation>).first(index_of(Operation::Grow)));
        content.enhancements[*from_name<Enhancement>(entry.key)] = {static_cast<Operation>(operation),
                                                                    read_amount(entry["amount"])};
    }
}

RankingSpec read_ranking(const Node& node) {
    node.allow_only(ids("chips", "mult", "level_chips", "level_mult", "lesson_weight"));
    return {{{node["chips"].whole(0, largest_amount)}, read_amount(node["mult"])},
            {{node["level_chips"].whole(0, largest_amount)}, read_amount(node["level_mult"])},
            node["lesson_weight"].integer(1, largest_count)};
}

Economy read_economy(const Node& node) {
    node.allow_only(ids("per_unused_hand", "interest_step", "interest_cap", "lesson_price", "reroll_price",
                        "reroll_increase", "rarity_weights"));
    Economy economy{read_dollars(node["per_unused_hand"]), read_dollars(node["interest_step"], 1),
                    read_dollars(node["interest_cap"]),    read_dollars(node["lesson_price"]),
                    read_dollars(node["reroll_price"], 1), read_dollars(node["reroll_increase"])};
    for (const Rarity rarity : all<Rarity>()) {
        economy.rarity_weights[rarity] = node["rarity_weights"][name_of(rarity)].integer(1, largest_count);
    }
    return economy;
}

void read_run(const Node& run, Content& content) {
    run.allow_only(ids("targets", "endless_growth", "stages", "economy", "rankings", "enhancements"));
    if (const Node* enhancements = run.find("enhancements")) read_enhancements(*enhancements, content);
    content.ante_targets.clear();
    for (const Node& target : run["targets"].items()) content.ante_targets.push_back({target.whole(1, number_limit)});
    if (content.ante_targets.empty()) run["targets"].fail("'targets' is empty");
    content.endless_growth = run["endless_growth"].decimal(one, Decimal::whole(largest_count));
    for (const Stage stage : all<Stage>()) {
        const Node& node = run["stages"][name_of(stage)];
        node.allow_only(ids("target", "reward"));
        content.stages[stage] = {node["target"].decimal(one, Decimal::whole(largest_count)),
                                 read_dollars(node["reward"])};
    }
    content.economy = read_economy(run["economy"]);
    for (const Ranking ranking : all<Ranking>()) {
        content.rankings[ranking] = read_ranking(run["rankings"][name_of(ranking)]);
    }
}

template <class Spec>
void add_unique(std::vector<Spec>& specs, Spec spec, const Node& node) {
    if (std::ranges::find(specs, spec.id, &Spec::id) != specs.end()) {
        node.fail("the id " + text::quote(spec.id) + " is already taken");
    }
    specs.push_back(std::move(spec));
}

}  // namespace

Content read_content(std::span<const Node> files) {
    Content content;
    for (const Node& file : files) {
        file.allow_only(ids("run", "joker", "boss", "trick", "perk", "pack", "deck", "stake"));
        if (const Node* run = file.find("run")) read_run(*run, content);
        for (const Node& node : file.items("joker")) add_unique(content.jokers, read_joker(node), node);
        for (const Node& node : file.items("boss")) add_unique(content.bosses, read_boss(node), node);
        for (const Node& node : file.items("trick")) add_unique(content.tricks, read_trick(node), node);
        for (const Node& node : file.items("perk")) add_unique(content.perks, read_perk(node), node);
        for (const Node& node : file.items("pack")) add_unique(content.packs, read_pack(node), node);
        for (const Node& node : file.items("deck")) add_unique(content.decks, read_starting_deck(node), node);
        for (const Node& node : file.items("stake")) add_unique(content.stakes, read_stake(node), node);
    }
    if (content.ante_targets.empty()) files.back().fail("the content has no [run] table");
    if (std::ranges::count(content.bosses, 1, &BossSpec::first_ante) == 0) files.back().fail("no boss can open a run");
    return content;
}

}  // namespace jokerjack::storage
