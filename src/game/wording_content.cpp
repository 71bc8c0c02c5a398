// The names and descriptions of a run's content. Their numbers come from the content itself.
#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {
namespace {

Decimal without_sign(Decimal number) {
    return std::max(number, -number);
}

text::Arguments rule_arguments(const RuleChanges& changes) {
    text::Arguments arguments;
    for (const RuleChange& change : changes)
        arguments.emplace_back(change.option->key, show(without_sign(change.value)));
    return arguments;
}

/// The first of several arguments with one name wins, so an earlier clause takes precedence.
void add_clause_arguments(const Clause& clause, std::int64_t growth, text::Arguments& arguments) {
    if (clause.per == Per::Growth) arguments.emplace_back("now", show(clause.value(growth)));
    if (clause.per != Per::Once && clause.operation != Operation::Grow)
        arguments.emplace_back("base", show(clause.base));
    if (clause.per == Per::CardRank) {
        arguments.emplace_back("jack", show(clause.value(number_of(Rank::Jack))));
        arguments.emplace_back("queen", show(clause.value(number_of(Rank::Queen))));
        arguments.emplace_back("king", show(clause.value(number_of(Rank::King))));
    }
    if (clause.operation == Operation::RefundHand) arguments.emplace_back("refunds", most_refunds.hands);
    if (clause.operation == Operation::RefundDiscard) arguments.emplace_back("refunds", most_refunds.discards);
    const auto add_range = [&](Range range, std::string_view least, std::string_view most) {
        if (range.least != Range{}.least) arguments.emplace_back(least, range.least);
        if (range.most != Range{}.most) arguments.emplace_back(most, range.most);
    };
    add_range(clause.condition.total, "min_total", "max_total");
    add_range(clause.condition.cards, "min_cards", "max_cards");
    add_range(clause.condition.suits, "min_suits", "max_suits");
    add_range(clause.condition.money, "min_money", "max_money");
}

text::Arguments effect_arguments(const RuleChanges& changes, std::span<const Clause> clauses, std::int64_t growth) {
    constexpr auto amount_names = ids("amount", "amount2", "amount3");
    text::Arguments arguments = rule_arguments(changes);
    std::size_t amounts = 0;
    for (const Clause& clause : clauses) {
        add_clause_arguments(clause, growth, arguments);
        if (clause.operation <= Operation::AddMoney && amounts < amount_names.size()) {
            arguments.emplace_back(amount_names[amounts++], show(without_sign(clause.amount)));
        }
    }
    return arguments;
}

}  // namespace

RichText Wording::name(const JokerSpec& joker) const {
    return (*this)(text::key("joker", joker.id, "name"));
}

RichText Wording::name(const BossSpec& boss) const {
    return (*this)(text::key("boss", boss.id, "name"));
}

RichText Wording::name(const TrickSpec& trick) const {
    return (*this)(text::key("trick", trick.id, "name"));
}

RichText Wording::name(const PerkSpec& perk) const {
    return (*this)(text::key("perk", perk.id, "name"));
}

RichText Wording::name(const PackSpec& pack) const {
    return (*this)(text::key("pack", pack.id, "name"));
}

RichText Wording::name(const DeckSpec& deck) const {
    return (*this)(text::key("starting-deck", deck.id, "name"));
}

RichText Wording::name(const StakeSpec& stake) const {
    return (*this)(text::key("stake", stake.id, "name"));
}

RichText Wording::name(Enhancement enhancement) const {
    return (*this)(text::key("enhancement", name_of(enhancement), "name"));
}

RichText Wording::lesson_name(Ranking ranking) const {
    return (*this)("lesson.name", {{"ranking", name(ranking)}});
}

RichText Wording::describe(const Joker& joker) const {
    const JokerSpec& spec = *joker.spec;
    return (*this)(text::key("joker", spec.id, "description"),
                   effect_arguments(spec.rule_changes, spec.clauses, joker.growth));
}

RichText Wording::describe(const BossSpec& boss) const {
    return (*this)(text::key("boss", boss.id, "description"), effect_arguments(boss.rule_changes, boss.clauses, 0));
}

RichText Wording::describe(const TrickSpec& trick, const Content& content) const {
    text::Arguments arguments{{"amount", std::abs(trick.amount)}, {"rank", name_of(trick.rank)}};
    if (trick.enhancement != Enhancement::None) arguments.emplace_back("bonus", describe(trick.enhancement, content));
    return (*this)(text::key("trick", trick.id, "description"), arguments);
}

RichText Wording::describe(const PerkSpec& perk) const {
    return (*this)(text::key("perk", perk.id, "description"), rule_arguments(perk.rule_changes));
}

RichText Wording::describe(const PackSpec& pack, int extra_prizes) const {
    const int prizes = std::min<int>(pack.prizes + extra_prizes, Prizes::capacity);
    return (*this)(text::key("pack", pack.id, "description"), {{"prizes", prizes}});
}

RichText Wording::describe(const DeckSpec& deck) const {
    text::Arguments arguments = rule_arguments(deck.rule_changes);
    arguments.emplace_back("cards", std::ssize(deck.cards));
    return (*this)(text::key("starting-deck", deck.id, "description"), arguments);
}

RichText Wording::describe(const StakeSpec& stake) const {
    return (*this)(text::key("stake", stake.id, "description"), rule_arguments(stake.rule_changes));
}

RichText Wording::describe(Enhancement enhancement, const Content& content) const {
    const Decimal amount = content.enhancements[enhancement].value_or(CardBonus{}).amount;
    return (*this)(text::key("enhancement", name_of(enhancement), "description"), {{"amount", show(amount)}});
}

RichText Wording::describe_lesson(Ranking ranking, const Content& content, int levels) const {
    const BaseScore gain = content.rankings[ranking].each_level;
    return (*this)("lesson.description", {{"ranking", name(ranking)},
                                          {"levels", levels},
                                          {"chips", show(gain.chips * levels)},
                                          {"mult", show(gain.mult * Decimal::whole(levels))}});
}

}  // namespace jokerjack::game
