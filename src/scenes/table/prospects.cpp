#include "prospects.hpp"

#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack::scenes {
namespace {

/// `briefly` leaves the earlier halves of a split unnamed.
RichText note_on(const game::Wording& words, Prospect prospect, Points needed, bool briefly = false) {
    const Points score = prospect.scored.score;
    const bool only_looks_enough = score < needed && show(score) == show(needed);
    const RichText shortfall = only_looks_enough ? words("preview.short", {{"gap", show(needed - score)}}) : RichText();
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

void compose_prospects(Frame& frame, Rect row, const Forecast& forecast, const TableRules& rules, Points needed) {
    const game::Wording& words = frame.words;
    const ui::TextStyle note_style = styles::note.in(palette::faint).aligned(Align::End);
    for (const Outcome outcome : all<Outcome>()) {
        if (!forecast[outcome]) continue;
        const Prospect& prospect = *forecast[outcome];
        const Points score = prospect.scored.score;
        const RichText name = words.of("if", outcome);
        figure_row(frame.canvas, row.row(0, 25),
                   name + " " + RichText(game::show_factor(outcome_factor({}, outcome, rules)), Tone::Faint),
                   RichText(show(score), score >= needed ? Tone::Good : Tone::Plain), styles::lead);
        if (const RichText note = note_on(words, prospect, needed); !note.empty()) {
            // Text shrinks a little to fit, and what is longer still is left to the tip.
            const bool fits = frame.canvas.measure(note, 1e4F, note_style).x < 1.15F * row.width;
            frame.canvas.text(fits ? note : note_on(words, prospect, needed, true), row.last_row(17), note_style);
            frame.controls.add({.id = "about-" + std::string(name_of(outcome)),
                                .box = row,
                                .tip = {name + " · " + show(score), note},
                                .tip_beside = true});
        }
        row.y += row.height;
    }
}

}  // namespace jokerjack::scenes
