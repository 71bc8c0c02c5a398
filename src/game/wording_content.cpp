// The names and descriptions of a run's content. Their numbers come from the content itself.
#include "condition_words.hpp"
#include "effect_words.hpp"
#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/placeholders.hpp"

namespace jokerjack::game {
namespace {

text::Arguments as_arguments(const std::vector<storage::Figure>& figures) {
    text::Arguments arguments;
    for (const storage::Figure& figure : figures) arguments.push_back(counted(figure.name, figure.value));
    return arguments;
}

std::string_view group_of(const DealerSpec& dealer) {
    return dealer.is_boss() ? "boss" : "dealer";
}

text::Arguments rule_arguments(const RuleChanges& changes) {
    return as_arguments(storage::figures_of(changes));
}

text::Arguments clause_arguments(const Wording& words, const RuleChanges& changes, std::span<const Clause> clauses,
                                 std::int64_t growth = 0) {
    text::Arguments arguments = as_arguments(storage::figures_of(changes, clauses, growth));
    for (const Fact fact : storage::wanted_by(clauses))
        arguments.emplace_back(name_of(fact), wanted_words(words, fact));
    return arguments;
}

PackSpec enlarged(PackSpec pack, int extra_prizes, int extra_picks) {
    pack.prizes = std::min<int>(pack.prizes + extra_prizes, Prizes::capacity);
    pack.picks = std::min(pack.picks + extra_picks, pack.prizes);
    return pack;
}

/// Few descriptions ask for the effect in our words, so it is worked out only for those.
template <class DescribeEffect>
RichText description(const Wording& words, std::string_view group, std::string_view id, text::Arguments arguments,
                     DescribeEffect describe_effect) {
    const std::string key = text::key(group, id, "description");
    RichText written = words(key, arguments);
    if (written.plain().find(storage::effect_placeholder) == std::string::npos) return written;
    arguments.emplace_back("effect", describe_effect());
    return words.is_unabridged() ? words(key, arguments) : shortened(words(key, arguments));
}

}  // namespace

RichText Wording::name(const JokerSpec& joker) const {
    return (*this)(text::key("joker", joker.id, "name"));
}

RichText Wording::name(const Joker& joker) const {
    if (joker.finish == Finish::None) return name(*joker.spec);
    return (*this)("ware.finished", {{"finish", name(joker.finish)}, {"joker", name(*joker.spec)}});
}

RichText Wording::name(Finish finish) const {
    return (*this)(text::key("finish", name_of(finish), "name"));
}

RichText Wording::describe(Finish finish, const Content& content) const {
    const Decimal amount = content.finishes[finish].bonus.value_or(CardBonus{}).amount;
    return (*this)(text::key("finish", name_of(finish), "description"), {{"amount", show(amount)}});
}

RichText Wording::name(const DealerSpec& dealer) const {
    return (*this)(text::key(group_of(dealer), dealer.id, "name"));
}

RichText Wording::name(const FavourSpec& favour) const {
    return (*this)(text::key("favour", favour.id, "name"));
}

RichText Wording::name(Term term) const {
    return term == Term::None ? RichText() : (*this)(text::key("term", name_of(term), "name"));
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

RichText Wording::name(const ChallengeSpec& challenge) const {
    return (*this)(text::key("challenge", challenge.id, "name"));
}

RichText Wording::name(Enhancement enhancement) const {
    return (*this)(text::key("enhancement", name_of(enhancement), "name"));
}

RichText Wording::name(Card card) const {
    if (card.enhancement == Enhancement::None) return short_name(card);
    return name(card.enhancement) + " " + short_name(card);
}

RichText Wording::lesson_name(Ranking ranking) const {
    return (*this)("lesson.name", {{"ranking", name(ranking)}});
}

RichText Wording::name_of_ware(const Ware& ware) const {
    return std::visit(
        Overloaded{[this](const auto* spec) { return name(*spec); }, [this](const Joker& joker) { return name(joker); },
                   [this](Ranking lesson) { return lesson_name(lesson); }, [this](Card card) { return name(card); }},
        ware);
}

RichText Wording::describe_ware(const Ware& ware, const Content& content, const TableRules& rules) const {
    return std::visit(Overloaded{
                          [&](const Joker& joker) {
                              RichText told = describe(joker);
                              if (joker.finish != Finish::None) told += ". " + describe(joker.finish, content);
                              if (joker.term != Term::None) told += ". " + describe_term(joker, rules);
                              return told;
                          },
                          [&](const TrickSpec* trick) { return describe(*trick, content); },
                          [&](Ranking lesson) { return describe_lesson(lesson, content, rules.lesson_levels); },
                          [&](Card card) { return describe(card.enhancement, content); },
                          [&](const PackSpec* pack) { return describe(*pack, rules.extra_prizes, rules.extra_picks); },
                          [&](const PerkSpec* perk) { return describe(*perk); },
                      },
                      ware);
}

RichText Wording::describe(const Joker& joker) const {
    const JokerSpec& spec = *joker.spec;
    return description(*this, "joker", spec.id, clause_arguments(*this, spec.rule_changes, spec.clauses, joker.growth),
                       [&] { return effect_of(*this, spec.rule_changes, spec.clauses, joker.growth); });
}

RichText Wording::describe_term(const Joker& joker, const RunRules& rules) const {
    if (joker.term == Term::None) return {};
    const RichText catch_words = (*this)(text::key("term", name_of(joker.term), "description"),
                                         {{"tables", int{joker.tables_left}}, {"rent", rules.rent}});
    return (*this)("ware.on-term", {{"term", name(joker.term)}, {"description", catch_words}});
}

RichText Wording::describe(const FavourSpec& favour, const Content& content, const ShopRules& rules) const {
    FavourSpec given = favour;
    if (given.pack) given.pack = enlarged(*given.pack, rules.extra_prizes, rules.extra_picks);
    text::Arguments arguments = as_arguments(storage::figures_of(given));
    if (favour.finish != Finish::None) {
        arguments.emplace_back("finish", name(favour.finish));
        arguments.emplace_back("bonus", describe(favour.finish, content));
    }
    return description(*this, "favour", favour.id, arguments, [&] { return effect_of(*this, favour, arguments); });
}

RichText Wording::describe(const DealerSpec& dealer) const {
    return description(*this, group_of(dealer), dealer.id, clause_arguments(*this, dealer.rule_changes, dealer.clauses),
                       [&] { return effect_of(*this, dealer.rule_changes, dealer.clauses); });
}

RichText Wording::describe(const TrickSpec& trick, const Content& content) const {
    text::Arguments arguments = rule_arguments(trick.rule_changes);
    arguments.emplace_back("amount", std::abs(trick.amount));
    arguments.emplace_back("rank", name_of(trick.rank));
    if (trick.finish != Finish::None) arguments.emplace_back("bonus", describe(trick.finish, content));
    if (trick.enhancement != Enhancement::None) arguments.emplace_back("bonus", describe(trick.enhancement, content));
    return description(*this, "trick", trick.id, arguments, [&] { return effect_of(*this, trick, arguments); });
}

RichText Wording::describe(const PerkSpec& perk) const {
    return description(*this, "perk", perk.id, rule_arguments(perk.rule_changes),
                       [&] { return effect_of(*this, perk.rule_changes); });
}

RichText Wording::describe(const PackSpec& pack, int extra_prizes, int extra_picks) const {
    const PackSpec shown = enlarged(pack, extra_prizes, extra_picks);
    return (*this)(text::key("pack", pack.id, "description"), {{"prizes", shown.prizes}, {"picks", shown.picks}});
}

RichText Wording::describe(const DeckSpec& deck) const {
    text::Arguments arguments = rule_arguments(deck.rule_changes);
    arguments.emplace_back("cards", std::ssize(deck.cards));
    arguments.emplace_back("jokers", names_listed(*this, "joker", deck.jokers));
    arguments.emplace_back("tricks", names_listed(*this, "trick", deck.tricks));
    return description(*this, "starting-deck", deck.id, arguments, [&] { return effect_of(*this, deck); });
}

RichText Wording::describe(const StakeSpec& stake) const {
    text::Arguments arguments = rule_arguments(stake.rule_changes);
    // Any stake may steepen the targets beside its own rule.
    TableRules bent;
    bend(bent, stake.rule_changes);
    const int growth = bent.target_growth_percent;
    arguments.emplace_back("and_growth", growth > 0 ? (*this)("effect.and-growth", {{"percent", growth}}) : RichText());
    return (*this)(text::key("stake", stake.id, "description"), arguments);
}

RichText Wording::describe(const ChallengeSpec& challenge, const Content& content) const {
    return description(*this, "challenge", challenge.id, rule_arguments(challenge.rule_changes), [&] {
        RichText effect;
        for (const RichText& rule : challenge_rules(challenge, content, *this))
            effect += RichText(effect.empty() ? "" : ". ") + rule;
        return effect.empty() ? (*this)("challenges.only-a-start") : effect;
    });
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
