#include "clause_file.hpp"

#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

template <class E>
SmallSet<E> read_set(std::span<const Node> items) {
    SmallSet<E> set;
    for (const Node& item : items) set.insert(item.choice<E>());
    return set;
}

Range read_range(const Node& when, const std::string& what) {
    Range range;
    if (const Node* least = when.find("min_" + what)) range.least = least->integer(0, largest_count);
    if (const Node* most = when.find("max_" + what)) range.most = most->integer(range.least, largest_count);
    return range;
}

Condition read_condition(const Node& when) {
    when.allow_only(ids("suit", "ranks", "contains", "outcomes", "min_total", "max_total", "min_cards", "max_cards",
                        "doubled", "split", "dealer_bust", "last_hand", "first_hand", "soft", "close", "repeats",
                        "enhanced", "min_suits", "max_suits", "min_money", "max_money"));
    
    Condition condition{.ranks = read_set<Rank>(when.items("ranks")),
                        .outcomes = read_set<Outcome>(when.items("outcomes")),
                        .total = read_range(when, "total"),
                        .cards = read_range(when, "cards"),
                        
                        .suits = read_range(when, "suits"),
                        .money = read_range(when, "money")};
    for (const Fact fact : all<Fact>()) {
        if (const Node* flag = when.find(name_of(fact))) (flag->flag() ? condition.required : condition.forbidden).insert(fact);
    }
    if (const Node* enhanced = when.find("enhanced")) condition.enhanced = enhanced->flag();
    if (const Node* suit = when.find("suit")) condition.suit = suit->choice<Suit>();
    if (const Node* ranking = when.find("contains")) condition.contains = ranking->choice<Ranking>();
    return condition;
}

void read_amounts(const Node& node, Clause& clause) {
    if (const Node* per = node.find("per")) clause.per = per->choice<Per>();
    const bool is_mult = clause.operation == Operation::AddMult || clause.operation == Operation::TimesMult;
    const auto read = [&](const Node& number, int least) {
        return is_mult ? number.decimal(Decimal::whole(least), Decimal::whole(largest_amount))
                       : Decimal::whole(number.whole(least, largest_amount));
    };
    const Node* base = node.find("base");
    if (base != nullptr && clause.per == Per::Once) base->fail("'base' needs a 'per'");
    clause.base = base != nullptr ? read(*base, 0) : clause.operation == Operation::TimesMult ? one : Decimal{};
    const bool may_fall = base != nullptr || clause.operation == Operation::AddMoney;
    clause.amount = read(node["amount"], may_fall ? -largest_amount : 0);
}

void check_fit(const Node& node, const Clause& clause) {
    const Condition& condition = clause.condition;
    const bool about_a_card = condition.suit || !condition.ranks.empty() || condition.enhanced ||
                              clause.per == Per::CardRank || clause.operation == Operation::Retrigger;
    if (about_a_card && clause.trigger != Trigger::Card) node.fail("a clause about a card needs on = \"card\"");
    if (clause.operation > Operation::Retrigger && clause.trigger != Trigger::Hand) {
        node.fail(text::quote(name_of(clause.operation)) + " needs on = \"hand\"");
    }
    if (is_in_scoring(clause.trigger)) return;
    if (node.find("if") != nullptr || clause.operation <= Operation::TimesMult) {
        node.fail("outside scoring, a clause has no 'if' and can only add money, grow or reset");
    }
    if (clause.per == Per::Card || clause.per == Per::PointUnder || clause.per == Per::PointOver) {
        node.fail("outside scoring there is no hand to count " + text::quote(name_of(clause.per)) + " in");
    }
}

Clause read_clause(const Node& node) {
    node.allow_only(ids("on", "if", "do", "amount", "per", "base"));
    Clause clause{.trigger = node["on"].choice<Trigger>(), .operation = node["do"].choice<Operation>()};
    if (const Node* when = node.find("if")) clause.condition = read_condition(*when);
    if (takes_an_amount(clause.operation)) {
        read_amounts(node, clause);
    } else {
        for (const std::string_view key : ids("amount", "per", "base")) {
            if (const Node* stray = node.find(key))
                stray->fail(text::quote(name_of(clause.operation)) + " takes no " + text::quote(key));
        }
    }
    check_fit(node, clause);
    return clause;
}

Decimal read_change(const Node& entry, const Option& option, RuleChange::How how) {
    if (how == RuleChange::How::Set) return read_option_value(entry, option);
    if (!option.choices.empty()) entry.fail(text::quote(entry.key) + " can be set, not added to or multiplied");
    if (how == RuleChange::How::Times) return entry.decimal({}, Decimal::whole(largest_count));
    if (option.kind == OptionKind::Whole) return Decimal::whole(entry.whole(-largest_count, largest_count));
    return entry.decimal(Decimal::whole(-largest_count), Decimal::whole(largest_count));
}

}  // namespace

std::vector<Clause> read_clauses(const Node& owner) {
    std::vector<Clause> clauses;
    for (const Node& clause : owner.items("clauses")) {
        if (clauses.size() == most_clauses)
            clause.fail("there are more than " + std::to_string(most_clauses) + " clauses");
        clauses.push_back(read_clause(clause));
    }
    return clauses;
}

RuleChanges read_rule_changes(const Node& owner) {
    RuleChanges changes;
    for (const RuleChange::How how : all<RuleChange::How>()) {
        const Node* table = owner.find(name_of(how));
        if (table == nullptr) continue;
        for (const Node& entry : table->entries()) {
            const Option& option = read_option(entry, Mode::Run);
            changes.push_back({&option, read_change(entry, option, how), how});
        }
    }
    return changes;
}

}  // namespace jokerjack::storage
