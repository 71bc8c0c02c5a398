#include <algorithm>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {
namespace {

Jokers parse_jokers(std::string_view typed, const Content& content, int slots) {
    Jokers jokers;
    for (const std::string& id : text::split(text::normalise(typed), U", ")) {
        const JokerSpec* spec = content.find_joker(id);
        if (spec == nullptr) {
            std::vector<std::string_view> known;
            known.reserve(content.jokers.size());
            for (const JokerSpec& joker : content.jokers) known.push_back(joker.id);
            throw UserError("unknown joker " + text::quote(id) + "." + text::suggestion(id, known));
        }
        if (std::ssize(jokers) == slots)
            throw UserError("too many jokers: there are " + std::to_string(slots) + " slots");
        jokers.push_back({spec});
    }
    return jokers;
}

/// "KS" or "KS:gilded"
Card parse_scored_card(const std::string& word) {
    const std::size_t colon = word.find(':');
    const std::vector<CardPattern> face = game::parse_cards(colon == 0 ? word : word.substr(0, colon));
    if (face.empty() || !face[0].suit) throw UserError("the card " + text::quote(word) + " needs a suit to be scored");
    if (colon == std::string::npos) return {face[0].rank, *face[0].suit};
    const std::string name = text::normalise(word.substr(colon + 1));
    const auto enhancement = from_name<Enhancement>(name);
    if (!enhancement) {
        throw UserError("unknown enhancement " + text::quote(name) + "." +
                        text::suggestion(name, names_of<Enhancement>));
    }
    return {face[0].rank, *face[0].suit, {}, *enhancement};
}

Hand parse_hand(std::string_view typed, const TableRules& rules) {
    std::vector<Card> cards;
    for (const std::string& word : text::split(typed, U" ,")) cards.push_back(parse_scored_card(word));
    if (cards.size() < 2 || std::ssize(cards) > rules.max_cards) {
        throw UserError("a hand holds 2 to " + std::to_string(rules.max_cards) + " cards, not " +
                        std::to_string(cards.size()));
    }
    Hand hand;
    for (const Card card : cards) hand.cards.push_back(card);
    hand.total = total_of(hand.cards, rules.player_counting());
    hand.untouched = cards.size() == 2;
    return hand;
}

Outcome parse_outcome(std::string_view typed) {
    const auto outcome = from_name<Outcome>(text::normalise(typed));
    if (!outcome || outcome == Outcome::Bust)
        throw UserError("--outcome must be win, push or loss, not " + text::quote(typed));
    return *outcome;
}

}  // namespace

int score(const Invocation& call) {
    const Content& content = *call.resources.content();
    const TableRules base_rules = call.table("run").rules;
    if (base_rules.mode != Mode::Run) throw UserError("only the hands of a Joker Run are scored");
    const Jokers jokers = parse_jokers(call.flags.jokers, content, base_rules.joker_slots);
    const TableRules rules = bent_rules(base_rules, jokers, nullptr);
    const Hand hand = parse_hand(call.flags.hand, rules);
    const Outcome asked = parse_outcome(call.flags.outcome);
    const Outcome outcome = hand.total.bust ? Outcome::Bust : asked;

    Events events;
    const Build build{.jokers = jokers, .money = {rules.starting_money}};
    const HandScore result = score_hand(hand, outcome, {{build}, rules, content, nullptr, {1, rules.discards}}, events);
    std::vector<ScoreStep> steps;
    for (const Event& event : events) {
        if (const auto* step = std::get_if<ScoreStep>(&event)) steps.push_back(*step);
    }
    const BaseScore base = result.ranked.base;

    if (call.flags.json) {
        storage::Json listed = storage::Json::list();
        listed.push(step_json(base));
        for (const ScoreStep& step : steps) listed.push(step_json(step, hand.cards, nullptr));
        call.print(call.with_skipped_mods({{"ranking", name_of(result.ranked.ranking)},
                                           {"chips", result.chips},
                                           {"mult", result.mult},
                                           {"score", result.score},
                                           {"total", hand.total.value},
                                           {"outcome", name_of(outcome)},
                                           {"steps", listed}}));
        return 0;
    }
    call.tell_of_skipped_mods();
    std::ostream& out = call.streams.out;
    const game::Wording words = call.words();
    out << words.name(result.ranked.ranking).plain() << ": " << game::show(base.chips) << " chips × "
        << game::show(base.mult) << " mult.\n";
    for (const ScoreStep& step : steps) out << "  " << describe_step(step, hand.cards, nullptr, words) << '\n';
    out << words.of("outcome", outcome).plain() << ' ' << game::show_factor(result.ranked.factor)
        << ": the hand scores " << game::show(result.score) << ".\n";
    return 0;
}

}  // namespace jokerjack::terminal
