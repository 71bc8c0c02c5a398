#include <algorithm>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/practice.hpp"
#include "jokerjack/text/unicode.hpp"
#include "miss_report.hpp"
#include "spoken.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {
namespace {

Finish parse_finish(const std::string& name, const Content& content) {
    std::vector<std::string_view> known;
    for (const Finish finish : all<Finish>()) {
        if (content.finishes[finish].per_thousand == 0) continue;
        if (name_of(finish) == name) return finish;
        known.push_back(name_of(finish));
    }
    throw UserError("unknown finish " + text::quote(name) + ". " +
                    (known.empty() ? "This rulebook has none." : "The finishes are " + text::join(known, ", ") + "."));
}

std::int64_t parse_growth(const std::string& typed) {
    constexpr std::int64_t most_growth = 1'000'000;
    const std::optional<Decimal> growth = Decimal::parse(typed);
    if (!growth || !growth->is_whole() || *growth < Decimal{} || growth->whole_part() > most_growth) {
        throw UserError("a joker's growth must be a whole number from 0 to " + game::show(Points{most_growth}) +
                        ", not " + text::quote(typed));
    }
    return growth->whole_part();
}

/// "encore", "encore:neon", "apprentice:4" or "apprentice:neon:4"
Joker parse_joker(const std::string& word, const Content& content) {
    std::size_t colon = word.find(':');
    Joker joker{.spec = &game::joker_named(word.substr(0, colon), content)};
    while (colon != std::string::npos) {
        const std::size_t start = colon + 1;
        colon = word.find(':', start);
        const std::string detail = word.substr(start, colon - start);
        if (detail.find_first_of("-0123456789") == 0) {
            joker.growth = parse_growth(detail);
        } else {
            joker.finish = parse_finish(detail, content);
        }
    }
    return bought_for(joker, list_price(joker, content), content);
}

Jokers parse_jokers(std::string_view typed, const Content& content, int slots) {
    Jokers jokers;
    for (const std::string& word : text::split(text::normalise(typed), U", ")) {
        const Joker joker = parse_joker(word, content);
        if (joker.takes_a_slot() && slots_taken(jokers) == slots)
            throw UserError("too many jokers: there are " + std::to_string(slots) + " slots");
        if (jokers.full()) throw UserError("too many jokers: a rack holds " + std::to_string(most_jokers) + " at most");
        jokers.push_back(joker);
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

Hand parse_hand(const Flags& flags, const TableRules& rules) {
    std::vector<Card> cards;
    for (const std::string& word : text::split(flags.hand, U" ,")) cards.push_back(parse_scored_card(word));
    if (cards.size() < 2 || std::ssize(cards) > rules.max_cards) {
        throw UserError("a hand holds 2 to " + std::to_string(rules.max_cards) + " cards, not " +
                        std::to_string(cards.size()));
    }
    Hand hand;
    for (const Card card : cards) hand.cards.push_back(card);
    hand.total = total_of(hand.cards, rules.player_counting());
    hand.untouched = cards.size() == 2 && !flags.doubled;
    hand.doubled = flags.doubled;
    hand.from_split = flags.split;
    return hand;
}

Outcome parse_outcome(std::string_view typed) {
    const auto outcome = from_name<Outcome>(text::normalise(typed));
    if (!outcome || outcome == Outcome::Bust)
        throw UserError("--outcome must be win, push or loss, not " + text::quote(typed));
    return *outcome;
}

/// "7H 18"
Wanted parse_wanted(const std::string& typed) {
    const std::vector<std::string> words = text::split(typed, U" ,");
    const std::optional<CardPattern> card = words.size() == 2 ? parse_card(words[0]) : std::nullopt;
    const std::optional<Decimal> total = card ? Decimal::parse(words[1]) : std::nullopt;
    if (!total || !card->suit || !total->is_whole() || total->whole_part() < Wanted::lowest_total ||
        total->whole_part() >= twenty_one) {
        throw UserError("--wanted must be a card and a total from " + std::to_string(Wanted::lowest_total) +
                        " to 20, as in '7H 18', not " + text::quote(typed));
    }
    return {card->rank, *card->suit, static_cast<int>(total->whole_part())};
}

/// The outcome that the flags give. The context learns of the dealer's cards, if they name any.
Outcome face_dealer(const Flags& flags, const Hand& hand, ScoringContext& context) {
    const TableRules& rules = context.rules;
    const std::vector<CardPattern> typed = game::parse_cards(flags.dealer);
    if (typed.empty()) {
        const Outcome asked = parse_outcome(flags.outcome.value_or("win"));
        return hand.total.bust ? Outcome::Bust : asked;
    }
    if (flags.outcome) throw UserError("--dealer decides the outcome, so it takes no --outcome");
    if (typed.size() < 2 || typed.size() > Cards::capacity)
        throw UserError("--dealer must be the 2 to " + std::to_string(Cards::capacity) +
                        " cards that the dealer ends with");
    Cards cards;
    for (const CardPattern card : typed) cards.push_back({card.rank, card.suit.value_or(Suit{})});
    context.up_card = cards[0];
    if (awaits_dealer(hand, rules)) context.dealer = total_of(cards, rules.dealer_counting());
    return judge(hand, cards, rules).outcome;
}

/// A hand scored with every chance against the player, and what it would score with every one for them.
struct Reckoning {
    Hand hand;
    Outcome outcome{};
    HandScore least;
    Events events;
    Points most;
    std::vector<Miss> misses;
};

Reckoning reckon(const Hand& hand, Outcome outcome, ScoringContext context) {
    Reckoning reckoning{hand, outcome};
    Luck luck = Luck::always(false);
    context.luck = &luck;
    reckoning.least = score_hand(hand, outcome, context, reckoning.events);
    reckoning.misses = misses_of(hand, outcome, context);
    luck = Luck::always(true);
    reckoning.most = score_hand(hand, outcome, context).score;
    return reckoning;
}

storage::Json reckoning_json(const Reckoning& reckoning, const ScoringContext& context, const game::Wording& words) {
    using storage::Json;
    const auto errand_json = [](const Errand& errand) {
        return Json{{"joker", errand.by->id}, {"operation", name_of(errand.operation)}};
    };
    const HandScore& result = reckoning.least;
    Json steps = Json::list();
    steps.push(step_json(result.ranked.base));
    for (const Event& event : reckoning.events) {
        if (const auto* step = std::get_if<ScoreStep>(&event))
            steps.push(step_json(*step, reckoning.hand.cards, context.opponent));
    }
    return {{"ranking", name_of(result.ranked.ranking)},
            {"chips", result.chips},
            {"mult", result.mult},
            {"score", result.score},
            {"most", reckoning.most},
            {"total", reckoning.hand.total.value},
            {"outcome", name_of(reckoning.outcome)},
            {"steps", steps},
            {"growth", Json::list(result.after.jokers, [](const Joker& joker) { return joker.growth; })},
            {"errands", Json::list(result.after.errands, errand_json)},
            {"did_not_fire",
             Json::list(reckoning.misses, [&](const Miss& miss) { return miss_json(miss, context, words); })}};
}

void tell_reckoning(const Reckoning& reckoning, const ScoringContext& context, const game::Wording& words,
                    std::ostream& out) {
    const HandScore& result = reckoning.least;
    const auto say = [&](const RichText& sentence, std::string_view indent = "") {
        out << indent << prose({sentence}, words) << '\n';
    };
    if (const RichText wanted = spoken(context.wanted, context.jokers, context.opponent, words); !wanted.empty())
        say(wanted);
    say(words("cli.score.base", {{"ranking", words.name(result.ranked.ranking)},
                                 {"chips", game::show(result.ranked.base.chips)},
                                 {"mult", game::show(result.ranked.base.mult)}}));
    for (const Event& event : reckoning.events) {
        if (const auto* step = std::get_if<ScoreStep>(&event))
            say(describe_step(*step, reckoning.hand.cards, context.jokers, context.opponent, words), "  ");
        if (const auto* chance = std::get_if<ChanceTaken>(&event); chance != nullptr && chance->came_up)
            say(describe_chance(*chance, context.jokers, context.opponent, words), "  ");
        if (const auto* grown = std::get_if<JokerGrew>(&event)) {
            say(words("cli.score.grown",
                      {{"name", words.name(context.jokers[grown->slot])}, ungrouped("growth", grown->growth)}),
                "  ");
        }
    }
    for (const Errand& errand : result.after.errands)
        say(words("cli.score.errand", {{"name", words.name(*errand.by)}, {"operation", name_of(errand.operation)}}),
            "  ");
    for (const Miss& miss : reckoning.misses) say(describe_miss(miss, context, words), "  ");
    say(describe_score(reckoning.hand, reckoning.outcome, result.score, context.dealer, context.rules, words));
    if (reckoning.most != result.score) say(words("cli.score.with-luck", {{"score", game::show(reckoning.most)}}));
}

}  // namespace

int score(const Invocation& call) {
    const TableRules table = call.table("run").rules;
    if (table.mode != Mode::Run) throw UserError("only the hands of a Joker Run are scored");
    // The house rules, the deck and the money are those that a run begins with.
    const RunView start = Run(call.resources.content(), table, {}).view();
    const Content& content = *start.content;
    const Jokers jokers = parse_jokers(call.flags.jokers.value_or(""), content, start.house_rules.joker_slots);
    const DealerSpec* dealer = call.flags.boss ? &game::opponent_named(*call.flags.boss, content) : nullptr;
    const TableRules rules = bent_rules(start.house_rules, jokers, dealer);
    const Hand hand = parse_hand(call.flags, rules);

    const Build build{.jokers = jokers, .money = {rules.starting_money}};
    ScoringContext context({build}, rules, content, dealer, {1, rules.discards});
    context.deck = count_deck(start.deck, start.cards_at_start);
    context.wanted = parse_wanted(call.flags.wanted);
    const Outcome outcome = face_dealer(call.flags, hand, context);
    const Reckoning reckoning = reckon(hand, outcome, context);

    game::Wording words = call.words();
    words.wanted = context.wanted;
    if (call.flags.json) {
        call.print(call.with_skipped_mods(reckoning_json(reckoning, context, words)
                                              .add("wanted", wanted_json(context.wanted))
                                              .add("rulebook", call.resources.rulebook())));
    } else {
        call.tell_of_skipped_mods();
        tell_reckoning(reckoning, context, words, call.streams.out);
    }
    return 0;
}

}  // namespace jokerjack::terminal
