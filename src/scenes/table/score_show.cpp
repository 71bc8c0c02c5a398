#include "score_show.hpp"

#include <cmath>

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "../parts/run_sidebar.hpp"

namespace jokerjack::scenes {
namespace {

/// Up a major scale, to stay in the music's key.
constexpr std::array rising_semitones{0, 2, 4, 5, 7, 9, 11, 12};

struct StepLook {
    Colour plate;
    std::string_view sound;
    float strength;
};

StepLook look_of(const ScoreStep& step) {
    if (step.boss || step.amount < Decimal{}) return {palette::oxblood, "loss", 1.4F};
    switch (traits(step.operation).role) {
        case Role::Chips: return {palette::chips_plate, "score-chips", 0.7F};
        case Role::Mult: return {palette::mult_plate, "score-mult", 1};
        case Role::Multiplier: return {palette::mult_plate, "score-times", 1.7F};
        case Role::Money: return {Colour::hex(0x9A7412), "coin", 1};
        case Role::Repeats: return {Colour::hex(0x5B3A8C), "flip", 0.8F};
        case Role::Builds:
        case Role::Copies:
        case Role::Gives:
        case Role::Makes:
        case Role::EditsDeck:
        case Role::Destroys: break;
    }
    return {palette::jade, "chips", 1.2F};
}

}  // namespace

float ScoreShow::perform(const Event& event) {
    if (std::holds_alternative<RoundStarted>(event)) {
        ranked_.reset();
        recalled_.reset();
        round_score_ = {};
        rack_.clear_steps(false);
    }
    if (const auto* ranked = std::get_if<HandRanked>(&event)) return begin(*ranked);
    if (const auto* scored = std::get_if<ScoreStep>(&event)) return step(*scored);
    if (const auto* scored = std::get_if<HandScored>(&event)) return land(*scored);
    if (const auto* cleared = std::get_if<TableCleared>(&event)) return celebrate(*cleared);
    return 0;
}

void ScoreShow::recall(std::span<const storage::PlayedHand> hands_played) {
    if (hands_played.size() < felt_.hands.size()) return;
    hands_played = hands_played.last(felt_.hands.size());
    for (std::size_t i = 0; i < hands_played.size(); ++i) {
        felt_.hands[i].note = "+" + show(hands_played[i].hand.score);
        round_score_ += hands_played[i].hand.score;
    }
    recalled_ = hands_played.back().hand.ranking;
}

float ScoreShow::begin(const HandRanked& ranked) {
    ranked_ = ranked;
    scoring_ = true;
    bust_pays_more_ = scene_.context().session.run_view().round.rules.dealer_bust_bonus > Decimal{};
    chips_.jump_to(ranked.base.chips.value);
    mult_ = ranked.base.mult;
    score_.reset();
    steps_ = 0;
    last_card_.reset();
    rack_.clear_steps(ranked.factor > Decimal{});
    std::vector<Felt::Sprite>& cards = felt_.hands[ranked.hand].cards;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const bool counts = ranked.factor > Decimal{} && ranked.scoring.contains(i);
        cards[i].dimmed = !counts;
        cards[i].halo = counts && ranked.forming.contains(i) && ranked.ranking != Ranking::Total
                            ? std::optional(palette::money)
                            : std::nullopt;
    }
    return ranked.factor > Decimal{} ? 0.4F : 0;
}

Vec ScoreShow::jolt(const ScoreStep& step, float strength) {
    Vec pop_at = RunSidebar::boss_area.centre();
    if (step.card && scoring_) {
        Felt::Sprite& card = felt_.hands[ranked_->hand].cards[*step.card];
        card.swell.velocity = 5 * strength;
        card.tilt.velocity = steps_ % 2 == 0 ? 170 : -170;
        // An enhancement's figure goes below the card's own chips, so that both can be read.
        const bool follows = std::exchange(last_card_, step.card) == step.card && !step.joker;
        if (!step.boss) pop_at = {card.place.centre().x, card.place.y + (follows ? 56.F : 16.F)};
    }
    if (step.joker) {
        last_card_.reset();
        rack_.jump(*step.joker, strength);
        pop_at = {rack_.place_of(*step.joker).centre().x, layout::rack.bottom() + 26};
    }
    return pop_at;
}

float ScoreShow::step(const ScoreStep& step) {
    // A hand worth nothing gets no show, though a joker may still pay for it or give something back.
    const Role role = traits(step.operation).role;
    if (is_errand(role)) return 0;
    const bool only_scores = role != Role::Money && role != Role::Builds && role != Role::Gives;
    if (scoring_ && ranked_->factor == Decimal{} && only_scores) return 0;
    const StepLook look = look_of(step);
    const Vec pop_at = jolt(step, look.strength);
    if (scoring_) rack_.add_step(step);
    const bool card_chips = !step.joker && !step.boss && role == Role::Chips;
    const RichText words =
        card_chips ? "+" + game::show_mult(step.amount) : scene_.context().session.words().describe(step).plain();
    const bool multiplies = role == Role::Multiplier;
    scene_.effects().pop(words, pop_at, look.plate, multiplies ? styles::heading : styles::subhead);
    if (multiplies) {
        scene_.effects().shake(7);
        scene_.effects().sparks(pop_at, 12, palette::mult, 380);
    }
    if (scoring_) chips_.set(step.chips.value);
    if (scoring_ && std::exchange(mult_, step.mult) != step.mult) mult_pulse_ = multiplies ? 1.5F : 1;
    scene_.context().play(look.sound,
                          rising_semitones[std::min(static_cast<std::size_t>(steps_), rising_semitones.size() - 1)]);

    const float beat = std::max(0.1F, 0.32F * std::pow(0.93F, real(steps_++)));
    return multiplies || step.boss ? beat + 0.25F : card_chips ? beat * 0.8F : beat + 0.06F;
}

