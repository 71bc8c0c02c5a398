#include "jokerjack/storage/content_file.hpp"

#include <algorithm>

#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr int largest_amount = 1'000'000;
constexpr int largest_count = 1000;

Decimal read_amount(const Node& node) {
    return node.decimal({}, Decimal::whole(largest_amount));
}

Dollars read_dollars(const Node& node, int least = 0) {
    return {node.whole(least, largest_count)};
}

template <class E>
SmallSet<E> read_set(std::span<const Node> items) {
    SmallSet<E> set;
    for (const Node& item : items) set.insert(item.choice<E>());
    return set;
}

Range read_range(const Node& when, std::string_view least_key, std::string_view most_key) {
    Range range;
    if (const Node* least = when.find(least_key)) range.least = least->integer(0, largest_count);
    if (const Node* most = when.find(most_key)) range.most = most->integer(range.least, largest_count);
    return range;
}

Condition read_condition(const Node& when) {
    when.allow_only(ids("suit", "ranks", "contains", "outcomes", "min_total", "max_total", "min_cards", "max_cards",
                        "doubled", "split", "dealer_bust", "last_hand"));
    const auto flag = [&](std::string_view key) {
        return when.find(key) == nullptr ? std::nullopt : std::optional(when[key].flag());
    };
    Condition condition{.ranks = read_set<Rank>(when.items("ranks")),
                        .outcomes = read_set<Outcome>(when.items("outcomes")),
                        .total = read_range(when, "min_total", "max_total"),
                        .cards = read_range(when, "min_cards", "max_cards"),
                        .doubled = flag("doubled"),
                        .split = flag("split"),
                        .dealer_bust = flag("dealer_bust"),
                        .last_hand = flag("last_hand")};
    if (const Node* suit = when.find("suit")) condition.suit = suit->choice<Suit>();
    if (const Node* ranking = when.find("contains")) condition.contains = ranking->choice<Ranking>();
    return condition;
}

Clause read_clause(const Node& node) {
    node.allow_only(ids("on", "if", "do", "amount", "per"));
    Clause clause{.trigger = node["on"].choice<Trigger>(), .operation = node["do"].choice<Operation>()};
    if (const Node* when = node.find("if")) clause.condition = read_condition(*when);
    if (const Node* per = node.find("per")) clause.per = per->choice<Per>();
    if (clause.operation == Operation::AddMult || clause.operation == Operation::TimesMult) {
        clause.amount = read_amount(node["amount"]);
    } else if (clause.operation != Operation::Reset) {
        clause.amount = Decimal::whole(node["amount"].whole(0, largest_amount));
    }

    const bool scores = clause.trigger == Trigger::Hand || clause.trigger == Trigger::Card;
    const bool about_a_card = clause.condition.suit || !clause.condition.ranks.empty() || clause.per == Per::CardRank;
    if (about_a_card && clause.trigger != Trigger::Card) node.fail("a clause about a card needs on = \"card\"");
    if (!scores && (node.find("if") != nullptr || clause.operation <= Operation::TimesMult)) {
        node.fail("outside scoring, a clause has no 'if' and can only add money, grow or reset");
    }
    return clause;
}

std::vector<RuleChange> read_rule_changes(const Node& owner) {
    std::vector<RuleChange> changes;
    if (const Node* set = owner.find("set")) {
        for (const Node& entry : set->entries()) {
            const Option& option = read_option(entry, Mode::Run);
            changes.push_back({&option, read_option_value(entry, option), false});
        }
    }
    if (const Node* add = owner.find("add")) {
        for (const Node& entry : add->entries()) {
            const Option& option = read_option(entry, Mode::Run);
            if (option.kind != OptionKind::Whole) entry.fail(text::quote(entry.key) + " can be set, not added to");
            changes.push_back({&option, Decimal::whole(entry.whole(-largest_count, largest_count)), true});
        }
    }
    return changes;
}

JokerSpec read_joker(const Node& node) {
    node.allow_only(ids("id", "rarity", "price", "clauses", "set", "add"));
    JokerSpec joker{
        node["id"].id(), node["rarity"].choice<Rarity>(), read_dollars(node["price"], 1), {}, read_rule_changes(node)};
    for (const Node& clause : node.items("clauses")) joker.clauses.push_back(read_clause(clause));
    if (joker.clauses.empty() && joker.rule_changes.empty()) node.fail("this joker does nothing");
    return joker;
}

BossSpec read_boss(const Node& node) {
    node.allow_only(ids("id", "first_ante", "set", "add"));
    return {node["id"].id(), node["first_ante"].integer(1, largest_count), read_rule_changes(node)};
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
    run.allow_only(ids("targets", "endless_growth", "stages", "economy", "rankings"));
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
        file.allow_only(ids("run", "joker", "boss"));
        if (const Node* run = file.find("run")) read_run(*run, content);
        for (const Node& node : file.items("joker")) add_unique(content.jokers, read_joker(node), node);
        for (const Node& node : file.items("boss")) add_unique(content.bosses, read_boss(node), node);
    }
    if (content.ante_targets.empty()) files.back().fail("the content has no [run] table");
    if (std::ranges::count(content.bosses, 1, &BossSpec::first_ante) == 0) files.back().fail("no boss can open a run");
    return content;
}

}  // namespace jokerjack::storage
