#include "state_json.hpp"

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/table_file.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

Json hand_json(const Hand& hand) {
    Json json{{"cards", Json::list(hand.cards, [](Card card) { return to_string(card); })},
              {"total", hand.total.value},
              {"soft", hand.total.soft},
              {"doubled", hand.doubled}};
    if (hand.result) json.add("outcome", name_of(hand.result->outcome)).add("cause", name_of(hand.result->cause));
    return json;
}

Json dealer_json(const RoundView& round) {
    Json cards = Json::list();
    for (const std::optional<Card>& card : round.dealer) {
        if (card) cards.push(to_string(*card));
    }
    return {{"cards", cards}, {"total", round.dealer_total.value}};
}

Json round_json(const RoundView& round, const std::vector<Command>& legal) {
    Json json{{"legal", Json::list(legal, game::notation)},
              {"hands", Json::list(round.hands, hand_json)},
              {"dealer", dealer_json(round)},
              {"cards_left", round.cards_left[Side::Player]}};
    if (round.in_play()) json.add("active_hand", round.active);
    if (round.sleeve) json.add("sleeve", to_string(*round.sleeve));
    if (round.next_card) json.add("next_card", to_string(*round.next_card));
    return json;
}

Json shop_json(const RunView& view) {
    const auto offer = [](const JokerSpec* joker) {
        return joker == nullptr ? Json() : Json{{"id", joker->id}, {"price", joker->price}};
    };
    const Json lesson = view.shop.lesson
                            ? Json{{"id", name_of(*view.shop.lesson)}, {"price", view.content->economy.lesson_price}}
                            : Json();
    return {
        {"jokers", Json::list(view.shop.offers, offer)}, {"lesson", lesson}, {"reroll_price", view.shop.reroll_price}};
}

}  // namespace

Json state_json(const Run& run) {
    const RunView view = run.view();
    Json json = round_json(view.round, run.legal_commands());
    json.add("phase", name_of(view.phase))
        .add("ante", view.table.ante)
        .add("stage", name_of(view.table.stage))
        .add("boss", view.boss->id)
        .add("money", view.money)
        .add("score", view.table.score)
        .add("target", view.table.target)
        .add("hands_left", view.hands_left)
        .add("discards_left", view.discards_left)
        .add("jokers", Json::list(view.jokers, [](const Joker& joker) { return joker.spec->id; }))
        .add("seed", view.seed.text);
    if (view.phase == RunPhase::Shop) json.add("shop", shop_json(view));
    return json;
}

Json state_json(const ClassicTable& table) {
    const ClassicView view = table.view();
    Json json = round_json(view.round, table.legal_commands());
    if (view.round.rules.bets) json.add("bankroll", view.bankroll).add("bet", view.bet).add("staked", view.staked);
    json.add("tally", {{"player_wins", view.tally.player_wins},
                       {"dealer_wins", view.tally.dealer_wins},
                       {"pushes", view.tally.pushes}});
    if (view.payment) json.add("net", view.payment->net);
    return json;
}

Json scored_round_json(const RoundView& round, std::span<const Event> events) {
    Json hands = Json::list();
    Ranking ranking{};
    for (const Event& event : events) {
        if (const auto* ranked = std::get_if<HandRanked>(&event)) ranking = ranked->ranking;
        if (const auto* scored = std::get_if<HandScored>(&event)) {
            hands.push(
                hand_json(round.hands[scored->hand]).add("ranking", name_of(ranking)).add("score", scored->score));
        }
    }
    return {{"hands", hands}, {"dealer", dealer_json(round)}};
}

Json step_json(const ScoreStep& step, const Cards& cards, const Jokers& jokers) {
    Json json{{"source", step.joker ? "joker" : "card"}};
    if (step.joker) json.add("joker", jokers[*step.joker].spec->id);
    if (step.card) json.add("card", to_string(cards[*step.card]));
    return json.add("operation", name_of(step.operation))
        .add("amount", step.amount)
        .add("chips", step.chips)
        .add("mult", step.mult);
}

}  // namespace jokerjack::terminal
