// The odds command: the value of each move in a position that is typed in.

#include <algorithm>
#include <iomanip>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/odds/advice.hpp"
#include "jokerjack/platform/error.hpp"
#include "odds_figures.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

Hand hand_holding(std::span<const Card> cards, const TableRules& rules) {
    if (cards.size() < 2) throw UserError("--hand needs at least two cards, not " + std::to_string(cards.size()));
    Hand hand{.total = total_of(cards, rules.player_counting()), .untouched = cards.size() == 2};
    if (hand.total.bust)
        throw UserError("the hand is bust at " + std::to_string(hand.total.value) + ", and has no move");
    for (const Card card : cards) hand.cards.push_back(card);
    return hand;
}

void check_dealer_count(std::size_t shown, const Hand& hand, const TableRules& rules) {
    const std::size_t dealt = rules.hole_card ? 1 : 2;
    const std::size_t most = dealt + (rules.dealer_draws_on_hit ? hand.cards.size() - 2 : 0);
    if (shown >= dealt && shown <= most) return;
    const std::string range = std::to_string(dealt) + (most > dealt ? " to " + std::to_string(most) : "");
    throw UserError("--dealer takes the face-up cards: against this hand the dealer shows " + range + ", not " +
                    std::to_string(shown));
}

/// Why the dealer cannot hold these cards, in this order, while the hand is still in play; empty if it can.
std::string fault_in_dealer(std::span<const Card> cards, const Hand& hand, const TableRules& rules) {
    const auto total = [&](std::size_t count) { return total_of(cards.first(count), rules.dealer_counting()); };
    if (rules.naturals && (rules.peek || !rules.hole_card) && is_ace_and_ten(cards.first(2))) {
        return "the dealer's blackjack has already ended the round";
    }
    for (std::size_t held = 2; held < cards.size(); ++held) {
        if (!dealer_must_draw(total(held), rules)) {
            return "the dealer does not draw on " + std::to_string(total(held).value) + "; give the cards as dealt";
        }
    }
    const Total last = total(cards.size());
    if (last.bust) return "the dealer is bust at " + std::to_string(last.value) + ", which has ended the round";
    if (rules.dealer_draws_on_hit && cards.size() < hand.cards.size() && dealer_must_draw(last, rules)) {
        return "the dealer draws on every hit, and would not have stopped at " + std::to_string(last.value);
    }
    return {};
}

void check_dealer(std::span<const Card> shown, const Hand& hand, const std::vector<Card>& unseen,
                  const TableRules& rules) {
    check_dealer_count(shown.size(), hand, rules);
    if (!rules.hole_card) {
        if (const std::string fault = fault_in_dealer(shown, hand, rules); !fault.empty()) throw UserError(fault);
        return;
    }
    const auto fits = [&](Card hole) {
        Cards cards{shown[0], hole};
        for (const Card card : shown.subspan(1)) cards.push_back(card);
        return fault_in_dealer(cards, hand, rules).empty();
    };
    if (std::ranges::none_of(unseen, fits)) throw UserError("no hole card lets the dealer show these cards");
}

/// The first hand of a round, with money for every move.
ClassicView typed_position(const Flags& flags, const TableRules& rules) {
    std::vector<CardPattern> wanted = game::parse_cards(flags.hand);
    const std::size_t held = wanted.size();
    for (const CardPattern card : game::parse_cards(flags.dealer)) wanted.push_back(card);
    const std::size_t on_felt = wanted.size();
    for (const CardPattern card : game::parse_cards(flags.seen)) wanted.push_back(card);
    Deck shoe(make_cards(rules.decks, rules.ranks, rules.suits), {});
    const std::vector<Card> cards = take_from(shoe, wanted);
    const Hand hand = hand_holding(std::span(cards).first(held), rules);
    const std::span<const Card> shown = std::span(cards).subspan(held, on_felt - held);
    if (rules.hole_card && shoe.empty()) throw UserError("--seen leaves no card for the dealer's hole");
    check_dealer(shown, hand, shoe.cards_left(), rules);

    RoundView round{{.phase = RoundPhase::Playing, .hands = {hand}}, rules};
    // No insurance is offered here, so an early surrender is weighed beside the other moves, before the peek.
    round.rules.insurance = false;
    round.shared_deck = true;
    round.dealer.assign(shown.begin(), shown.end());
    if (rules.hole_card) round.dealer.emplace(round.dealer.begin() + 1);
    round.dealer_total = total_of(shown, rules.dealer_counting());
    for (const Side side : all<Side>()) {
        round.unseen[side] = shoe.cards_left();
        round.used[side].assign(cards.begin() + static_cast<std::ptrdiff_t>(on_felt), cards.end());
        round.cards_left[side] = shoe.left() - (rules.hole_card ? 1 : 0);
    }
    return {.round = round, .bankroll = starting_bankroll, .bet = one, .staked = one};
}

storage::Json advice_json(const odds::Advice& advice) {
    storage::Json values = storage::Json::object();
    storage::Json estimated = storage::Json::list();
    for (const odds::MoveValue& value : advice.moves) {
        values.add(name_of(value.move.action), value.expected);
        if (value.sampled) estimated.push(name_of(value.move.action));
    }
    return {{"ev", values},
            {"best", name_of(advice.best().move.action)},
            {"estimated", estimated},
            {"bust", advice.bust},
            {"stay", {{"win", advice.stay.win}, {"push", advice.stay.push}, {"loss", advice.stay.loss}}}};
}

}  // namespace

int weigh_position(const Invocation& call) {
    const TableRules rules = classic_rules(call, "odds");
    const odds::Advice advice = *odds::advise(typed_position(call.flags, rules));
    if (call.flags.json) {
        call.print(advice_json(advice));
        return 0;
    }
    std::ostream& out = call.streams.out;
    const game::Wording words = call.words();
    const RichText best = stopped(words("cli.odds.best", {{"move", name_of(advice.best().move.action)}}), words);
    call.say("cli.join.sentences",
             {{"first", best}, {"second", words(text::key("cli.odds", unit_of_winnings(rules)))}});
    for (const odds::MoveValue& value : advice.moves) {
        out << "  " << std::left << std::setw(10) << name_of(value.move.action)
            << show_value(value.expected, !value.sampled) << '\n';
    }
    const text::Arguments chances{{"bust", game::show_percent(advice.bust)},
                                  {"win", game::show_percent(advice.stay.win)},
                                  {"push", game::show_percent(advice.stay.push)},
                                  {"loss", game::show_percent(advice.stay.loss)}};
    const bool may_hit = advice.find({Action::Hit}) != nullptr;
    out << prose({may_hit ? words("cli.odds.hit", chances) : "", words("cli.odds.stay", chances)}, words) << '\n';
    return 0;
}

}  // namespace jokerjack::terminal
