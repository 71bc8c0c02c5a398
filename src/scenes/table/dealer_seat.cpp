#include "dealer_seat.hpp"

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect dealer_plate{294, 326, 138, 44};
constexpr Rect dealer_habit{294, 373, 138, 78};
constexpr Rect dealer_speech{440, 180, 172, 132};
constexpr Colour habit_gold = Colour::hex(0x7A5A0E);
constexpr int rounds_before_a_line_returns = 12;

/// Where the rules name nobody, `[sitters]` in the words lists the faces that take turns.
std::string borrowed_face(const game::PublicSession& session) {
    const auto& patterns = session.resources().catalog(session.language()).patterns;
    const std::string table = session.in_run() ? "run" : session.saved_seat()->id;
    auto listed = patterns.find(text::key("sitters", table));
    if (listed == patterns.end()) listed = patterns.find("sitters.other");
    const std::vector<std::string> faces = text::split(listed == patterns.end() ? "" : listed->second, U" ");
    if (faces.empty()) return "stand-in";
    if (!session.in_run()) return faces.front();
    const TableRecord now = session.run_view().table;
    const auto bosses_met = static_cast<std::size_t>(now.ante - 1);
    return faces[(table_number(now.ante, now.stage) - bosses_met) % faces.size()];
}

/// Whether, with the same cards on the felt, the house's own rules would have paid this hand by another factor.
bool habit_changed_factor(const RunView& view, const HandRanked& ranked) {
    if (view.dealer == nullptr || ranked.hand >= view.round.hands.size()) return false;
    Cards shown;
    for (const std::optional<Card>& card : view.round.dealer) {
        if (card) shown.push_back(*card);
    }
    const Hand& hand = view.round.hands[ranked.hand];
    const auto factor_against = [&](const DealerSpec* dealer) {
        const TableRules rules = bent_rules(view.house_rules, view.jokers, dealer);
        return outcome_factor(hand, judge(hand, shown, rules).outcome, rules, total_of(shown, rules.dealer_counting()));
    };
    return factor_against(view.dealer) != factor_against(nullptr);
}

}  // namespace

DealerSeat::DealerSeat(const Context& context)
    : context_(context),
      spec_(context.session.in_run() ? context.session.run_view().dealer : nullptr),
      character_(context, spec_ != nullptr ? spec_->id : borrowed_face(context.session)) {
    const RoundView round = context.session.round_view();
    for (const Hand& hand : round.hands) {
        if (hand.result && round.phase == RoundPhase::Settled) take_result(*hand.result);
    }
    swell_ = tilt_ = {};
    cue_ = round.phase == RoundPhase::Idle ? std::optional(Cue::Greeting) : std::nullopt;
}

void DealerSeat::perform(const Event& event) {
    std::visit(Overloaded{
                   [&](RoundStarted) {
                       ++round_;
                       lead_ = 0;
                       habit_told_ = false;
                       character_.feel(Expression::Calm);
                       if (last_said_ != Cue::Greeting) character_.hush();
                   },
                   [&](const HandSettled& settled) { take_result(settled.result); },
                   [&](const HandRanked& ranked) {
                       if (habit_changed_factor(context_.session.run_view(), ranked)) use_habit();
                   },
                   [&](const ScoreStep& step) {
                       if (!step.boss) return;
                       use_habit();
                       const bool multiplies = traits(step.operation).role == Role::Multiplier;
                       if (step.amount < (multiplies ? one : Decimal{})) character_.flash(Expression::Pleased);
                   },
                   [&](const TableCleared&) { react(Expression::Stung, Cue::Cleared); },
                   [&](const RunEnded& ended) {
                       react(ended.won ? Expression::Stung : Expression::Pleased, ended.won ? Cue::Cleared : Cue::Win);
                   },
                   [](const auto&) {},
               },
               event);
}

void DealerSeat::take_result(const HandResult& result) {
    lead_ += result.outcome == Outcome::Win ? -1 : result.outcome == Outcome::Push ? 0 : 1;
    if (lead_ > 0) return react(Expression::Pleased, Cue::Win);
    if (lead_ < 0) return react(Expression::Stung, result.cause == Cause::DealerBust ? Cue::Bust : Cue::Lose);
    character_.feel(Expression::Calm);
    cue_.reset();
}

