#include "spoken.hpp"

#include <algorithm>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/progress.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

RichText rank_in_words(Rank rank, const game::Wording& words) {
    const std::string_view name = name_of(rank);
    return Decimal::parse(name) ? name : words(text::key("spoken.rank", text::normalise(name)));
}

}  // namespace

RichText spoken(Card card, const game::Wording& words) {
    RichText plain =
        words("spoken.card", {{"rank", rank_in_words(card.rank, words)}, {"suit", words.of("spoken.suit", card.suit)}});
    if (card.enhancement == Enhancement::None) return plain;
    return words("cli.card.enhanced",
                 {{"enhancement", words.of("cli.enhancement", card.enhancement)}, {"card", plain}});
}

RichText spoken(const Cards& cards, const game::Wording& words) {
    Parts each;
    for (const Card card : cards) each.push_back(spoken(card, words));
    return listed(each, words);
}

RichText spoken(const RunSetup& setup, const Content& content, const game::Wording& words) {
    if (!setup.challenge.empty()) return game::setup_name(setup, content, words);
    const DeckSpec* deck = game::deck_of(setup, content);
    const StakeSpec* stake = game::stake_of(setup, content);
    return words(setup.is_practice() ? "cli.start.practice" : "cli.start.setup",
                 {{"deck", deck != nullptr ? words.name(*deck) : words("cli.start.usual-deck")},
                  {"stake", stake != nullptr ? words.name(*stake) : words("cli.start.usual-stake")}});
}

RichText spoken(Wanted wanted, const Jokers& jokers, const DealerSpec* dealer, const game::Wording& words) {
    const auto is_minded = [&](Fact fact) {
        const auto minds = [&](const Clauses& all_clauses) {
            return std::ranges::any_of(all_clauses, [&](const Clause& clause) { return clause.condition.minds(fact); });
        };
        return (dealer != nullptr && minds(dealer->clauses)) ||
               std::ranges::any_of(jokers, [&](const Joker& joker) { return minds(joker.spec->clauses); });
    };
    Parts things;
    if (is_minded(Fact::WantedRank))
        things.push_back(words("cli.table.wanted-rank", {{"rank", rank_in_words(wanted.rank, words)}}));
    if (is_minded(Fact::WantedSuit)) things.push_back(words.of("spoken.suit", wanted.suit));
    if (is_minded(Fact::WantedTotal)) things.push_back(words("cli.table.wanted-total", {{"total", wanted.total}}));
    return things.empty() ? RichText() : words("cli.table.wanted", {{"things", listed(things, words)}});
}

std::string describe_dealer(const DealerSpec& dealer, const TableRules& rules, const game::Wording& words) {
    return prose({words.describe(dealer), words.describe_play(dealer, rules), words.describe_deck(dealer)}, words);
}

RichText describe_step(const ScoreStep& step, const Cards& cards, const Jokers& rack, const DealerSpec* dealer,
                       const game::Wording& words) {
    RichText source;
    if (step.joker) source = words.name(rack[*step.joker]);
    if (step.boss && dealer != nullptr) source = words.name(*dealer);
    if (step.card) {
        source = words(source.empty() ? "cli.card.alone" : "cli.score.for-card",
                       {{"name", source}, {"card", spoken(cards[*step.card], words)}});
    }
    if (!traits(step.operation).is_plain()) return labelled(source, words.describe(step), words);
    return words("cli.score.step", {{"source", source},
                                    {"effect", words.describe(step)},
                                    {"chips", game::show(step.chips)},
                                    {"mult", game::show_mult(step.mult)}});
}

RichText describe_chance(const ChanceTaken& chance, const Jokers& rack, const DealerSpec* dealer,
                         const game::Wording& words) {
    return words(chance.came_up ? "cli.score.lucky" : "cli.score.unlucky",
                 {{"name", chance.joker ? words.name(rack[*chance.joker]) : words.name(*dealer)}});
}

RichText describe_score(const Hand& hand, Outcome outcome, Points score, Total dealer, const ScoringRules& rules,
                        const game::Wording& words) {
    const Decimal factor = outcome_factor(hand, outcome, rules, dealer);
    RichText result = words.of("outcome", outcome);
    if (factor != outcome_factor(hand, outcome, rules)) result = words("cli.score.over-bust", {{"outcome", result}});
    return words(hand.doubled ? "cli.score.doubled-hand" : "cli.score.hand",
                 {{"outcome", result}, {"factor", game::show_factor(factor)}, {"score", game::show(score)}});
}

RichText describe_base(Ranking ranking, int level, BaseScore base, const game::Wording& words) {
    return words("cli.score.base-at-level", {{"ranking", words.name(ranking)},
                                             {"level", level},
                                             {"chips", game::show(base.chips)},
                                             {"mult", game::show(base.mult)}});
}

}  // namespace jokerjack::terminal
