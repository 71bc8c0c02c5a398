#include "jokerjack/storage/placeholders.hpp"

#include <algorithm>
#include <string>

namespace jokerjack::storage {
namespace {

constexpr SmallSet<Fact> wanted_facts{Fact::WantedRank, Fact::WantedSuit, Fact::WantedTotal};

Decimal without_sign(Decimal number) {
    return std::max(number, -number);
}

struct BoundNames {
    std::string least;
    std::string most;
};

const BoundNames& names_of_bounds(Measure measure) {
    static const auto bounds = [] {
        EnumMap<Measure, BoundNames> each;
        for (const Measure any : all<Measure>())
            each[any] = {"min_" + std::string(name_of(any)), "max_" + std::string(name_of(any))};
        return each;
    }();
    return bounds[measure];
}

void add_clause_figures(const Clause& clause, std::int64_t growth, std::vector<Figure>& figures) {
    const auto add_whole = [&](std::string_view name, int number) {
        figures.push_back({name, Decimal::whole(number)});
    };
    if (clause.per == Per::Growth) figures.push_back({"now", clause.value(growth)});
    if (clause.per != Per::Once && clause.operation != Operation::Grow) figures.push_back({"base", clause.base});
    if (clause.per == Per::CardRank) {
        figures.push_back({"jack", clause.value(number_of(Rank::Jack))});
        figures.push_back({"queen", clause.value(number_of(Rank::Queen))});
        figures.push_back({"king", clause.value(number_of(Rank::King))});
    }
    if (clause.one_in > 1) add_whole("one_in", clause.one_in);
    if (clause.operation == Operation::AddValue) figures.push_back({"value", clause.amount});
    if (clause.operation == Operation::RefundHand) add_whole("refunds", most_refunds.hands);
    if (clause.operation == Operation::RefundDiscard) add_whole("refunds", most_refunds.discards);
    for (const auto& [measure, range] : clause.condition.bounds) {
        if (range.least != Range{}.least) add_whole(names_of_bounds(measure).least, range.least);
        if (range.most != Range{}.most) add_whole(names_of_bounds(measure).most, range.most);
    }
}

}  // namespace

std::vector<Figure> figures_of(const RuleChanges& changes, std::span<const Clause> clauses, std::int64_t growth) {
    constexpr auto amount_names = ids("amount", "amount2", "amount3");
    std::vector<Figure> figures;
    for (const RuleChange& change : changes) {
        if (change.option->choices.empty()) figures.push_back({change.option->key, without_sign(change.value)});
    }
    std::size_t amounts = 0;
    for (const Clause& clause : clauses) {
        add_clause_figures(clause, growth, figures);
        if (traits(clause.operation).is_plain() && amounts < amount_names.size()) {
            figures.push_back({amount_names[amounts++], without_sign(clause.amount)});
        }
    }
    return figures;
}

std::vector<Figure> figures_of(const FavourSpec& favour) {
    std::vector<Figure> figures = figures_of(favour.rule_changes);
    const auto add = [&](std::string_view name, std::int64_t number) {
        if (number > 0) figures.push_back({name, Decimal::whole(number)});
    };
    add("money", favour.money.value);
    add("levels", favour.levels);
    add("removals", favour.removals);
    if (favour.pack) {
        add("prizes", favour.pack->prizes);
        add("picks", favour.pack->picks);
    }
    return figures;
}

SmallSet<Fact> wanted_by(std::span<const Clause> clauses) {
    SmallSet<Fact> asked;
    for (const Clause& clause : clauses) {
        asked |= clause.condition.required;
        asked |= clause.condition.forbidden;
    }
    return asked & wanted_facts;
}

std::vector<std::string_view> clause_placeholders() {
    std::vector<std::string_view> names{"amount", "amount2", "amount3", "now",    "base", "jack",
                                        "queen",  "king",    "refunds", "one_in", "value"};
    for (const Measure measure : all<Measure>())
        names.insert(names.end(), {names_of_bounds(measure).least, names_of_bounds(measure).most});
    for (const Fact fact : wanted_facts) names.push_back(name_of(fact));
    return names;
}

}  // namespace jokerjack::storage
