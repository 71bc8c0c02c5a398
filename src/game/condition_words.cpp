#include "condition_words.hpp"

namespace jokerjack::game {
namespace {

using Parts = std::vector<RichText>;

void add_range(const Wording& words, std::string_view what, Range range, Parts& parts, std::string_view sign = "") {
    if (range == Range{}) return;
    const bool is_open = range.most == Range{}.most;
    const std::string_view form = range.least == range.most      ? "exactly"
                                  : is_open                      ? "at-least"
                                  : range.least == Range{}.least ? "at-most"
                                                                 : "between";
    const auto figure = [sign](int number) { return RichText(sign) + show(Decimal::whole(number)); };
    const RichText bounds =
        words(text::key("effect.range", form), {{"least", figure(range.least)}, {"most", figure(range.most)}});
    // A noun agrees with the number that is next to it.
    parts.push_back(words(text::key("effect.if", what), {{"range", bounds, is_open ? range.least : range.most}}));
}

/// The rest have a subject of their own: the dealer, the player, the joker or one card.
bool is_of_the_hand(Measure measure) {
    return measure == Measure::Total || measure == Measure::CardCount || measure == Measure::SuitCount;
}

bool is_of_the_hand(Fact fact) {
    return fact != Fact::DealerBust && fact != Fact::HasNeighbour && !traits(fact).of_a_card;
}

}  // namespace

RichText listed(const Wording& words, std::string_view kind, std::span<const RichText> parts) {
    RichText list = parts.empty() ? RichText() : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        list = words(text::key("effect.list", kind, i + 1 == parts.size() ? "last" : "more"),
                     {{"list", list}, {"part", parts[i]}});
    }
    return list;
}

RichText names_listed(const Wording& words, std::string_view group, std::span<const std::string> ids) {
    Parts names;
    for (const std::string& id : ids) names.push_back(words(text::key(group, id, "name")));
    return listed(words, "things", names);
}

RichText wanted_words(const Wording& words, Fact fact) {
    const auto told = [&](std::string_view in_general, const auto& at_this_table) {
        return words.wanted ? RichText(std::string(at_this_table), text::Tone::Strong) : words(in_general);
    };
    const Wanted wanted = words.wanted.value_or(Wanted{});
    if (fact == Fact::WantedRank) return told("wanted.rank", name_of(wanted.rank));
    if (fact == Fact::WantedSuit) return told("wanted.suit", sign_of(wanted.suit));
    return told("wanted.total", std::to_string(wanted.total));
}

RichText card_words(const Wording& words, const Condition& condition) {
    Parts ranks;
    for (const Rank rank : all<Rank>()) {
        if (condition.ranks.contains(rank)) ranks.emplace_back(name_of(rank));
    }
    RichText card = ranks.empty() ? words("effect.card.any") : listed(words, "any", ranks);
    if (condition.suit) {
        const RichText suit = sign_of(*condition.suit);
        card = ranks.empty() ? suit : words("effect.card.of-suit", {{"ranks", card}, {"suit", suit}});
    }
    if (!condition.enhanced) return card;
    return words(*condition.enhanced ? "effect.card.enhanced" : "effect.card.plain", {{"card", card}});
}

RichText condition_words(const Wording& words, const Condition& condition) {
    Parts outcomes;
    for (const Outcome outcome : all<Outcome>()) {
        if (condition.outcomes.contains(outcome)) outcomes.push_back(words.of("effect.outcome", outcome));
    }
    Parts of_the_hand;
    Parts of_others;
    if (!outcomes.empty())
        of_the_hand.push_back(words("effect.if.outcome", {{"outcomes", listed(words, "any", outcomes)}}));
    if (condition.contains) of_the_hand.push_back(words.of("effect.contains", *condition.contains));
    for (const auto& [measure, range] : condition.bounds) {
        if (is_of_the_hand(measure)) add_range(words, name_of(measure), range, of_the_hand);
    }
    for (const Fact fact : all<Fact>()) {
        if (!condition.minds(fact)) continue;
        (is_of_the_hand(fact) ? of_the_hand : of_others)
            .push_back(words.of(condition.required.contains(fact) ? "effect.if" : "effect.unless", fact,
                                {{"wanted", wanted_words(words, fact)}}));
    }
    for (const auto& [measure, range] : condition.bounds) {
        if (!is_of_the_hand(measure))
            add_range(words, name_of(measure), range, of_others, measure == Measure::Money ? "$" : "");
    }

    RichText others = listed(words, "all", of_others);
    if (of_the_hand.empty()) return others;
    RichText hand = words("effect.the-hand", {{"does", listed(words, "all", of_the_hand)}});
    return others.empty() ? hand : words("effect.also", {{"first", hand}, {"second", others}});
}

}  // namespace jokerjack::game
