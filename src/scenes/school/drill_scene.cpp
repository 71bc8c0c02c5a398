// A drill or the exam. The right answer leads straight on; any other stays on the slate until it has been read.

#include <cmath>

#include "../parts/effects.hpp"
#include "../parts/move_looks.hpp"
#include "drill_cards.hpp"
#include "figures.hpp"
#include "jokerjack/game/player_input.hpp"
#include "number_line.hpp"

namespace jokerjack::scenes::school {
namespace {

using game::Ask;

constexpr Rect numbers_row{classroom.x + 4, 580, classroom.width - 8, 46};
constexpr Rect answers_row{classroom.x + 4, 648, classroom.width - 8, 56};
constexpr Rect middle_button = Rect::around(answers_row.centre(), {320, answers_row.height});
/// A press that comes sooner after new cards or a correction is a slip of the finger, and only hurries.
constexpr float seconds_to_look = 0.25F;

class DrillScene final : public SchoolScene {
public:
    DrillScene(Context& context, SharedSchool shared, SchoolStep drilled)
        : SchoolScene(context, std::move(shared), drilled),
          drill_(school().start(drilled, game::make_seed(context.seed))) {
        pose_question();
    }
    [[nodiscard]] std::string_view name() const override { return "drill"; }
    [[nodiscard]] bool busy() const override { return pause_ > 0; }
    void hurry() override { pause_ = 0; }

    void compose(Frame& frame) override {
        paint_room(frame);
        frame.canvas.aside(in_words(frame));
        {
            const auto heard = frame.canvas.hearing(ui::Heard::OnRequest);
            compose_sidebar(frame, "leave", [this] { leave(); });
            draw_progress(frame);
            if (step() == SchoolStep::RunningCount) compose_aids(frame);
            write_on_slate(frame);
            draw_table(frame);
        }
        if (!is_held()) flashed_.draw(frame);
        compose_answers(frame);
        effects_.draw(frame);
    }

private:
    struct Marked {
        game::Answer given;
        game::Correction correction;
    };

    bool animate(ui::Tick tick) override {
        bool changed = busy();
        ui::approach(pause_, 0, 1, tick);
        changed |= cards_.update(tick);
        changed |= effects_.update(tick);
        if (&context().scenes.top() == this) changed |= flashed_.update(tick, school().record().pace, context());
        return changed;
    }

    [[nodiscard]] bool is_held() const { return marked_ && marked_->given != marked_->correction.expected; }

    void pose_question() {
        if (drill_.finished()) return go_to_report();
        const bool round_goes_on = step() == SchoolStep::Exam && question_.ask != Ask::Bet;
        question_ = drill_.question();
        prompt_ = drill_.prompt(session().words());
        flashed_ = FlashedCards(question_.flashed);
        if (question_.ask != Ask::Move) numbers_.emplace(question_);
        if (!cards_.lay(question_.felt, round_goes_on)) return;
        context().play("deal");
        pause_ = seconds_to_look;
    }

    void answer(const game::Answer& given) {
        try {
            marked_ = {given, drill_.answer(given, session().words())};
            refusal_ = {};
        } catch (const UserError& refused) {
            refusal_ = refused.what();
            return context().play("refuse");
        }
        if (question_.ask == Ask::Bet) bet_ = std::get<Decimal>(given);
        const bool right = marked_->correction.right;
        results_.push_back(right);
        streak_ = right ? streak_ + 1 : 0;
        context().play(right ? "score-chips" : "loss", std::min(streak_, 12));
        teacher().flash(right ? Expression::Pleased : Expression::Stung);
        if (right) effects_.sparks({classroom.x + 190, 44}, 8, palette::good, 240);
        if (is_held()) {
            pause_ = seconds_to_look;
        } else {
            pose_question();
        }
    }

    void leave() {
        const auto go = [this] { go_to_lesson(step()); };
        if (drill_.finished()) return go_to_report();
        if (results_.empty()) return go();
        context().scenes.open(confirm_dialog(context(), "school.window.give-up", go));
    }

    /// One passage with the question's number in it, so that it is news to the reader even if the last was alike.
    [[nodiscard]] RichText in_words(const Frame& frame) const {
        if (!refusal_.empty()) return refusal_;
        if (is_held()) return marked_->correction.text;
        if (!question_.flashed.empty() && !flashed_.is_waiting())
            return flashed_.is_over() ? frame.words.of("school.ask", question_.ask) : RichText();
        RichText told = marked_ ? marked_->correction.text + " " : RichText();
        told += frame.words("school.text.number", {{"number", drill_.answered() + 1}}) + " ";
        told += cards_.in_words(frame.words, school().table().rules);
        if (const std::optional<game::Tray>& tray = question_.tray) {
            // As roughly as an eye would have it.
            const double share = std::round(20.0 * tray->discarded / tray->shoe) / 20;
            told += line(frame, "tray-holds", {{"share", game::show_share(share)}}) + " " + size_of_shoe(frame) + ". ";
        }
        return told + prompt_;
    }

