#include "state_json.hpp"

#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/table_file.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

Json card_json(Card card) {
    return to_string(card);
}

template <class Spec>
Json id_json(const Spec* spec) {
    return spec != nullptr ? Json(spec->id) : Json();
}

Json habit_json(const DealerSpec* dealer, const game::Wording& words) {
    return dealer != nullptr ? Json(words.describe(*dealer).plain()) : Json();
}

Json hand_json(const Hand& hand) {
    Json json{{"cards", Json::list(hand.cards, card_json)},
              {"enhancements", Json::list(hand.cards, enhancement_json)},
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

/// In the shop nobody deals.
Json dealer_json(const RunView& view, const game::Wording& words) {
    Json json = dealer_json(view.round);
    if (view.phase == RunPhase::Shop) return json;
    return json.add("id", id_json(view.dealer))
        .add("stays_on", view.round.rules.dealer_stays_on)
        .add("habit", habit_json(view.dealer, words))
        .add("unseen", Json::list(view.round.unseen[Side::Dealer], card_json));
}

Json round_json(const RoundView& round, const std::vector<Command>& legal, const Json& dealer) {
    Json json{{"legal", Json::list(legal, game::notation)},
              {"hands", Json::list(round.hands, hand_json)},
              {"dealer", dealer},
              {"cards_left", round.cards_left[Side::Player]}};
    if (round.in_play()) json.add("active_hand", round.active);
    if (const auto card = round.sleeve)
        json.add("sleeve", to_string(*card)).add("sleeve_enhancement", enhancement_json(*card));
    if (const auto card = round.stock.next)
        json.add("next_card", to_string(*card)).add("next_card_enhancement", enhancement_json(*card));
    return json;
}

Json term_json(const Joker& joker) {
    return joker.term == Term::None ? Json() : Json(name_of(joker.term));
}

Json tables_left_json(const Joker& joker) {
    return joker.term == Term::Worn ? Json(int{joker.tables_left}) : Json();
}

Json prize_json(const Ware& prize) {
    Json json{{"kind", kind_of(prize)}, {"id", id_of(prize)}};
    if (const auto* card = std::get_if<Card>(&prize)) json.add("enhancement", enhancement_json(*card));
    if (const auto* joker = std::get_if<Joker>(&prize)) add_particulars(*joker, json);
    return json;
}

Json preview_json(const RunView& view) {
    const Forecast prospects = forecast(view);
    Json json = Json::object();
    for (const Outcome outcome : all<Outcome>()) {
        if (const std::optional<Prospect>& prospect = prospects[outcome])
            json.add(name_of(outcome), {{"least", prospect->scored.score}, {"most", prospect->most}});
    }
    return json;
}

Json door_json(const TableOffer& door, const RunView& view, const game::Wording& words) {
    const TableRules rules = bent_rules(view.house_rules, view.jokers, door.dealer);
    return {{"kind", name_of(door.door)},
            {"dealer", id_json(door.dealer)},
            {"target", door.target},
            {"favour", id_json(door.favour)},
            {"move", game::notation(NextTable{door.door})},
            {"stays_on", rules.dealer_stays_on},
            {"habit", habit_json(door.dealer, words)},
            {"deck", Json::list(deck_of(door.dealer), card_json)},
            {"hands", rules.hands},
            {"discards", rules.discards}};
}

Json shop_json(const RunView& view, const game::Wording& words) {
    const auto place = [&](const std::optional<Ware>& ware) {
        if (!ware) return Json();
        Json offer{{"id", id_of(*ware)}, {"price", view.price_of(*ware)}};
        if (const auto* joker = std::get_if<Joker>(&*ware)) add_particulars(*joker, offer);
        return offer;
    };
    Json json = Json::object();
    for (const Shelf shelf : all<Shelf>()) {
        const Places& places = view.shop.shelves[shelf];
        json.add(name_of(shelf), places.size() == 1 ? place(places[0]) : Json::list(places, place));
    }
    return json.add("prizes", Json::list(view.shop.prizes, prize_json))
        .add("reroll_price", reroll_cost(view.shop, view.round.rules))
        .add("picks", view.shop.picks)
        .add("cards", Json::list(view.shop.cards, card_json))
        .add("enhancements", Json::list(view.shop.cards, enhancement_json))
        .add("removal_price", view.shop.removal_price ? Json(*view.shop.removal_price) : Json())
        .add("free_removals", view.shop.free_removals)
        .add("boss_price", view.shop.boss_price ? Json(*view.shop.boss_price) : Json())
        .add("tables", Json::list(view.doors, [&](const TableOffer& door) { return door_json(door, view, words); }));
}

}  // namespace

Json enhancement_json(Card card) {
    return card.enhancement == Enhancement::None ? Json() : Json(name_of(card.enhancement));
}

Json finish_json(const Joker& joker) {
    return joker.finish == Finish::None ? Json() : Json(name_of(joker.finish));
}

void add_particulars(const Joker& joker, Json& json) {
    json.add("finish", finish_json(joker)).add("term", term_json(joker)).add("tables_left", tables_left_json(joker));
}

Json wanted_json(Wanted wanted) {
    return {{"rank", name_of(wanted.rank)}, {"suit", name_of(wanted.suit)}, {"total", wanted.total}};
}

Json state_json(const Run& run, const game::Wording& words) {
    const RunView view = run.view();
    Json json = round_json(view.round, view.legal, dealer_json(view, words));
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
        .add("tricks", Json::list(view.tricks, [](const TrickSpec* trick) { return trick->id; }))
        .add("perks", Json::list(view.perks, [](const PerkSpec* perk) { return perk->id; }))
        .add("deck", view.setup.deck)
        .add("stake", view.setup.stake)
        .add("seed", view.seed.text)
        .add("finishes", Json::list(view.jokers, finish_json))
        .add("sale_prices", Json::list(view.jokers, [](const Joker& joker) { return joker.sale_price(); }))
        .add("joker_slots", view.round.rules.joker_slots)
        .add("deck_size", view.deck.size())
        .add("wanted", wanted_json(view.wanted))
        .add("terms", Json::list(view.jokers, term_json))
        .add("tables_left", Json::list(view.jokers, tables_left_json))
        .add("rent", view.round.rules.rent)
        .add("favours", Json::list(view.favours, id_json<FavourSpec>))
        .add("challenge", view.setup.challenge.empty() ? Json() : view.setup.challenge)
        .add("practice", view.setup.is_practice());
    if (view.phase != RunPhase::Shop) json.add("door", name_of(view.table.door)).add("favour", id_json(view.favour));
    if (view.round.in_play()) json.add("preview", preview_json(view));
    if (view.phase == RunPhase::Shop) json.add("shop", shop_json(view, words));
    return json;
}

Json state_json(const ClassicTable& table) {
    const ClassicView view = table.view();
    Json json = round_json(view.round, table.legal_commands(), dealer_json(view.round));
    if (view.round.rules.bets) json.add("bankroll", view.bankroll).add("bet", view.bet).add("staked", view.staked);
    json.add("tally", {{"player_wins", view.tally.player_wins},
                       {"dealer_wins", view.tally.dealer_wins},
                       {"pushes", view.tally.pushes}});
    if (view.payment) json.add("net", view.payment->net);
    return json;
}

Json scored_round_json(const Run& run, std::span<const Event> events) {
    const RoundView round = run.round().view();
    Json hands = Json::list();
    HandRanked ranked;
    Json steps;
    for (const Event& event : events) {
        if (const auto* start = std::get_if<HandRanked>(&event)) {
            ranked = *start;
            steps = Json::list().push(step_json(ranked.base));
        } else if (const auto* step = std::get_if<ScoreStep>(&event)) {
            steps.push(step_json(*step, round.hands[ranked.hand].cards, run.dealer()));
        } else if (const auto* scored = std::get_if<HandScored>(&event)) {
            Json hand = hand_json(round.hands[scored->hand]);
            hands.push(hand.add("ranking", name_of(ranked.ranking)).add("score", scored->score).add("steps", steps));
        }
    }
    return {{"hands", hands}, {"dealer", dealer_json(round).add("id", id_json(run.dealer()))}};
}

Json step_json(BaseScore base) {
    return {{"source", "ranking"}, {"chips", base.chips}, {"mult", base.mult}};
}

Json step_json(const ScoreStep& step, const Cards& cards, const DealerSpec* dealer) {
    const char* seat = dealer != nullptr && dealer->is_boss() ? "boss" : "dealer";
    Json json{{"source", step.joker ? "joker" : step.boss ? seat : "card"}};
    if (step.joker) json.add("joker", step.spec->id);
    if (step.boss && dealer != nullptr) json.add(seat, dealer->id);
    if (step.card)
        json.add("card", to_string(cards[*step.card])).add("enhancement", enhancement_json(cards[*step.card]));
    return json.add("operation", name_of(step.operation))
        .add("amount", step.amount)
        .add("chips", step.chips)
        .add("mult", step.mult);
}

}  // namespace jokerjack::terminal
