#include "hint.hpp"

#include <ostream>

#include "jokerjack/game/player_input.hpp"

namespace jokerjack::terminal {

odds::Advice ask_for_hint(const game::Session& session) {
    if (!session.round().in_play()) throw UserError("there is no hand in play to give a hint on");
    return *(session.mode() == Mode::Run ? odds::advise(session.run().view()) : odds::advise(session.classic().view()));
}

void tell_hint(const odds::Advice& advice, const game::Session& session, std::ostream& out) {
    const game::Wording words = session.words();
    const RoundView round = session.round().view();
    const Hand& hand = round.hands[round.active];
    out << words.verdict(advice, hand.cards).plain() << ".\n";
    if (round.phase == RoundPhase::Playing && !hand.total.bust) out << words.chances(advice).plain() << '\n';
    out << (session.mode() == Mode::Run ? "The score to expect, and the chance of clearing the table:\n"
            : round.rules.bets          ? "The winnings to expect, for each unit of the first bet:\n"
                                        : "The points to expect:\n");
    for (const odds::MoveValue& value : advice.moves) {
        out << "  " << game::notation(value.move) << ": " << words.figures(value, session.mode()).plain() << '\n';
    }
}

storage::Json hint_json(const odds::Advice& advice, const game::Session& session) {
    const auto move = [&](const odds::MoveValue& value) {
        storage::Json json{
            {"move", game::notation(value.move)}, {"expected", value.expected}, {"sampled", value.sampled}};
        if (session.mode() == Mode::Run) json.add("clears", value.worth);
        return json;
    };
    return {{"best", game::notation(advice.best().move)},
            {"why", name_of(advice.why)},
            {"bust", advice.bust},
            {"stay", {{"win", advice.stay.win}, {"push", advice.stay.push}, {"loss", advice.stay.loss}}},
            {"moves", storage::Json::list(advice.moves, move)}};
}

}  // namespace jokerjack::terminal
