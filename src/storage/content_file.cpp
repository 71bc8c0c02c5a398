#include "jokerjack/storage/content_file.hpp"

#include <algorithm>

#include "clause_file.hpp"
#include "item_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

void read_enhancements(const Node& table, Content& content) {
    table.allow_only(std::span(names_of<Enhancement>).subspan(1));
    for (const Node& entry : table.entries()) {
        entry.allow_only(ids("do", "amount"));
        const auto operation = entry["do"].choice<Operation>();
        if (!traits(operation).is_plain()) entry.fail("an enhancement can only change chips, mult or money");
        content.enhancements[*from_name<Enhancement>(entry.key)] = {operation, read_amount(entry["amount"])};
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

std::vector<Points> read_targets(const Node& list) {
    std::vector<Points> targets;
    for (const Node& target : list.items()) targets.push_back({target.whole(1, number_limit)});
    return targets;
}

void read_run(const Node& run, Content& content) {
    run.allow_only(
        ids("targets", "opening_targets", "endless_growth", "stages", "economy", "rankings", "enhancements"));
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

template <class Spec>
void add_items(const Node& file, std::string_view kind, std::vector<Spec>& specs,
               Spec (*read)(const Node&, Problems&, Keys)) {
    for (const Node& node : file.items(kind)) {
        Problems problems(1);
        Spec spec = read(node, problems, {});
        problems.throw_first();
        if (find_by_id(specs, spec.id) != nullptr) node.fail("the id " + text::quote(spec.id) + " is already taken");
        specs.push_back(std::move(spec));
    }
}

}  // namespace

Content read_content(std::span<const Node> files) {
    Content content;
    for (const Node& file : files) {
        file.allow_only(ids("run", "joker", "boss", "trick", "perk", "pack", "deck", "stake"));
        if (const Node* run = file.find("run")) read_run(*run, content);
        add_items(file, "joker", content.jokers, read_joker);
        add_items(file, "boss", content.bosses, read_boss);
        add_items(file, "trick", content.tricks, read_trick);
        add_items(file, "perk", content.perks, read_perk);
        add_items(file, "pack", content.packs, read_pack);
        add_items(file, "deck", content.decks, read_starting_deck);
        add_items(file, "stake", content.stakes, read_stake);
    }
    if (content.ante_targets.empty()) files.back().fail("the content has no [run] table");
    if (std::ranges::count(content.bosses, 1, &BossSpec::first_ante) == 0) {
        const auto with_bosses =
            std::ranges::find_if(files, [](const Node& file) { return file.find("boss") != nullptr; });
        (with_bosses == files.end() ? files.back() : *with_bosses).fail("no boss can open a run");
    }
    return content;
}

}  // namespace jokerjack::storage