float ScoreShow::land(const HandScored& scored) {
    scoring_ = false;
    score_.emplace().set(scored.score.value);
    round_score_ += scored.score;
    felt_.hands[scored.hand].note = "+" + show(scored.score);
    if (scored.score == Points{}) return 0.2F;
    scene_.context().play("total");
    return felt_.hands.size() > 1 ? 0.9F : 0.45F;
}

float ScoreShow::celebrate(const TableCleared& cleared) {
    Effects& effects = scene_.effects();
    const Vec centre = layout::middle.centre();
    effects.pop(scene_.context().session.words()(cleared.in_one_hand ? "run.one-hand" : "run.cleared"),
                layout::dealer_cards.centre(), cleared.in_one_hand ? Colour::hex(0x9A7412) : palette::jade,
                cleared.in_one_hand ? styles::figure : styles::title);
    effects.sparks(centre, cleared.in_one_hand ? 70 : 20, palette::money, cleared.in_one_hand ? 820 : 480);
    if (cleared.in_one_hand) effects.shake(9);
    scene_.context().play(cleared.in_one_hand ? "triumph" : "cleared");
    return 0.4F;
}

bool ScoreShow::update(ui::Tick tick) {
    const bool pulsing = mult_pulse_ > 0;
    ui::approach(mult_pulse_, 0, 4.5F, tick);
    const bool rolling = chips_.update(tick);
    return (score_ && score_->update(tick)) || rolling || pulsing;
}

void ScoreShow::draw_counters(ui::Canvas& canvas, Rect box) const {
    draw_chips_and_mult(canvas, box, show(Points{chips_.shown()}), game::show_mult(mult_), chips_.pulse(), mult_pulse_);
}

void ScoreShow::compose_total(Frame& frame) const {
    plaque(frame.canvas, layout::middle, palette::light_brass);
    const Rect inside = layout::middle.inset(16, 8);
    const game::Wording& words = frame.words;
    const HandResult& result = *felt_.hands.front().result;
    frame.canvas.text(felt_.hands.size() > 1 ? words("run.split-total", {{"hands", std::ssize(felt_.hands)}})
                                             : words.of("verdict", result.outcome) + " · " + words.why(result) + " · " +
                                                   words.name(*recalled_),
                      inside.row(0, 32), styles::lead);
    frame.canvas.text(show(round_score_), inside.last_row(60), styles::figure.in(palette::white));
}

void ScoreShow::compose(Frame& frame) const {
    if (felt_.hands.empty() || !felt_.hands.front().result) return;
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    if (recalled_ || (ranked_ && felt_.hands.size() > 1 && !scene_.busy())) return compose_total(frame);
    const Felt::Row& hand = felt_.hands[ranked_ ? ranked_->hand : 0];
    const Outcome outcome = hand.result->outcome;
    const Colour colour = outcome == Outcome::Win    ? palette::good
                          : outcome == Outcome::Push ? palette::light_brass
                                                     : palette::warning;
    const bool has_sum = ranked_ && ranked_->factor > Decimal{};
    const RichText verdict = words.of("verdict", outcome);

    plaque(canvas, layout::middle, colour);
    const Rect inside = layout::middle.inset(16, 8);
    if (!has_sum) {
        canvas.text(verdict, inside.row(4, 50), styles::figure.display().in(colour));
        const bool scores_nothing = ranked_.has_value();
        canvas.text(words(scores_nothing ? "run.no-score" : "run.because", {{"why", words.why(*hand.result)}}),
                    inside.last_row(36), styles::lead);
        return;
    }
    canvas.text(verdict.in(outcome == Outcome::Win ? Tone::Good : Tone::Strong) + " · " + words.why(*hand.result),
                inside.row(0, 30), styles::lead);
    const Rect sum = inside.last_row(58);
    draw_counters(canvas, sum.column(0, 270));
    const Rect factor = sum.column(276, 84);
    canvas.text(game::show_factor(ranked_->factor), factor.row(0, 40), styles::title.bold().in(colour));
    const bool has_bonus = outcome == Outcome::Win && felt_.dealer.total.bust && bust_pays_more_;
    canvas.text(hand.doubled ? words("run.doubled")
                : has_bonus  ? words("run.dealer-bust")
                             : words.of("outcome", outcome),
                factor.last_row(18), styles::note.in(colour));
    if (!score_)
        return canvas.text(words.name(ranked_->ranking), sum.after(366), styles::heading.in(palette::light_brass));
    canvas.text("= " + show(Points{score_->shown()}), sum.after(362),
                styles::figure.in(palette::white).zoomed(1 + 0.3F * score_->pulse()));
}

}  // namespace jokerjack::scenes
