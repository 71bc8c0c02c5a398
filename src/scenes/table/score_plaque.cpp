// The plaque in the middle of the table, which holds a round's result until the next deal.

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "score_show.hpp"

namespace jokerjack::scenes {
namespace {

/// It follows the verdict, so it does not say "bust" again.
RichText reason_after_verdict(const game::Wording& words, const HandResult& result) {
    return result.outcome == Outcome::Bust ? words("run.over-limit", {{"total", result.player_total}})
                                           : words.why(result);
}

}  // namespace

void ScoreShow::compose(Frame& frame) const {
    if (felt_.hands.empty() || !felt_.hands.front().result) return;
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    if (recalled_ || (ranked_ && felt_.hands.size() > 1 && !scene_.busy())) {
        compose_total(frame);
    } else {
        compose_result(frame);
    }
    celebration_.draw_over(frame);
}

void ScoreShow::draw_counters(ui::Canvas& canvas, Rect box) const {
    draw_chips_and_mult(canvas, box, show(Points{chips_.shown()}), game::show_mult(mult_), chips_.pulse(), mult_pulse_);
}

ui::TextStyle ScoreShow::score_style() const {
    if (celebration_.has_reached(Acclaim::Clear)) return styles::figure.in(palette::money);
    return plan_->acclaim == Acclaim::Slight ? styles::subhead.in(palette::faint) : styles::figure.in(palette::white);
}

void ScoreShow::compose_total(Frame& frame) const {
    plaque(frame.canvas, layout::middle, palette::light_brass);
    const Rect inside = layout::middle.inset(16, 8);
    const game::Wording& words = frame.words;
    const HandResult& result = *felt_.hands.front().result;
    frame.canvas.text(felt_.hands.size() > 1 ? words("run.split-total", {{"hands", std::ssize(felt_.hands)}})
                                             : words.of("verdict", result.outcome) + " · " +
                                                   reason_after_verdict(words, result) + " · " + words.name(*recalled_),
                      inside.row(2, 32), styles::lead);
    frame.canvas.text(show(round_score_), inside.last_row(60), score_style());
}

/// The outcome's, and beside it that of a double.
void ScoreShow::draw_factors(Frame& frame, const Felt::Row& hand, Rect box, Colour colour) const {
    const auto draw = [&](Rect cell, Decimal factor, const RichText& cause, Colour ink) {
        frame.canvas.text(game::show_factor(factor), cell.row(0, 40), styles::title.bold().in(ink));
        frame.canvas.text(cause, cell.last_row(18), styles::note.in(ink));
    };
    const TableRules& rules = before_.round.rules;
    const Outcome outcome = hand.result->outcome;
    const int stakes = Hand{.doubled = hand.doubled}.stakes();
    const bool has_bonus = outcome == Outcome::Win && felt_.dealer.total.bust && rules.dealer_bust_bonus > Decimal{};
    draw(box.column(0, 78), Decimal::from_millionths(ranked_->factor.millionths() / stakes),
         has_bonus ? frame.words("run.dealer-bust") : frame.words.of("outcome", outcome), colour);
    if (hand.doubled) draw(box.after(90), Decimal::whole(stakes), frame.words("run.doubled"), palette::light_brass);
}

void ScoreShow::compose_result(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const Felt::Row& hand = felt_.hands[ranked_ ? ranked_->hand : 0];
    const Outcome outcome = hand.result->outcome;
    const Colour colour = outcome == Outcome::Win    ? palette::good
                          : outcome == Outcome::Push ? palette::light_brass
                                                     : palette::warning;
    const bool has_sum = ranked_ && ranked_->factor > Decimal{};
    const RichText verdict = words.of("verdict", outcome);

    plaque(canvas, layout::middle, has_sum && plan_->acclaim == Acclaim::Slight ? palette::dull_brass : colour);
    const Rect inside = layout::middle.inset(16, 8);
    if (!has_sum) {
        canvas.text(verdict, inside.row(4, 50), styles::figure.display().in(colour));
        const bool scores_nothing = ranked_.has_value();
        canvas.text(words(scores_nothing ? "run.no-score" : "run.because",
                          {{"why", reason_after_verdict(words, *hand.result)}}),
                    inside.last_row(36), styles::lead);
        return;
    }
    canvas.text(verdict.in(outcome == Outcome::Win ? Tone::Good : Tone::Strong) + " · " +
                    reason_after_verdict(words, *hand.result),
                inside.row(3, 30), styles::lead);
    const Rect sum = inside.last_row(58);
    const Rect counters = sum.column(0, hand.doubled ? 230 : 270);
    const Rect factors = sum.column(counters.width + 6, hand.doubled ? 150 : 78);
    const Rect score = sum.after(factors.right() + 6 - sum.x);
    draw_counters(canvas, counters);
    draw_factors(frame, hand, factors, colour);
    if (!score_) return canvas.text(words.name(ranked_->ranking), score, styles::heading.in(palette::light_brass));
    canvas.text("= " + show(Points{score_->shown()}), score, score_style().zoomed(1 + 0.3F * score_->pulse()));
}

}  // namespace jokerjack::scenes
