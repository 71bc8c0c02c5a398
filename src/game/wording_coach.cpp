#include "jokerjack/game/wording.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::game {

RichText Wording::describe(Move move, const Cards& hand) const {
    if (!names_a_card(move.action)) return of("action", move.action);
    const Card card = hand[move.card];
    return (*this)("action.with-card", {{"action", of("action", move.action)},
                                        {"card", std::string(name_of(card.rank)).append(sign_of(card.suit))}});
}

RichText Wording::verdict(const odds::Advice& advice, const Cards& hand) const {
    return (*this)("coach.line", {{"move", describe(advice.best().move, hand).in(text::Tone::Strong)},
                                  {"why", of("why", advice.why)}});
}

RichText Wording::chances(const odds::Advice& advice) const {
    return (*this)("coach.chances", {{"win", show_percent(advice.stay.win)},
                                     {"push", show_percent(advice.stay.push)},
                                     {"loss", show_percent(advice.stay.loss)},
                                     {"bust", show_percent(advice.bust)}});
}

RichText Wording::figures(const odds::MoveValue& value, Mode mode) const {
    const std::string about = value.sampled ? "≈" : "";
    if (mode == Mode::Classic) return about + (value.expected >= 0.0005 ? "+" : "") + show_rounded(value.expected, 3);
    // The chance of clearing the table looks beyond this round, so it is always an estimate.
    return about + show_rounded(value.expected, 0) + " · ≈" + show_percent(value.worth);
}

}  // namespace jokerjack::game