    [[nodiscard]] RichText size_of_shoe(const Frame& frame) const {
        return line(frame, "shoe", {{"decks", school().table().rules.decks}});
    }

    void write_on_slate(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        if (is_held()) {
            const Rect slate = compose_slate(frame, marked_->correction.right ? palette::good : palette::mult);
            return canvas.text(marked_->correction.text, slate, styles::lead.aligned(Align::Start));
        }
        const Rect slate = compose_slate(frame);
        if (marked_) canvas.text(marked_->correction.text, slate.row(0, 28), styles::lead.bold().aligned(Align::Start));
        const bool is_short = canvas.measure(prompt_, 1e4F, styles::heading.bold()).x <= slate.width;
        canvas.text(prompt_, slate.inset(0, 28), is_short ? styles::heading.bold() : styles::subhead);
        canvas.text(refusal_, slate.last_row(26), styles::lead.in(palette::warning));
    }

    void draw_progress(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const int length = drill_.length();
        Rect box = sidebar_room.row(0, length > 0 ? 62 + 22 * real((length + 9) / 10) : 52);
        well(canvas, box);
        const int number = drill_.answered() + (is_held() ? 0 : 1);
        canvas.text(line(frame, length > 0 ? "question-of" : "question", {{"number", number}, {"length", length}}),
                    box.inset(8, 0).row(8, 36), styles::subhead);
        for (int i = 0; i < length; ++i) {
            const Vec at = box.inset(10, 0).row(50 + 22 * real(i / 10), 22).cell(i % 10, 10).centre();
            if (std::cmp_greater_equal(i, results_.size())) {
                canvas.ring(at, 6, palette::dull_brass);
            } else if (results_[static_cast<std::size_t>(i)]) {
                canvas.disc(at, 7, palette::good);
            } else {
                for (const float rise : {-5.F, 5.F})
                    canvas.line(at - Vec{5, rise}, at + Vec{5, rise}, palette::mult, 3);
            }
        }
        for (const game::Marking& marking : drill_.marks()) {
            box = {box.x, box.bottom() + 10, box.width, 92};
            well(canvas, box);
            const Rect inside = box.inset(12, 8);
            figure_row(canvas, inside.row(0, 28), frame.words.of("school.skill", marking.skill),
                       marking.asked == 0 ? "–" : game::show_share(marking.percent() / 100.), styles::lead);
            draw_marking(canvas, inside.row(36, 10), marking);
            canvas.text(tally_of(frame, marking), inside.last_row(22), styles::note.in(palette::faint));
        }
    }

    void compose_aids(Frame& frame) {
        compose_pace(frame, sidebar_room.row(300, 62));
        button(frame, {.id = "tags",
                       .box = sidebar_room.row(390, 40).inset(8, 0),
                       .label = line(frame, shows_tags_ ? "hide-tags" : "show-tags"),
                       .press = [this] { shows_tags_ = !shows_tags_; },
                       .action = InputAction::Chart});
        if (shows_tags_ && !is_held())
            draw_tags(frame, school().tags(), Rect::around({classroom.centre().x, 502}, {800, 120}));
    }

    void draw_table(Frame& frame) const {
        const bool has_hands = step() == SchoolStep::Exam || question_.ask == Ask::Move;
        const std::optional<int> count = question_.true_count ? question_.true_count : question_.running_count;
        if (count && question_.flashed.empty()) {
            const Rect box = Rect::around({has_hands ? 410.F : 560.F, 356}, {190, 116});
            plaque(frame.canvas, box, palette::brass);
            caption(frame.canvas, line(frame, question_.true_count ? "true-count" : "running-count"),
                    box.inset(8).row(0, 42));
            frame.canvas.text(game::show_signed(Decimal::whole(*count)), box.last_row(76), styles::figure);
        }
        if (question_.tray) {
            const Rect box = Rect::around({has_hands ? 1192 : classroom.centre().x, 350}, {140, 336});
            draw_tray(frame.canvas, *question_.tray, box, is_held() && question_.ask != Ask::RunningCount);
            caption(frame.canvas, line(frame, "tray"), box.inset(-10, 0).row(box.height + 4, 22));
            frame.canvas.text(size_of_shoe(frame), box.inset(-10, 0).row(box.height + 26, 24), styles::body);
        }
        if (step() == SchoolStep::Exam && question_.ask == Ask::Move) draw_bet(frame);
        cards_.draw(frame, school().table().rules);
        if (is_held()) draw_flashed_again(frame);
    }

