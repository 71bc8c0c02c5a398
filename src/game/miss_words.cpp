#include "jokerjack/game/miss_words.hpp"

#include "condition_words.hpp"

namespace jokerjack::game {
namespace {

RichText hand_missed(const Miss& miss, const Wording& words) {
    RichText all;
    for (const ConditionPart& part : miss.failed) {
        Condition asked = part.alone;
        // "exactly 21" says more than "at least 21".
        for (Bound& bound : asked.bounds) bound.range = miss.clause->condition.range_of(bound.measure);
        RichText one_part = words("missed.if", {{"condition", condition_words(words, asked)}});
        if (part.found) one_part = words("missed.found", {{"if", one_part}, {"found", *part.found}});
        all = all.empty() ? one_part : words("missed.and", {{"first", all}, {"second", one_part}});
    }
    return words("missed.condition", {{"ifs", all}});
}

RichText cards_missed(const Condition& condition, const Wording& words) {
    const RichText facts = condition_words(
        words, {.required = condition.required & card_facts, .forbidden = condition.forbidden & card_facts});
    return words(facts.empty() ? "missed.no-card" : "missed.no-card-if",
                 {{"card", card_words(words, condition)}, {"condition", facts}});
}

}  // namespace

RichText why_missed(const Miss& miss, const Wording& words) {
    const Clause& clause = *miss.clause;
    switch (miss.cause) {
        case MissCause::HandCondition: return hand_missed(miss, words);
        case MissCause::CardCondition: return cards_missed(clause.condition, words);
        case MissCause::OtherTrigger:
            return words.of(
                "missed", miss.cause,
                {{"when", words.of("effect.on", clause.trigger, {{"card", card_words(words, clause.condition)}})}});
        case MissCause::NothingCounted:
            return words.of("missed", miss.cause, {{"unit", words.of("effect.per", clause.per)}});
        default: return words.of("missed", miss.cause, {{"one_in", clause.one_in}});
    }
}

}  // namespace jokerjack::game
