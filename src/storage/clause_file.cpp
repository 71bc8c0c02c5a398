#include "clause_file.hpp"

#include <algorithm>

#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

template <class E>
SmallSet<E> read_set(Form& when, std::string_view key) {
    SmallSet<E> set;
    const bool read = when.each(key, [&](const Node& item) { set.insert(item.choice<E>()); });
    if (read && set.empty()) when.may(key, [](const Node& list) { list.fail(text::quote(list.key) + " is empty"); });
    return set;
}

Range read_range(Form& when, const std::string& what) {
    Range range;
    when.may("min_" + what, range.least, integer_from(0, largest_count));
    when.may("max_" + what, range.most, integer_from(range.least, largest_count));
    return range;
}

/// If the operation could not be read, only an amount that no operation would take is refused.
void read_amounts(Form& form, Clause& clause, bool operation_known) {
    const bool per_known = form.may("per", clause.per, read_choice<Per>);
    const OperationTraits operation = traits(clause.operation);
    const auto number_from = [may_be_fraction = operation.amount == Amount::Fraction || !operation_known](int least) {
        return [=](const Node& number) {
            return may_be_fraction ? number.decimal(Decimal::whole(least), Decimal::whole(largest_amount))
                                   : Decimal::whole(number.whole(least, largest_amount));
        };
    };
    clause.base = operation.role == Role::Multiplier ? one : Decimal{};
    form.may("base", [&](const Node& base) {
        if (per_known && clause.per == Per::Once) form.problems().add(base, "'base' needs a 'per'");
        clause.base = number_from(0)(base);
    });
    if (!operation_known && form.find("amount") == nullptr) return;
    const bool may_fall = form.mentions("base") || operation.role == Role::Money || !operation_known;
    form.need("amount", clause.amount, number_from(may_fall ? -largest_amount : 0));
}

CardChange read_card_change(const Node& node, Problems& problems) {
    Form form(node, problems, ids("rank", "suit", "enhancement"));
    CardChange change;
    form.may("rank", change.rank, read_choice<Rank>);
    form.may("suit", change.suit, read_choice<Suit>);
    form.may("enhancement", change.enhancement, read_choice<Enhancement>);
    return change;
}

void check_fit(Form& form, const Clause& clause) {
    const Needs operation = traits(clause.operation).needs;
    const Needs per = traits(clause.per).needs;
    const auto needs = [&](Needs what) { return operation == what || per == what; };
    if (needs(Needs::CardTrigger) && clause.trigger != Trigger::Card) {
        form.object("this clause is about a scoring card, so it needs on = \"card\"");
    } else if (needs(Needs::SpentCard) && clause.trigger != Trigger::Card && clause.trigger != Trigger::Discard) {
        form.object(text::quote(name_of(clause.operation)) + " needs on = \"card\" or \"discard\"");
    } else if ((needs(Needs::AnyCard) || clause.condition.is_about_a_card()) && !traits(clause.trigger).has_card) {
        form.object("a clause about a card needs on = \"card\", or another trigger that has a card");
    }
    if (operation == Needs::HandTrigger && clause.trigger != Trigger::Hand) {
        return form.object(text::quote(name_of(clause.operation)) + " needs on = \"hand\"");
    }
    if (traits(clause.trigger).in_scoring) return;
    if (operation == Needs::Scoring) form.object("outside scoring there are no chips or mult to change");
    if (per == Needs::Scoring)
        form.object("outside scoring there is no hand to count " + text::quote(name_of(clause.per)) + " in");
}

bool suits_a_boss(const Clause& clause) {
    return traits(clause.trigger).at_table && traits(clause.operation).is_plain() && clause.per != Per::Growth;
}

