#include "score_show.hpp"

#include <cmath>

#include "../parts/layout.hpp"
#include "../parts/run_sidebar.hpp"
#include "dealer_seat.hpp"

namespace jokerjack::scenes {
namespace {

/// Up a major scale, to stay in the music's key.
constexpr std::array rising_semitones{0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19};
/// Any closer and ticks would run into one noise.
constexpr float seconds_between_ticks = 0.055F;
constexpr Colour repeat_light = Colour::hex(0xC9A0FF);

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
        case Role::Repeats: return {Colour::hex(0x5B3A8C), "again", 0.8F};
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

float ScoreShow::perform(const Event& event, float asked) {
    if (std::holds_alternative<RoundStarted>(event)) {
        plan_.reset();
        ranked_.reset();
        recalled_.reset();
        round_score_ = {};
        rack_.clear_steps(false);
    }
    if (const auto* passed = std::get_if<TurnPassed>(&event); passed != nullptr && !passed->hand)
        tempo_.begin_dealers_turn(dealer_can_change_score(before_, scene_.context().session.round_view().hands));
    if (const auto* ranked = std::get_if<HandRanked>(&event)) asked += begin(*ranked);
    if (const auto* scored = std::get_if<ScoreStep>(&event)) asked += step(*scored);
    if (const auto* scored = std::get_if<HandScored>(&event)) asked += land(*scored);
    const float beat = tempo_.allow(asked);
    since_tick_ += beat;
    return beat;
}

void ScoreShow::recall(std::span<const storage::PlayedHand> hands_played) {
    if (hands_played.size() < felt_.hands.size()) return;
    hands_played = hands_played.last(felt_.hands.size());
    for (std::size_t i = 0; i < hands_played.size(); ++i) {
        felt_.hands[i].note = "+" + show(hands_played[i].hand.score);
        round_score_ += hands_played[i].hand.score;
    }
    recalled_ = hands_played.back().hand.ranking;
    const TableRecord& table = before_.table;
    const Points earlier = table.score - round_score_;
    plan_ = {acclaim_for(round_score_, earlier, table.target), earlier, before_.progress.hands_scored == 1};
    if (plan_->acclaim < Acclaim::Clear) return;
    celebration_.begin(plan_->acclaim, {round_score_, table.target, plan_->in_one_hand});
    update({.still = true});
}

void ScoreShow::look_ahead() {
    const std::deque<Event>& events = scene_.upcoming();
    Plan& plan = plan_.emplace(Plan{.table_score = before_.table.score});
    Points score;
    std::size_t landing = 0;
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (const auto* cleared = std::get_if<TableCleared>(&events[i])) plan.in_one_hand = cleared->in_one_hand;
        if (std::holds_alternative<ScoreStep>(events[i])) ++plan.steps;
        if (const auto* scored = std::get_if<HandScored>(&events[i])) {
            score += scored->score;
            landing = i;
        }
    }
    plan.acclaim = acclaim_for(score, plan.table_score, before_.table.target);
    // The last few points may clear a table, but they are no reason to count slowly.
    tempo_.begin_count(events, landing, acclaim_for(score, {}, before_.table.target));
    steps_ = 0;
    since_tick_ = seconds_between_ticks;
}

float ScoreShow::begin(const HandRanked& ranked) {
    if (!plan_) look_ahead();
    ranked_ = ranked;
    scoring_ = true;
    chips_.jump_to(ranked.base.chips.value);
    mult_ = ranked.base.mult;
    score_.reset();
    repeats_ = 0;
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
    Vec pop_at = DealerSeat::portrait.centre() + Vec{40, 60};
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
        if (step.card && scoring_ && traits(step.operation).role == Role::Repeats) {
            const Rect card = felt_.hands[ranked_->hand].cards[*step.card].place;
            const Rect joker = rack_.place_of(*step.joker);
            scene_.effects().beam({joker.centre().x, joker.bottom()}, {card.centre().x, card.y}, repeat_light);
            scene_.effects().ripple(card.centre(), 96, repeat_light);
        }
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
    const game::Wording words = scene_.context().session.words();
    const RichText news = role == Role::Repeats && ++repeats_ > 1 ? words("show.again", {{"times", repeats_}})
                          : card_chips                            ? RichText("+" + game::show_mult(step.amount))
                                                                  : RichText(words.describe(step).plain());
    const bool multiplies = role == Role::Multiplier;
    const bool slight = scoring_ && plan_->acclaim == Acclaim::Slight;
    scene_.effects().pop(news, pop_at, look.plate,
                         slight       ? styles::body
                         : multiplies ? styles::heading
                                      : styles::subhead);
    if (multiplies && !slight) {
        scene_.effects().shake(3 + 2 * real(index_of(std::max(Acclaim::Fair, celebration_.acclaim()))));
        scene_.effects().sparks(pop_at, tempo_.share() < seconds_between_ticks ? 3 : 12, palette::mult, 380);
    }
    sound_off(look.sound);
    if (scoring_) {
        chips_.set(step.chips.value);
        if (std::exchange(mult_, step.mult) != step.mult) mult_pulse_ = multiplies ? 0.9F : 0.6F;
        warm_up(step);
    }

    const float beat = std::max(0.1F, 0.32F * std::pow(0.93F, real(scoring_ ? steps_++ : 0)));
    const bool is_the_last = scoring_ && steps_ == plan_->steps && plan_->acclaim >= Acclaim::Grand;
    return multiplies || step.boss || is_the_last ? beat + 0.25F : card_chips ? beat * 0.8F : beat + 0.06F;
}

void ScoreShow::sound_off(std::string_view sound) {
    if (!scoring_) return scene_.context().play(sound);
    if (since_tick_ < seconds_between_ticks) return;
    since_tick_ = 0;
    // A long chain is spread over the scale, so that it climbs to the very end.
    constexpr int notes = static_cast<int>(rising_semitones.size());
    const int note = steps_ * notes / std::max(notes, plan_->steps);
    scene_.context().play(sound, rising_semitones[static_cast<std::size_t>(note)]);
}

/// The room stirs each time that the count so far would earn more acclaim.
void ScoreShow::warm_up(const ScoreStep& step) {
    const Points so_far = round_score_ + step.chips * (step.mult * ranked_->factor);
    const Acclaim reached = std::min(plan_->acclaim, acclaim_for(so_far, plan_->table_score, before_.table.target));
    if (reached < Acclaim::Clear || reached <= celebration_.acclaim()) return;
    celebration_.warm_to(reached);
    scene_.effects().ripple(layout::middle.centre(), 420, palette::money);
    scene_.context().play("swell", reached == Acclaim::Clear ? 0 : reached == Acclaim::Grand ? 5 : 12);
}

float ScoreShow::land(const HandScored& scored) {
    scoring_ = false;
    score_.emplace().set(scored.score.value);
    round_score_ += scored.score;
    felt_.hands[scored.hand].note = "+" + show(scored.score);
    const bool is_the_last = scored.hand + 1 == felt_.hands.size();
    const bool slight = plan_->acclaim == Acclaim::Slight;
    if (scored.score > Points{}) scene_.context().play(slight ? "chip" : "total");
    if (is_the_last && plan_->acclaim >= Acclaim::Clear) return celebrate();
    if (slight || scored.score == Points{}) return 0.15F;
    scene_.effects().sparks(layout::middle.last_column(200).centre(), 12, palette::light_brass, 360);
    return is_the_last ? 0.45F : 0.9F;
}

float ScoreShow::celebrate() {
    const Acclaim acclaim = plan_->acclaim;
    celebration_.begin(acclaim, {round_score_, before_.table.target, plan_->in_one_hand});
    const float size = real(index_of(acclaim) - index_of(Acclaim::Fair));
    scene_.effects().sparks(layout::middle.centre(), 30, palette::money, 400 + 200 * size);
    scene_.effects().ripple(layout::middle.centre(), 520, palette::ivory);
    scene_.effects().shake(6 * size);
    scene_.context().play(acclaim == Acclaim::Absurd  ? "uproar"
                          : acclaim == Acclaim::Grand ? "jackpot"
                          : plan_->in_one_hand        ? "triumph"
                                                      : "cleared");
    // The rest of it plays on while the player is free to leave.
    return 0.5F;
}

bool ScoreShow::update(ui::Tick tick) {
    bool moving = celebration_.update(tick) || mult_pulse_ > 0;
    felt_.upset = celebration_.has_rammed_the_cards();
    rack_.revel(celebration_.has_reached(Acclaim::Absurd) ? 1 : celebration_.has_reached(Acclaim::Grand) ? 0.45F : 0);
    ui::approach(mult_pulse_, 0, 4.5F, tick);
    moving |= chips_.update(tick);
    return (score_ && score_->update(tick)) || moving;
}

}  // namespace jokerjack::scenes
