// The table as a Joker Run uses it.

#include "../art.hpp"
#include "hints.hpp"
#include "layout.hpp"
#include "run_sidebar.hpp"
#include "score_show.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Colour boss_felt = Colour::hex(0x74222E);

class RunTable final : public TableScene {
public:
    explicit RunTable(Context& context)
        : TableScene(context),
          view_(session().run().view()),
          rack_(*this, view_),
          sidebar_(*this, view_),
          show_(*this, felt(), rack_) {
        if (round().phase == RoundPhase::Settled && session().playback() == nullptr)
            show_.recall(session().save().run->record.hands);
        context.host.choose_music(at_boss() ? "boss" : "table");
        if (at_boss() && round().phase == RoundPhase::Idle) context.play("boss");
    }

    [[nodiscard]] Jokers jokers() const override { return rack_.jokers(); }
    [[nodiscard]] bool agrees_with_domain() const override {
        const RunView now = session().run().view();
        return TableScene::agrees_with_domain() && sidebar_.agrees_with(now) && rack_.jokers() == now.jokers;
    }

private:
    /// The hand in play as it would score now.
    struct Preview {
        HandScore won;
        EnumMap<Outcome, std::optional<Points>> scores;
    };

    [[nodiscard]] bool at_boss() const { return view_.table.stage == Stage::Boss; }

    float perform(const Event& event) override {
        sidebar_.perform(event);
        if (const auto* ended = std::get_if<RunEnded>(&event)) context().play(ended->won ? "run-won" : "run-lost");
        if (std::holds_alternative<RoundStarted>(event)) preview_.reset();
        return TableScene::perform(event) + rack_.perform(event) + show_.perform(event);
    }

    void before_issuing(const Command& command) override {
        if (const auto hint = hint_due(); hint && std::holds_alternative<Move>(command)) mark_seen(session(), *hint);
        if (!std::holds_alternative<Reorder>(command)) rack_.put_down();
        TableScene::before_issuing(command);
    }

    void caught_up() override {
        if (session().run().status().phase == RunPhase::Shop) {
            leave();
            return;
        }
        TableScene::caught_up();
        view_ = session().run().view();
        if (round().in_play()) refresh_preview();
        if (round().phase == RoundPhase::Idle && session().playback() == nullptr) issue(Deal{});
    }

    bool animate(ui::Tick tick) override {
        bool moving = TableScene::animate(tick);
        moving |= rack_.update(tick);
        moving |= sidebar_.update(tick);
        return show_.update(tick) || moving;
    }

    void refresh_preview() {
        const Hand& hand = round().hands[round().active];
        const bool certain_win = hand.total.value == twenty_one && round().rules.on_21 >= TwentyOneRule::Wins;
        Events steps;
        preview_ = {preview(view_, hand, hand.total.bust ? Outcome::Bust : Outcome::Win, steps), {}};
        for (const Outcome outcome : all<Outcome>()) {
            const bool possible = hand.total.bust ? outcome == Outcome::Bust
                                  : outcome == Outcome::Push
                                      ? !certain_win && round().rules.ties == TieRule::Push
                                      : outcome == Outcome::Win || (outcome == Outcome::Loss && !certain_win);
            if (possible) preview_->scores[outcome] = preview(view_, hand, outcome).score;
        }
        rack_.show_steps(steps);
        const HandRanked& ranked = preview_->won.ranked;
        std::vector<Felt::Sprite>& cards = felt().hands[round().active].cards;
        for (std::size_t i = 0; i < cards.size(); ++i) {
            cards[i].dimmed = !ranked.scoring.contains(i);
            const bool forms = ranked.ranking != Ranking::Total && ranked.forming.contains(i) && !hand.total.bust;
            cards[i].halo = forms ? std::optional(palette::money) : std::nullopt;
        }
    }

    [[nodiscard]] std::optional<Hint> hint_due() const {
        if (!deciding()) return std::nullopt;
        if (round().hands[round().active].total.bust) return due_hint(session(), std::array{Hint::Rescue});
        const std::array hints{Hint::Goal, Hint::Ranking, Hint::Outcome, Hint::Order};
        return due_hint(session(), std::span(hints).first(view_.jokers.size() >= 2 ? 4 : 3));
    }

    [[nodiscard]] std::string backdrop_name() const override { return text::key("run", sidebar_.backdrop_name()); }