Clause read_clause(const Node& node, Owner owner, Problems& problems) {
    Form form(node, problems, ids("on", "if", "do", "amount", "per", "base", "one_in", "into"));
    Clause clause{.operation = Operation::AddMoney};  // It fits every trigger, so a bad `do` leads to no more faults.
    const bool trigger_known = form.need("on", clause.trigger, read_choice<Trigger>);
    const bool operation_known = form.need("do", clause.operation, read_choice<Operation>);
    form.may("if", [&](const Node& when) { clause.condition = read_condition(when, problems); });
    form.may("one_in", clause.one_in, integer_from(2, largest_count));
    const Amount amount = traits(clause.operation).amount;
    form.may("into", [&](const Node& into) {
        if (operation_known && amount != Amount::Into)
            into.fail(text::quote(name_of(clause.operation)) + " takes no 'into'");
        clause.into = read_card_change(into, problems);
    });
    if (clause.operation == Operation::ChangeCard && clause.into == CardChange{} && !form.mentions("into"))
        form.object("'change-card' needs 'into'");
    if (amount == Amount::Whole || amount == Amount::Fraction) {
        read_amounts(form, clause, operation_known);
    } else {
        for (const std::string_view key : ids("amount", "per", "base")) {
            if (const Node* stray = form.find(key))
                problems.add(*stray, text::quote(name_of(clause.operation)) + " takes no " + text::quote(key));
        }
    }
    if (trigger_known) check_fit(form, clause);
    if (owner == Owner::Boss && !suits_a_boss(clause)) {
        form.object(
            "a boss or a dealer can only change chips, mult and money, on a hand, card, hit, discard, trick or "
            "table-start");
    }
    return clause;
}

bool echoes(const Clause& clause) {
    const Role role = traits(clause.operation).role;
    return role == Role::Repeats || role == Role::Copies;
}

Decimal read_change(const Node& entry, const Option& option, RuleChange::How how) {
    if (how == RuleChange::How::Set) return read_option_value(entry, option);
    if (!option.choices.empty()) entry.fail(text::quote(entry.key) + " can be set, not added to or multiplied");
    if (how == RuleChange::How::Times) return entry.decimal({}, Decimal::whole(largest_count));
    if (option.kind == OptionKind::Whole) return Decimal::whole(entry.whole(-largest_count, largest_count));
    return entry.decimal(Decimal::whole(-largest_count), Decimal::whole(largest_count));
}

void check_bendable(const Node& entry, Owner owner) {
    if (owner == Owner::Joker && entry.key.starts_with("target_")) {
        entry.fail("a joker cannot change " + text::quote(entry.key));
    }
    if (owner != Owner::Setup && entry.key == "starting_money") {
        entry.fail("only a deck or a stake can change 'starting_money'");
    }
}

}  // namespace

Condition read_condition(const Node& node, Problems& problems) {
    static const std::vector<std::string> bound_keys = [] {
        std::vector<std::string> keys;
        for (const std::string_view measure : names_of<Measure>) {
            for (const std::string_view end : ids("min_", "max_")) keys.push_back(std::string(end).append(measure));
        }
        return keys;
    }();
    std::vector<std::string_view> keys{"suit", "ranks", "enhanced", "contains", "outcomes"};
    keys.insert(keys.end(), bound_keys.begin(), bound_keys.end());
    Form when(node, problems, keys, names_of<Fact>);
    Condition condition{.ranks = read_set<Rank>(when, "ranks"), .outcomes = read_set<Outcome>(when, "outcomes")};
    for (const Measure measure : all<Measure>()) {
        const Range range = read_range(when, std::string(name_of(measure)));
        if (range != Range{}) condition.bounds.push_back({measure, range});
    }
    for (const Fact fact : all<Fact>()) {
        when.may(name_of(fact),
                 [&](const Node& flag) { (flag.flag() ? condition.required : condition.forbidden).insert(fact); });
    }
    when.may("enhanced", condition.enhanced, &Node::flag);
    when.may("suit", condition.suit, read_choice<Suit>);
    when.may("contains", condition.contains, read_choice<Ranking>);
    return condition;
}

std::vector<Clause> read_clauses(Form& form, Owner owner) {
    std::vector<Clause> clauses;
    form.each("clauses", [&](const Node& node) {
        clauses.push_back(read_clause(node, owner, form.problems()));
        if (clauses.size() == most_clauses + 1) {
            node.fail("there are more than " + std::to_string(most_clauses) + " clauses");
        }
        if (echoes(clauses.back()) && std::ranges::count_if(clauses, echoes) == most_echoing_clauses + 1) {
            node.fail("more than " + std::to_string(most_echoing_clauses) + " clauses copy or retrigger");
        }
    });
    return clauses;
}

RuleChanges read_rule_changes(Form& form, Owner owner) {
    RuleChanges changes;
    for (const RuleChange::How how : all<RuleChange::How>()) {
        form.may(name_of(how), [&](const Node& table) {
            for (const Node& entry : table.entries()) {
                form.problems().attempt([&] {
                    const Option& option = read_option(entry, Mode::Run);
                    check_bendable(entry, owner);
                    changes.push_back({&option, read_change(entry, option, how), how});
                });
            }
        });
    }
    return changes;
}

}  // namespace jokerjack::storage
