// Where things stand.

#include "../parts/wares.hpp"
#include "commentary.hpp"

namespace jokerjack::scenes {
namespace {

using ui::Heard;

RichText names_in_a_row(const auto& things, const auto& name) {
    RichText row;
    for (const auto& thing : things) row += RichText(row.empty() ? "" : ", ") + name(thing);
    return row;
}

RichText spoken_total(const game::Wording& words, Total total) {
    return words(total.soft ? "felt.soft" : "felt.total", {{"total", total.value}});
}

void tell_cards(Frame& frame, const RoundView& round) {
    const game::Wording& words = frame.words;
    ui::Canvas& canvas = frame.canvas;
    if (round.phase == RoundPhase::Idle) return;
    for (std::size_t i = 0; i < round.hands.size(); ++i) {
        // The end of a round has been told as it happened.
        const auto hearing = canvas.hearing(round.in_play() && i == round.active ? Heard::Always : Heard::OnRequest);
        const Hand& hand = round.hands[i];
        RichText held = words(hand.total.bust ? "speech.you-are-bust" : "speech.you-hold",
                              {{"total", spoken_total(words, hand.total)},
                               {"cards", names_in_a_row(hand.cards, [&](Card card) { return words.name(card); })}});
        if (hand.result) held += "\n" + words.of("verdict", hand.result->outcome) + "\n" + words.why(*hand.result);
        canvas.aside(round.hands.size() == 1
                         ? held
                         : words("speech.of-hand", {{"hand", static_cast<int>(i + 1)}, {"what", held}}));
    }
    const auto hearing = canvas.hearing(round.in_play() ? Heard::Always : Heard::OnRequest);
    const RichText dealt = names_in_a_row(
        round.dealer, [&](std::optional<Card> card) { return card ? words.name(*card) : words("speech.face-down"); });
    canvas.aside(words("speech.dealer-shows", {{"total", spoken_total(words, round.dealer_total)}, {"cards", dealt}}));
    if (round.sleeve) canvas.aside(words("action.sleeve") + ": " + words.name(*round.sleeve));
    if (round.stock.next) canvas.aside(words("felt.next-card") + ": " + words.name(*round.stock.next));
}

void tell_preview(Frame& frame, const RunView& view) {
    const game::Wording& words = frame.words;
    const Forecast prospects = forecast(view);
    RichText line;
    for (const Outcome outcome : all<Outcome>()) {
        const std::optional<Prospect>& prospect = prospects[outcome];
        if (!prospect || prospect->most == Points{}) continue;
        if (line.empty()) line = words.name(prospect->scored.ranked.ranking);
        line += "\n" + words.of("if", outcome) + ": " + show(prospect->scored.score);
        if (const RichText assumed = words.assumption(*prospect); !assumed.empty()) line += ", " + assumed;
    }
    frame.canvas.aside(line);
}

void tell_holdings(Frame& frame, const RunView& view) {
    const game::Wording& words = frame.words;
    frame.canvas.aside(words("speech.money", {{"money", show(view.money)}}));
    if (!view.jokers.empty()) {
        frame.canvas.aside(
            words("rack.slots", {{"taken", slots_taken(view.jokers)}, {"slots", view.round.rules.joker_slots}}) + ": " +
            names_in_a_row(view.jokers, [&](const Joker& joker) { return words.name(joker); }));
    }
    if (view.tricks.empty()) return;
    const RichText tricks = names_in_a_row(view.tricks, [&](const TrickSpec* trick) { return words.name(*trick); });
    frame.canvas.aside(words("speech.tricks", {{"names", tricks}}));
}

RichText place_in_run(const game::Wording& words, const TableRecord& table) {
    return words("run.place", {{"ante", table.ante}, {"stage", words.of("stage", table.stage)}});
}

void tell_boss_ahead(Frame& frame, const RunView& view) {
    const game::Wording words = frame.words.unabridged();
    frame.canvas.aside(words("speech.boss-ahead", {{"name", words.name(*view.boss)}}) + "\n" +
                       words.describe(*view.boss));
}

void tell_run_table(Frame& frame, const RunView& view) {
    const game::Wording words = frame.words.unabridged();
    ui::Canvas& canvas = frame.canvas;
    canvas.aside(place_in_run(words, view.table));
    if (view.dealer != nullptr) {
        canvas.aside(words("speech.dealer", {{"name", words.name(*view.dealer)}}) + "\n" +
                     words.describe(*view.dealer) + "\n" + words.stays_on(view.round.rules));
    }
    canvas.aside(words("speech.score", {{"score", words.score_of(view.table)}}));
    canvas.aside(words("speech.hands-left", {{"count", view.hands_left}}));
    canvas.aside(words("speech.discards-left", {{"count", view.discards_left}}));
    tell_cards(frame, view.round);
    if (view.round.in_play()) tell_preview(frame, view);

    const auto hearing = canvas.hearing(Heard::OnRequest);
    tell_holdings(frame, view);
    if (view.favour != nullptr) canvas.aside(words.name(*view.favour) + "\n" + words("doors.favour-tip"));
    if (view.table.stage != Stage::Boss) tell_boss_ahead(frame, view);
}

}  // namespace

void tell_table(Frame& frame) {
    if (!frame.canvas.is_transcribing()) return;
    const game::PublicSession& session = frame.context.session;
    if (session.mode() == Mode::Run) return tell_run_table(frame, session.run_view());
    const ClassicView view = session.classic_view();
    if (const game::TableSpec* seat = session.saved_seat()) frame.canvas.aside(frame.words.name(*seat));
    if (view.round.rules.bets) frame.canvas.aside(frame.words("classic.bankroll") + ": " + show(view.bankroll));
    tell_cards(frame, view.round);
}

void tell_shop(Frame& frame) {
    if (!frame.canvas.is_transcribing()) return;
    const RunView view = frame.context.session.run_view();
    frame.canvas.aside(frame.words("speech.shop", {{"place", place_in_run(frame.words, view.table)}}));
    tell_holdings(frame, view);
    // Two doors each name their own.
    if (view.doors.size() < 2) frame.canvas.aside(frame.words("run.next-target") + ": " + show(view.table.target));
    const auto hearing = frame.canvas.hearing(view.doors.size() < 2 ? Heard::Always : Heard::OnRequest);
    tell_boss_ahead(frame, view);
}

void tell_ware(Frame& frame, const Ware& ware, const RunView& view, Rect box) {
    if (!frame.canvas.is_transcribing()) return;
    const game::Wording words = frame.words.unabridged();
    constexpr auto kinds = ids("joker", "trick", "lesson", "card", "pack", "perk");
    static_assert(kinds.size() == std::variant_size_v<Ware>);
    // A joker's tip has its finish, term and rarity. The other tips go on to say what such a thing is.
    const RichText does = std::holds_alternative<Joker>(ware)
                              ? ware_tip(frame, ware, view).body
                              : words.describe_ware(ware, *view.content, view.round.rules);
    const auto hearing = frame.canvas.hearing(Heard::Always);
    frame.canvas.aside(
        words(text::key("speech.ware", kinds[ware.index()]), {{"name", words.name_of_ware(ware)}}) + "\n" + does, box);
}

}  // namespace jokerjack::scenes
