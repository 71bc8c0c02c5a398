#include "effect_words.hpp"

#include <algorithm>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

constexpr EnumMap<Suit, std::string_view> suit_signs{{"♠", "♥", "♦", "♣"}};

void add_part(RichText& list, std::string_view separator, const RichText& part) {
    if (!part.empty()) list += (list.empty() ? "" : separator) + part;
}

RichText range_words(const Wording& words, std::string_view what, Range range) {
    if (range == Range{}) return {};
    const std::string_view form = range.least == range.most      ? "exactly"
                                  : range.most == Range{}.most   ? "at-least"
                                  : range.least == Range{}.least ? "at-most"
                                                                 : "between";
    return words(text::key("effect", form),
                 {{"what", words(text::key("effect.if", what))}, {"least", range.least}, {"most", range.most}});
}

RichText flag_words(const Wording& words, std::string_view what, std::optional<bool> wanted) {
    if (!wanted) return {};
    const RichText condition = words(text::key("effect.if", what));
    return *wanted ? condition : words("effect.not", {{"condition", condition}});
}

RichText condition_words(const Wording& words, const Condition& condition) {
    RichText ranks;
    for (const Rank rank : all<Rank>()) add_part(ranks, "/", condition.ranks.contains(rank) ? name_of(rank) : "");
    RichText outcomes;
    for (const Outcome outcome : all<Outcome>()) {
        if (condition.outcomes.contains(outcome)) add_part(outcomes, "/", words.of("outcome", outcome));
    }
    RichText list;
    for (const RichText& part :
         {RichText(condition.suit ? suit_signs[*condition.suit] : ""), ranks,
          condition.contains ? words.name(*condition.contains) : "", outcomes,
          range_words(words, "total", condition.total), range_words(words, "cards", condition.cards),
          range_words(words, "suits", condition.suits), range_words(words, "money", condition.money),
          flag_words(words, "enhanced", condition.enhanced)}) {
        add_part(list, ", ", part);
    }
    for (const Fact fact : all<Fact>()) {
        if (condition.minds(fact))
            add_part(list, ", ", flag_words(words, name_of(fact), condition.required.contains(fact)));
    }
    return list;
}

RichText operation_words(const Wording& words, Operation operation, Decimal amount) {
    if (amount < Decimal{} && operation == Operation::AddMoney)
        return words.describe(ScoreStep{.operation = operation, .amount = amount});
    // A step of scoring is rounded for show, but a rule is told exactly.
    return words.of(operation <= Operation::AddMoney ? "step" : "effect.do", operation, {{"amount", show(amount)}});
}

RichText gain_words(const Wording& words, const Clause& clause) {
    if (clause.per == Per::Once) return operation_words(words, clause.operation, clause.amount);
    const RichText unit = words.of("effect.per", clause.per);
    if (clause.base == Decimal{} && clause.operation != Operation::TimesMult) {
        return words("effect.scaled",
                     {{"amount", operation_words(words, clause.operation, clause.amount)}, {"unit", unit}});
    }
    return words("effect.from", {{"base", operation_words(words, clause.operation, clause.base)},
                                 {"change", show_signed(clause.amount)},
                                 {"unit", unit}});
}

RichText clause_words(const Wording& words, const Clause& clause, std::int64_t growth) {
    RichText sentence =
        words("effect.clause", {{"what", gain_words(words, clause)}, {"when", words.of("effect.on", clause.trigger)}});
    if (const RichText conditions = condition_words(words, clause.condition); !conditions.empty()) {
        sentence = words("effect.conditions", {{"clause", sentence}, {"conditions", conditions}});
    }
    if (clause.per != Per::Growth) return sentence;
    return words("effect.now",
                 {{"clause", sentence}, {"now", operation_words(words, clause.operation, clause.value(growth))}});
}

RichText change_words(const Wording& words, const RuleChange& change) {
    const Option& option = *change.option;
    const RichText value = !option.choices.empty() ? words(text::key("effect.value", option.show(change.value)))
                           : change.how == RuleChange::How::Add   ? show_signed(change.value)
                           : change.how == RuleChange::How::Times ? show_factor(change.value)
                                                                  : show(change.value);
    return words("effect.rule", {{"option", words(text::key("effect.option", option.key))}, {"value", value}});
}

}  // namespace

RichText effect_of(const Wording& words, const RuleChanges& changes, std::span<const Clause> clauses,
                   std::int64_t growth) {
    RichText effect;
    for (const Clause& clause : clauses) add_part(effect, ". ", clause_words(words, clause, growth));
    for (const RuleChange& change : changes) add_part(effect, ". ", change_words(words, change));
    return effect.empty() ? words("effect.nothing") : effect;
}

RichText effect_of(const Wording& words, const DeckSpec& deck) {
    RichText faces;
    for (const Rank rank : all<Rank>()) {
        if (std::ranges::count(deck.cards, rank, &Card::rank) > 0) add_part(faces, " ", name_of(rank));
    }
    for (const Suit suit : all<Suit>()) {
        if (std::ranges::count(deck.cards, suit, &Card::suit) > 0) add_part(faces, " ", suit_signs[suit]);
    }
    RichText effect = words("effect.deck", {{"cards", std::ssize(deck.cards)}});
    if (deck.cards != make_cards()) effect = words("effect.conditions", {{"clause", effect}, {"conditions", faces}});
    if (!deck.rule_changes.empty()) add_part(effect, ". ", effect_of(words, deck.rule_changes));
    return effect;
}

RichText effect_of(const Wording& words, const TrickSpec& trick, text::Arguments arguments) {
    RichText cards;
    for (const Card card : trick.cards) add_part(cards, " ", RichText(name_of(card.rank)) + suit_signs[card.suit]);
    arguments.emplace_back("cards", cards);
    arguments.emplace_back("shift", show_signed(Decimal::whole(trick.amount)));
    return words.of("effect.trick", trick.effect, arguments);
}

RichText shortened(const RichText& description) {
    RichText kept;
    std::size_t room = storage::mod_limits::description_length;
    for (const text::Span& span : description.spans()) {
        const std::u32string characters = text::decode(span.text);
        kept += RichText(text::encode(characters.substr(0, room)), span.tone);
        if (characters.size() > room) return kept + "…";
        room -= characters.size();
    }
    return kept;
}

}  // namespace jokerjack::game
