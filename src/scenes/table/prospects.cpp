#include "prospects.hpp"

#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack::scenes {
namespace {

/// `briefly` leaves the earlier halves of a split unnamed.
RichText note_on(const game::Wording& words, Prospect prospect, Points needed, bool briefly = false) {
    const Points score = prospect.scored.score;
    const bool only_looks_enough = score < needed && show(score) == show(needed);
    RichText shortfall = only_looks_enough ? words("preview.short", {{"gap", show(needed - score)}}) : RichText();
    if (briefly && only_looks_enough) return shortfall;
    if (briefly && prospect.most == score) return words("preview.depends");
    if (briefly) prospect.earlier.clear();
    const RichText assumed = words.assumption(prospect);
    return shortfall + (shortfall.empty() || assumed.empty() ? "" : "; ") + assumed;
}

}  // namespace

bool has_notes(const game::Wording& words, const Forecast& forecast, Points needed) {
    return std::ranges::any_of(forecast.values, [&](const std::optional<Prospect>& prospect) {
        return prospect && !note_on(words, *prospect, needed).empty();
    });
}

void compose_prospects(Frame& frame, Rect row, const Forecast& forecast, const RunView& view, Points needed) {
    const game::Wording& words = frame.words;
    const Decimal after_bust = outcome_factor(view.round.hand(), Outcome::Win, view.round.rules, {.bust = true});
    const bool takes_chances = view.scoring_context().summary.minds.contains(Interest::Chance);
    const ui::TextStyle note_style = styles::note.in(palette::faint).aligned(Align::End);
    for (const Outcome outcome : all<Outcome>()) {
        if (!forecast[outcome]) continue;
        const Prospect& prospect = *forecast[outcome];
        const Points score = prospect.scored.score;
        const bool by_bust_alone = outcome == Outcome::Win && view.round.rules.dealer_bust_bonus > Decimal{} &&
                                   prospect.scored.ranked.factor == after_bust;
        const RichText name = by_bust_alone ? words("run.dealer-bust") : words.of("if", outcome);
        const int stakes = view.round.hand().stakes();
        std::string factors =
            game::show_factor(Decimal::from_millionths(prospect.scored.ranked.factor.millionths() / stakes));
        if (stakes > 1) factors += game::show_factor(Decimal::whole(stakes));
        figure_row(frame.canvas, row.row(0, 25), name + " " + RichText(factors, Tone::Faint),
                   RichText(show(score), score >= needed ? Tone::Good : Tone::Plain), styles::lead);
        if (const RichText note = note_on(words, prospect, needed); !note.empty()) {
            const bool may_rise =
                outcome == Outcome::Win && prospect.most > score && prospect.scored.ranked.factor < after_bust;
            const RichText bonus =
                may_rise ? words("preview.dealer-bust", {{"factor", game::show_factor(after_bust)}}) : RichText();
            // Text shrinks a little to fit, and what is longer still is left to the tip.
            const auto fits = [&](const RichText& line) {
                return frame.canvas.measure(line, 1e4F, note_style).x < 1.15F * row.width;
            };
            const RichText whole = may_rise ? bonus + "; " + note : note;
            frame.canvas.text(fits(whole)  ? whole
                              : fits(note) ? note
                                           : note_on(words, prospect, needed, true),
                              row.last_row(17), note_style);
            const bool by_luck = takes_chances && prospect.most > score;
            frame.controls.add({.id = "about-" + std::string(name_of(outcome)),
                                .box = row,
                                .tip = {name + " · " + show(score),
                                        by_luck ? whole + "\n" + words("preview.luck").in(Tone::Faint) : whole},
                                .tip_beside = true});
        }
        row.y += row.height;
    }
}

}  // namespace jokerjack::scenes
