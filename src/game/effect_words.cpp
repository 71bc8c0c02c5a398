#include "effect_words.hpp"

#include <algorithm>

#include "condition_words.hpp"
#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

void add_part(RichText& list, std::string_view separator, const RichText& part) {
    if (!part.empty()) list += (list.empty() ? "" : separator) + part;
}

RichText operation_words(const Wording& words, Operation operation, WideDecimal amount) {
    if (amount < Decimal{} && operation == Operation::AddMoney)
        return words.describe(ScoreStep{.operation = operation, .amount = amount});
    // A step of scoring is rounded for show, but a rule is told exactly.
    return words.of(traits(operation).is_plain() ? "step" : "effect.do", operation, {{"amount", show(amount)}});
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

RichText deed_words(const Wording& words, const Clause& clause) {
    RichText deed = gain_words(words, clause);
    const CardChange& into = clause.into;
    RichText parts;
    if (into.enhancement)
        parts = into.enhancement == Enhancement::None ? words("effect.unenhanced") : words.name(*into.enhancement);
    add_part(parts, " ", RichText(into.rank ? name_of(*into.rank) : "") + (into.suit ? sign_of(*into.suit) : ""));
    if (!parts.empty()) deed = words("effect.into", {{"what", deed}, {"parts", parts}});
    return clause.one_in == 1 ? deed : words("effect.chance", {{"what", deed}, {"one_in", clause.one_in}});
}

RichText clause_words(const Wording& words, const Clause& clause, std::int64_t growth) {
    const RichText conditions = condition_words(words, clause.condition);
    const std::string_view form = conditions.empty()                ? "effect.clause"
                                  : clause.trigger == Trigger::Hand ? "effect.hand-if"
                                                                    : "effect.clause-if";
    RichText sentence =
        words(form, {{"what", deed_words(words, clause)},
                     {"when", words.of("effect.on", clause.trigger, {{"card", card_words(words, clause.condition)}})},
                     {"conditions", conditions}});
    if (clause.per != Per::Growth) return sentence;
    return words("effect.now",
                 {{"clause", sentence}, {"now", operation_words(words, clause.operation, clause.value(growth))}});
}

RichText choice_words(const Wording& words, const std::string& choice) {
    if (from_name<Rank>(choice)) return choice;
    const std::optional<Suit> suit = from_name<Suit>(choice);
    return suit ? RichText(sign_of(*suit)) : words(text::key("effect.value", choice));
}

RichText change_words(const Wording& words, const RuleChange& change) {
    const Option& option = *change.option;
    const RichText value = !option.choices.empty()                ? choice_words(words, option.show(change.value))
                           : change.how == RuleChange::How::Add   ? show_signed(change.value)
                           : change.how == RuleChange::How::Times ? show_factor(change.value)
                                                                  : show(change.value);
    return words("effect.rule", {{"option", words(text::key("effect.option", option.key))}, {"value", value}});
}

RichText pack_words(const Wording& words, const PackSpec& pack, const text::Arguments& arguments) {
    RichText choice = words.of("effect.favour", pack.holds, arguments);
    if (pack.rarity)
        return words("effect.favour.of-rarity", {{"pack", choice}, {"rarity", words.of("rarity", *pack.rarity)}});
    const bool has_rarities = pack.holds == PackKind::Joker || pack.holds == PackKind::Trick;
    return has_rarities && pack.rarity_boost > 1 ? words("effect.favour.rarer", {{"pack", choice}}) : choice;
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
    std::vector<RichText> ranks;
    for (const Rank rank : all<Rank>()) {
        if (std::ranges::count(deck.cards, rank, &Card::rank) > 0) ranks.emplace_back(name_of(rank));
    }
    if (ranks.size() == names_of<Rank>.size()) ranks = {words("effect.every-rank")};
    std::vector<RichText> suits;
    for (const Suit suit : all<Suit>()) {
        if (std::ranges::count(deck.cards, suit, &Card::suit) > 0) suits.emplace_back(sign_of(suit));
    }
    RichText effect = words(deck.cards == make_cards() ? "effect.deck" : "effect.deck-of",
                            {{"cards", std::ssize(deck.cards)},
                             {"ranks", listed(words, "things", ranks)},
                             {"suits", listed(words, "things", suits)}});
    for (const Enhancement enhancement : all<Enhancement>()) {
        const auto cards =
            std::ranges::count_if(deck.cards, [&](Card card) { return card.enhancement == enhancement; });
        if (enhancement == Enhancement::None || cards == 0) continue;
        add_part(effect, ". ",
                 words("effect.enhanced-cards", {{"cards", cards}, {"enhancement", words.name(enhancement)}}));
    }
    for (const RichText& held :
         {names_listed(words, "joker", deck.jokers), names_listed(words, "trick", deck.tricks)}) {
        if (!held.empty()) add_part(effect, ". ", words("effect.starts-with", {{"items", held}}));
    }
    if (!deck.rule_changes.empty()) add_part(effect, ". ", effect_of(words, deck.rule_changes));
    return effect;
}

RichText effect_of(const Wording& words, const TrickSpec& trick, text::Arguments arguments) {
    RichText cards;
    for (const Card card : trick.cards) add_part(cards, " ", RichText(name_of(card.rank)) + sign_of(card.suit));
    arguments.emplace_back("cards", cards);
    arguments.emplace_back("shift", show_signed(Decimal::whole(trick.amount)));
    arguments.emplace_back("rarity", words.of("rarity", trick.rarity));
    if (trick.finish != Finish::None) arguments.emplace_back("finish", words.name(trick.finish));
    RichText effect = words.of("effect.trick", trick.effect, arguments);
    if (trick.forfeit != Forfeit::Nothing) add_part(effect, ". ", words.of("effect.forfeit", trick.forfeit));
    if (!trick.rule_changes.empty())
        add_part(effect, ". ", words("effect.for-good", {{"rules", effect_of(words, trick.rule_changes)}}));
    return effect;
}

RichText effect_of(const Wording& words, const FavourSpec& favour, const text::Arguments& arguments) {
    RichText effect;
    const auto add = [&](const RichText& part) { add_part(effect, ". ", part); };
    if (favour.money > Dollars{}) add(words.of("effect.trick", TrickEffect::Pay, {{"amount", favour.money.value}}));
    if (favour.levels > 0) add(words.of("effect.trick", TrickEffect::LearnAll, {{"amount", favour.levels}}));
    if (favour.finish != Finish::None) add(words.of("effect.trick", TrickEffect::FinishJoker, arguments));
    if (favour.removals > 0) add(words("effect.favour.removals", arguments));
    if (favour.pack) add(pack_words(words, *favour.pack, arguments));
    if (!favour.rule_changes.empty()) add(words("effect.for-good", {{"rules", effect_of(words, favour.rule_changes)}}));
    return effect.empty() ? words("effect.nothing") : effect;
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