    void paint_backdrop(Frame& frame) override {
        paint_felt(frame.canvas, at_boss() ? boss_felt : green_felt, layout::middle.centre());
        paint_markings(frame.canvas);
        rack_.paint_slots(frame.canvas);
        sidebar_.paint(frame);
    }

    void compose_surroundings(Frame& frame) override {
        if (round().rules.sleeve) {
            const Rect spot = Rect::around(layout::side_spot, card_size * 0.6F);
            if (!felt().sleeve) frame.canvas.outline(spot, palette::brass.faded(0.6F), 1, 5);
            caption(frame.canvas, frame.words("action.sleeve"), spot.inset(-24, 0).row(-22, 18));
        }
        rack_.compose(frame);
        sidebar_.compose(frame);
        compose_preview(frame);
    }

    void compose_preview(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const Rect area = RunSidebar::free_area;
        const HandRanked* ranked = show_.ranked() ? &*show_.ranked() : preview_ ? &preview_->won.ranked : nullptr;
        const Rect counters = area.row(53, 54);
        if (ranked == nullptr || (show_.ranked() && ranked->factor == Decimal{}))
            return draw_chips_and_mult(canvas, counters, "–", "–");

        canvas.text(frame.words.name(ranked->ranking), area.row(-4, 32), {.size = 27, .face = Face::Display});
        caption(canvas, frame.words("run.level", {{"level", ranked->level}}), area.row(31, 16));
        explain(
            frame, "about-ranking", area.row(0, 104),
            {frame.words.name(ranked->ranking), frame.words(text::key("ranking", name_of(ranked->ranking), "needs"))});
        if (show_.ranked()) return show_.draw_counters(canvas, counters);

        draw_chips_and_mult(canvas, counters, show(preview_->won.chips), game::show_mult(preview_->won.mult));
        Rect row = area.inset(6, 0).row(116, 27);
        for (const Outcome outcome : all<Outcome>()) {
            const std::optional<Points>& score = preview_->scores[outcome];
            if (!score) continue;
            const RichText name = frame.words.of("if", outcome) + " " +
                                  RichText(game::show_factor(outcome_factor(outcome, round().rules)), Tone::Faint);
            figure_row(canvas, row, name,
                       RichText(show(*score), *score >= sidebar_.still_needed() ? Tone::Good : Tone::Plain), 18);
            row.y += row.height;
        }
    }

    void compose_middle(Frame& frame) override {
        show_.compose(frame);
        if (const auto hint = hint_due()) return compose_hint(frame, *hint, layout::middle.row(0, 104));
        if (!deciding()) return;
        const bool bust = round().hands[round().active].total.bust;
        if (!bust && (view_.hands_left > 0 || round().hands.size() > 1)) return;
        const Rect box = Rect::around(layout::middle.centre() - Vec{0, 6}, {500, 64});
        plaque(frame.canvas, box, bust ? palette::money : palette::warning);
        frame.canvas.text(
            frame.words(bust ? "run.rescue" : "run.last-hand", {{"needed", show(sidebar_.still_needed())}}),
            box.inset(14, 4), {.size = 20});
    }

    void compose_between_rounds(Frame& frame) override {
        const Rect box =
            Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {300, layout::moves.height});
        Button forward{.box = box, .look = Look::Brass, .is_default = true};
        if (view_.phase == RunPhase::Table) {
            forward = sending(Deal{}, forward);
            forward.id = "next-hand";
            forward.detail = frame.words("run.still-needed", {{"needed", show(sidebar_.still_needed())}});
        } else if (view_.phase == RunPhase::CashOut) {
            forward.id = "cash-out";
            forward.press = [this] { context().scenes.open(cash_out_dialog(context(), [this] { issue(Collect{}); })); };
        } else {
            forward.id = view_.phase == RunPhase::Won ? "run-won" : "run-lost";
            forward.press = [this] {
                context().scenes.open(run_end_dialog(context(), [this] { issue(GoEndless{}); }));
            };
        }
        forward.label = frame.words("run." + forward.id);
        button(frame, forward);
    }

    RunView view_;
    JokerRack rack_;
    RunSidebar sidebar_;
    ScoreShow show_;
    std::optional<Preview> preview_;
};

}  // namespace

ScenePointer run_table_scene(Context& context) {
    return std::make_unique<RunTable>(context);
}

}  // namespace jokerjack::scenes
