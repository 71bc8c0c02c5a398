#include "miss_report.hpp"

#include <algorithm>

#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

/// Where a miss's clause is written.
struct ClauseSource {
    const JokerSpec* copied = nullptr;
    std::ptrdiff_t number = 0;  ///< From 1.
    bool is_the_only_one = false;
};

ClauseSource source_of(const Miss& miss, const ScoringContext& context) {
    const auto among = [&](const Clauses& clauses, const JokerSpec* copied) {
        const Clause* found = std::ranges::find_if(clauses, [&](const Clause& each) { return &each == miss.clause; });
        return ClauseSource{copied, found == clauses.end() ? 0 : found - clauses.begin() + 1, clauses.size() == 1};
    };
    ClauseSource source =
        among(miss.slot ? context.jokers[*miss.slot].spec->clauses : context.opponent->clauses, nullptr);
    for (const Joker& joker : context.jokers) {
        if (source.number == 0) source = among(joker.spec->clauses, joker.spec);
    }
    return source;
}

}  // namespace

std::string describe_miss(const Miss& miss, const ScoringContext& context, const game::Wording& words) {
    const ClauseSource source = source_of(miss, context);
    RichText who = miss.slot ? words.name(*context.jokers[*miss.slot].spec) : words.name(*context.opponent);
    if (source.copied != nullptr)
        who = words("cli.score.copying", {{"name", who}, {"copied", words.name(*source.copied)}});
    return prose({words(source.is_the_only_one ? "cli.score.miss" : "cli.score.clause-miss",
                        {{"name", who}, {"clause", source.number}, {"why", game::why_missed(miss, words)}})},
                 words);
}

storage::Json miss_json(const Miss& miss, const ScoringContext& context, const game::Wording& words) {
    using storage::Json;
    const ClauseSource source = source_of(miss, context);
    const auto part_json = [](const ConditionPart& part) {
        return Json{{"key", part.key}, {"found", part.found ? Json(*part.found) : Json()}};
    };
    const char* kind = miss.slot ? "joker" : context.opponent->is_boss() ? "boss" : "dealer";
    return Json::object()
        .add("source", kind)
        .add(kind, miss.slot ? context.jokers[*miss.slot].spec->id : context.opponent->id)
        .add("copying", source.copied != nullptr ? Json(source.copied->id) : Json())
        .add("clause", source.number)
        .add("cause", name_of(miss.cause))
        .add("failed", Json::list(miss.failed, part_json))
        .add("text", describe_miss(miss, context, words));
}

}  // namespace jokerjack::terminal
