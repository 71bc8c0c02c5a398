#include "jokerjack/storage/content_file.hpp"

#include <algorithm>
#include <set>

#include "clause_file.hpp"
#include "item_file.hpp"
#include "jokerjack/domain/run/feat.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

CardBonus read_bonus(const Node& entry) {
    const auto operation = entry["do"].choice<Operation>();
    if (!traits(operation).is_plain()) entry.fail("it can only change chips, mult or money");
    return {operation, read_amount(entry["amount"])};
}

void read_enhancements(const Node& table, Content& content) {
    table.allow_only(std::span(names_of<Enhancement>).subspan(1));
    for (const Node& entry : table.entries()) {
        entry.allow_only(ids("do", "amount"));
        content.enhancements[*from_name<Enhancement>(entry.key)] = read_bonus(entry);
    }
}

void read_finishes(const Node& table, Content& content) {
    table.allow_only(std::span(names_of<Finish>).subspan(1));
    for (const Node& entry : table.entries()) {
        entry.allow_only(ids("do", "amount", "price", "per_thousand"));
        content.finishes[*from_name<Finish>(entry.key)] = {
            entry.find("do") != nullptr ? std::optional(read_bonus(entry)) : std::nullopt, read_dollars(entry["price"]),
            entry["per_thousand"].integer(1, 100)};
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
                        "reroll_increase", "rarity_weights", "rare_trick_percent", "cards_laid_out", "removal_price",
                        "boss_price"));
    Economy economy{read_dollars(node["per_unused_hand"]), read_dollars(node["interest_step"], 1),
                    read_dollars(node["interest_cap"]),    read_dollars(node["lesson_price"]),
                    read_dollars(node["reroll_price"], 1), read_dollars(node["reroll_increase"])};
    for (const Rarity rarity : all<Rarity>()) {
        // A rulebook with no legendary jokers of its own still offers a mod's.
        const bool is_left_out = rarity == Rarity::Legendary && node["rarity_weights"].find(name_of(rarity)) == nullptr;
        economy.rarity_weights[rarity] =
            is_left_out ? 1 : node["rarity_weights"][name_of(rarity)].integer(1, largest_count);
    }
    if (const Node* percent = node.find("rare_trick_percent")) economy.rare_trick_percent = percent->integer(0, 50);
    if (const Node* cards = node.find("cards_laid_out")) {
        economy.cards_laid_out = cards->integer(0, 8);
        economy.removal_price = read_dollars(node["removal_price"]);
    }
    if (const Node* price = node.find("boss_price")) economy.boss_price = read_dollars(*price);
    return economy;
}

HighTables read_high_tables(const Node& node) {
    node.allow_only(ids("multiple", "increase", "cash"));
    const Decimal most = Decimal::whole(largest_count);
    return {node["multiple"].decimal(one, most), node["increase"].decimal(one, most), read_dollars(node["cash"])};
}

std::vector<Points> read_targets(const Node& list) {
    std::vector<Points> targets;
    for (const Node& target : list.items()) targets.push_back({target.whole(1, number_limit)});
    return targets;
}

