#include "hint.hpp"

#include <ostream>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "prose.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

bool is_shopping(const game::Session& session) {
    return session.mode() == Mode::Run && session.run().status().phase == RunPhase::Shop;
}

odds::Advice advice_on_hand(const game::Session& session, const odds::Referee& referee) {
    if (!session.round().in_play()) throw UserError(session.words()("cli.typed.no-hint").plain());
    return *(session.mode() == Mode::Run ? odds::advise(session.run().view())
                                         : referee.advise(session.classic().view()));
}

void tell_shop_hint(const RunView& view, const game::Wording& words, std::ostream& out) {
    const odds::ShopAdvice advice = *odds::advise_shopping(view);
    out << prose({words.verdict(advice, view)}, words) << '\n';
    for (const odds::OfferAdvice& offer : advice.offers) {
        const RichText title = labelled(game::notation(offer.take), words.name_of_ware(offer.ware), words);
        out << "  " << prose({title, words.describe(offer, advice.average_hand, view)}, words) << '\n';
    }
    for (const TableOffer& door : view.doors) {
        const RichText chance = words.of("cli.hint.door", door.door,
                                         {{"move", game::notation(NextTable{door.door})},
                                          {"chance", game::show_percent(advice.doors[index_of(door.door)])}});
        out << "  " << prose({chance}, words) << '\n';
    }
}

Json shop_hint_json(const RunView& view) {
    const odds::ShopAdvice advice = *odds::advise_shopping(view);
    const auto offer_json = [&](const odds::OfferAdvice& offer) {
        Json json{{"move", game::notation(offer.take)},
                  {"id", id_of(offer.ware)},
                  {"average_hand", offer.effect ? Json(advice.average_hand * offer.effect->factor) : Json()}};
        if (const auto* joker = std::get_if<Joker>(&offer.ware)) json.add("finish", finish_json(*joker));
        if (offer.effect && offer.effect->replaces) json.add("replaces", view.jokers[*offer.effect->replaces].spec->id);
        return json;
    };
    const auto table_json = [&](const TableOffer& door) {
        return Json{{"move", game::notation(NextTable{door.door})},
                    {"kind", name_of(door.door)},
                    {"clears", advice.doors[index_of(door.door)]}};
    };
    return {{"best", game::notation(advice.plan.best)},
            {"why", name_of(advice.plan.purpose)},
            {"for", advice.plan.ware ? Json(id_of(*advice.plan.ware)) : Json()},
            {"average_hand", advice.average_hand},
            {"offers", Json::list(advice.offers, offer_json)},
            {"tables", Json::list(view.doors, table_json)}};
}

}  // namespace

void tell_hint(const game::Session& session, const odds::Referee& referee, std::ostream& out) {
    const game::Wording words = session.words();
    if (is_shopping(session)) return tell_shop_hint(session.run().view(), words, out);

    const odds::Advice advice = advice_on_hand(session, referee);
    const bool in_run = session.mode() == Mode::Run;
    const Hand& hand = session.round().active_hand();
    out << prose({in_run ? words.verdict(advice, session.run().view()) : words.verdict(advice, hand.cards)}, words)
        << '\n';
    if (session.round().phase() == RoundPhase::Playing && !hand.total.bust)
        out << words.chances(advice).plain() << '\n';
    if (!in_run) out << prose({game::judged_by(advice.judge, words)}, words) << '\n';
    const char* measure = in_run ? "scores" : session.round().rules().bets ? "winnings" : "points";
    out << words(text::key("cli.hint", measure)).plain() << '\n';
    for (const odds::MoveValue& value : advice.moves)
        out << "  " << labelled(game::notation(value.move), words.figures(value, session.mode()), words).plain()
            << '\n';
}

Json hint_json(const game::Session& session, const odds::Referee& referee) {
    if (is_shopping(session)) return shop_hint_json(session.run().view());

    const odds::Advice advice = advice_on_hand(session, referee);
    const bool in_run = session.mode() == Mode::Run;
    const auto move = [&](const odds::MoveValue& value) {
        Json json{{"move", game::notation(value.move)}, {"expected", value.expected}, {"sampled", value.sampled}};
        return in_run ? json.add("clears", value.clears) : json;
    };
    Json json{{"best", game::notation(advice.command())},
              {"why", name_of(advice.why)},
              {"bust", advice.bust},
              {"stay", {{"win", advice.stay.win}, {"push", advice.stay.push}, {"loss", advice.stay.loss}}},
              {"moves", Json::list(advice.moves, move)}};
    return in_run ? json.add("clears", advice.clears) : json.add("judge", name_of(advice.judge));
}

}  // namespace jokerjack::terminal