    void draw_bet(Frame& frame) const {
        draw_chip_stacks(frame.canvas, {380, 286}, bet_);
        frame.canvas.text(line(frame, "bet", {{"units", show(bet_)}}), Rect::around({380, 330}, {160, 26}),
                          styles::body.bold());
    }

    void draw_flashed_again(Frame& frame) const {
        constexpr std::size_t abreast = 12;
        const std::vector<Card>& cards = question_.flashed;
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const std::size_t row = i / abreast;
            const float out = real(i % abreast) - real(std::min(abreast, cards.size()) - 1) / 2;
            const Vec centre{classroom.centre().x + 78 * out,
                             (cards.size() > abreast ? 270.F : 350.F) + 160 * real(row)};
            draw_tagged_card(frame, cards[i], school().count().tag(cards[i].rank), card_box(centre, 101));
        }
    }

    void compose_answers(Frame& frame) {
        const auto way_on = [&](const std::string& id, Callback press) {
            button(frame, {.id = id,
                           .box = middle_button,
                           .label = line(frame, id),
                           .press = std::move(press),
                           .look = Look::Brass,
                           .is_default = true});
        };
        if (is_held()) {
            draw_both_answers(frame);
            way_on("next", [this] {
                marked_.reset();
                pose_question();
            });
        } else if (flashed_.is_waiting()) {
            way_on("deal", [this] { flashed_.start(); });
        } else if (!flashed_.is_over()) {
            const auto heard = frame.canvas.hearing(ui::Heard::Never);
            button(frame, {.id = "deal",
                           .box = middle_button,
                           .label = line(frame, "watch"),
                           .is_default = true,
                           .waiting = true});
        } else if (question_.ask == Ask::Move) {
            compose_moves(frame);
        } else {
            numbers_->compose(frame, numbers_row, middle_button, [this](Decimal number) { answer(number); });
        }
    }

    void draw_both_answers(Frame& frame) const {
        const auto heard = frame.canvas.hearing(ui::Heard::Never);
        const auto draw = [&](int place, std::string_view key, const game::Answer& shown, Colour colour) {
            const Rect box = numbers_row.inset(150, 0).cell(place, 2, 16);
            plaque(frame.canvas, box, colour);
            frame.canvas.text(line(frame, key, {{"answer", game::show_answer(question_.ask, shown, frame.words)}}),
                              box.inset(8, 2), styles::lead.bold().in(colour));
        };
        draw(0, "yours", marked_->given, marked_->correction.right ? palette::ivory : palette::mult);
        draw(1, "expected", marked_->correction.expected, palette::good);
    }

    /// Each move keeps its place from hand to hand, as at the table.
    void compose_moves(Frame& frame) {
        const auto is_legal = [this](Action move) { return std::ranges::count(question_.moves, move) > 0; };
        const std::vector<Action> moves = actions_on_offer(school().table().rules, is_legal(Action::Decline), false);
        const Rect row = Rect::around(answers_row.centre(),
                                      {std::min(answers_row.width, 186 * real(moves.size())), answers_row.height});
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const Action move = moves[i];
            button(frame, {.id = std::string(name_of(move)),
                           .box = row.cell(i, moves.size(), 12),
                           .label = frame.words.of("action", move),
                           .press = [this, move] { answer(move); },
                           .look = move_looks[move].look,
                           .action = move_looks[move].action,
                           .is_default = move == Action::Stay || move == Action::Decline,
                           .why_not = is_legal(move) ? RichText() : line(frame, "not-allowed")});
        }
    }

    game::Drill& drill_;
    game::Question question_;  ///< The one on screen, which is behind the drill's while a correction is held.
    RichText prompt_;
    std::optional<Marked> marked_;  ///< The last answer, for as long as the slate speaks of it.
    RichText refusal_;
    std::vector<bool> results_;
    Decimal bet_;  ///< The first of the exam's round.
    int streak_ = 0;
    float pause_ = 0;
    bool shows_tags_ = true;
    DealtCards cards_;
    FlashedCards flashed_;
    std::optional<NumberLine> numbers_;
    Effects effects_;
};

}  // namespace

ScenePointer drill_scene(Context& context, SharedSchool school, SchoolStep step) {
    return std::make_unique<DrillScene>(context, std::move(school), step);
}

}  // namespace jokerjack::scenes::school