void read_run(const Node& run, Content& content) {
    run.allow_only(ids("targets", "opening_targets", "endless_growth", "stages", "economy", "rankings", "enhancements",
                       "finishes", "endless_acceleration", "true_copies", "no_resale_profit", "swaps", "house",
                       "high_tables"));
    if (const Node* high = run.find("high_tables")) content.high_tables = read_high_tables(*high);
    if (const Node* finishes = run.find("finishes")) read_finishes(*finishes, content);
    if (const Node* factor = run.find("endless_acceleration"))
        content.endless_acceleration = factor->decimal(one, Decimal::whole(largest_count));
    for (const auto& [key, rule] : {std::pair("true_copies", &content.true_copies),
                                    {"no_resale_profit", &content.no_resale_profit},
                                    {"swaps", &content.swaps}}) {
        if (const Node* flag = run.find(key)) *rule = flag->flag();
    }
    if (const Node* house = run.find("house")) {
        Problems problems(1);
        Form form(*house, problems, names_of<RuleChange::How>);
        content.rule_changes = read_rule_changes(form, Owner::Setup);
        problems.throw_first();
    }
    if (const Node* enhancements = run.find("enhancements")) read_enhancements(*enhancements, content);
    content.ante_targets = read_targets(run["targets"]);
    if (const Node* opening = run.find("opening_targets")) content.opening_targets = read_targets(*opening);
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

/// The ids, with their kind, that a mod may still claim: those marked as new `since` the first rulebook.
using Claimable = std::set<std::pair<std::string_view, std::string>>;

template <class Spec>
void add_items(const Node& file, std::string_view kind, std::vector<Spec>& specs,
               Spec (*read)(const Node&, Problems&, Keys), Claimable& claimable) {
    for (const Node& node : file.items(kind)) {
        Problems problems(1);
        Spec spec = read(node, problems, ids("since", "by_feat"));
        problems.throw_first();
        if constexpr (requires { spec.unlock_at; }) {
            if (const Node* flag = node.find("by_feat"); flag != nullptr && flag->flag())
                spec.unlock_at = opened_by_feat;
        }
        const auto taken = std::ranges::find(specs, spec.id, &Spec::id);
        if (taken == specs.end()) {
            if (node.find("since") != nullptr) claimable.emplace(kind, spec.id);
            specs.push_back(std::move(spec));
        } else if (claimable.erase({kind, spec.id}) > 0) {
            *taken = std::move(spec);
        } else {
            node.fail("the id " + text::quote(spec.id) + " is already taken");
        }
    }
}

/// Dealers and bosses share their ids, so one of a mod also takes the place of ours of the other kind.
void vacate(std::string_view kind, std::vector<DealerSpec>& specs, std::span<const Node> newcomers,
            Claimable& claimable) {
    for (const Node& node : newcomers) {
        const std::string id = node["id"].id();
        if (find_by_id(specs, id) == nullptr) continue;
        if (claimable.erase({kind, id}) == 0) node.fail("the id " + text::quote(id) + " is already taken");
        std::erase_if(specs, [&](const DealerSpec& spec) { return spec.id == id; });
    }
}

}  // namespace

Content read_content(std::span<const Node> files) {
    Content content;
    Claimable claimable;
    for (const Node& file : files) {
        file.allow_only(
            ids("run", "joker", "boss", "trick", "perk", "pack", "deck", "stake", "dealer", "favour", "challenge"));
        if (const Node* run = file.find("run")) read_run(*run, content);
        add_items(file, "joker", content.jokers, read_joker, claimable);
        add_items(file, "boss", content.bosses, read_boss, claimable);
        vacate("dealer", content.dealers, file.items("boss"), claimable);
        add_items(file, "dealer", content.dealers, read_dealer, claimable);
        vacate("boss", content.bosses, file.items("dealer"), claimable);
        add_items(file, "favour", content.favours, read_favour, claimable);
        add_items(file, "trick", content.tricks, read_trick, claimable);
        add_items(file, "perk", content.perks, read_perk, claimable);
        add_items(file, "pack", content.packs, read_pack, claimable);
        add_items(file, "deck", content.decks, read_starting_deck, claimable);
        add_items(file, "stake", content.stakes, read_stake, claimable);
        add_items(file, "challenge", content.challenges, read_challenge, claimable);
    }
    // A trick does not remember what was paid for it, but nothing is sold for less than this.
    for (TrickSpec& trick : content.tricks) {
        if (content.no_resale_profit) trick.sells_for = Dollars{1};
    }
    if (content.ante_targets.empty()) files.back().fail("the content has no [run] table");
    if (std::ranges::none_of(content.bosses,
                             [](const DealerSpec& boss) { return boss.first_ante == 1 && boss.seat == Seat::Boss; })) {
        const auto with_bosses =
            std::ranges::find_if(files, [](const Node& file) { return file.find("boss") != nullptr; });
        (with_bosses == files.end() ? files.back() : *with_bosses).fail("no boss can open a run");
    }
    return content;
}

}  // namespace jokerjack::storage