void DealerSeat::react(Expression mood, Cue cue) {
    character_.feel(mood);
    cue_ = cue;
    swell_.velocity = mood == Expression::Pleased ? 2 : -2;
    if (mood == Expression::Stung) tilt_.velocity = -190;
}

void DealerSeat::use_habit() {
    habit_told_ = true;
    swell_.velocity = 7;
    tilt_.velocity = 220;
}

/// A line wears thin if it is heard often, and so does a dealer who speaks after every hand.
bool DealerSeat::is_due(Cue cue) const {
    if (cue == Cue::Greeting || cue == Cue::Cleared) return true;
    if (said_in_round_[cue] && round_ - *said_in_round_[cue] < rounds_before_a_line_returns) return false;
    return !last_said_ || last_said_ == Cue::Greeting || said_in_round_[*last_said_] < round_ - 1;
}

void DealerSeat::caught_up() {
    const std::optional<Cue> cue = std::exchange(cue_, std::nullopt);
    if (!cue || !is_due(*cue)) return;
    character_.say(name_of(*cue), static_cast<std::size_t>(round_));
    said_in_round_[*cue] = round_;
    last_said_ = cue;
}

bool DealerSeat::update(ui::Tick tick) {
    const bool displaced = swell_.value != 0 || tilt_.value != 0;
    bool changed = swell_.chase(0, tick, 0.001F);
    changed |= tilt_.chase(0, tick);
    return character_.update(tick) || changed || displaced;
}

void DealerSeat::compose(Frame& frame, const RoundRules& rules) const {
    if (is_empty) return;
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const bool is_boss = spec_ != nullptr && spec_->is_boss();
    const RichText name = spec_ != nullptr ? words.name(*spec_) : words(text::key("dealer", character_.id(), "name"));
    const RichText stays = words.stays_on(rules);

    if (spec_ != nullptr) draw_habit(frame);
    const ui::Pose pose{tilt_.value, {1 + swell_.value, 1 + swell_.value}};
    if (spec_ != nullptr) {
        draw_portrait(frame, *spec_, portrait, character_.expression(), pose);
    } else {
        draw_portrait(canvas, character_.id(), portrait, character_.expression(), pose);
    }
    plaque(canvas, dealer_plate, is_boss ? palette::warning : palette::brass);
    // The name has the whole plate if the rest is too long for a line, and that is left to the tip.
    const Rect inside = dealer_plate.inset(4, 2);
    const ui::TextStyle name_style = styles::body.bold().in(palette::light_brass);
    const auto fits = [&](const RichText& line, const ui::TextStyle& style) {
        return canvas.measure(line, 1e4F, style).x < inside.width * 1.15F;
    };
    const bool has_two_lines = fits(name, name_style) && fits(stays, styles::note);
    canvas.text(name, has_two_lines ? inside.row(0, 22) : inside, name_style);
    if (has_two_lines) canvas.text(stays, inside.last_row(19), styles::note);
    if (habit_told_) foot_tag(canvas, portrait.row(0, 162), words("felt.habit-told"), habit_gold);

    const RichText about = spec_ == nullptr ? stays
                                            : words.unabridged().describe(*spec_) + "\n" + stays + "\n" +
                                                  words.describe_deck(*spec_).in(Tone::Faint);
    frame.controls.add({.id = "about-dealer",
                        .box = portrait.row(0, dealer_plate.bottom() - portrait.y),
                        .tip = {name, about},
                        .tip_beside = true});
}

/// It is lit from when it tells until the next deal. One too long for its place is left to the tip.
void DealerSeat::draw_habit(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    if (habit_told_) canvas.glow(portrait.centre(), {118, 130}, palette::money.faded(0.75F), palette::money.faded(0));
    const RichText habit = frame.words.describe(*spec_);
    const float height = canvas.measure(habit, dealer_habit.width - 10, styles::note).y + 10;
    if (habit.empty() || height > dealer_habit.height + 16) return;
    const Rect box = dealer_habit.row(0, std::min(height, dealer_habit.height));
    canvas.fill(box, habit_told_ ? Colour::hex(0x3A2C08) : palette::black.faded(0.45F), 6);
    if (habit_told_) canvas.outline(box, palette::money, 2, 6);
    canvas.text(habit, box.inset(5, 2), styles::note);
}

void DealerSeat::draw_speech(Frame& frame) const {
    character_.draw_speech(frame, dealer_speech, portrait.centre() + Vec{0, 14});
}

}  // namespace jokerjack::scenes
