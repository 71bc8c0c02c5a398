// The table as a Joker Run uses it.

#include "../parts/art.hpp"
#include "../parts/hints.hpp"
#include "../parts/layout.hpp"
#include "../parts/run_hud.hpp"
#include "entrance.hpp"
#include "guided_panel.hpp"
#include "jokerjack/domain/run/forecast.hpp"
#include "prospects.hpp"
#include "score_show.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Colour boss_felt = Colour::hex(0x74222E);
constexpr Colour royal_felt = Colour::hex(0x6A2488);

class RunTable final : public TableScene {
public:
    explicit RunTable(Context& context)
        : TableScene(context),
          view_(session().run_view()),
          hud_(*this, view_),
          show_(*this, view_, felt(), hud_.jokers) {
        if (round().phase == RoundPhase::Settled && !session().watching())
            show_.recall(session().played_record()->hands);
        if (session().guiding()) guide_.emplace(*this);
        context.host.choose_music(at_finale() ? "finale" : at_boss() ? "boss" : "table");
        if (!entrance_.is_on()) return;
        context.play("boss");
        hold(Entrance::seconds);
        seat().is_empty = true;
    }

    [[nodiscard]] Jokers jokers() const override { return hud_.jokers.jokers(); }
    [[nodiscard]] bool agrees_with_domain() const override {
        const RunView now = session().run_view();
        return TableScene::agrees_with_domain() && hud_.agrees_with(now);
    }

    void issue(const Command& command) override {
        if (guide_ && session().check(command).refused()) guide_->object_to(command);
        TableScene::issue(command);
    }
    [[nodiscard]] Button sending(const Command& command, Button spec) override {
        Button usual = TableScene::sending(command, std::move(spec));
        if (guide_) guide_->adapt(usual, command);
        return usual;
    }

private:
    [[nodiscard]] bool at_boss() const { return view_.table.stage == Stage::Boss; }
    [[nodiscard]] bool at_finale() const { return at_boss() && view_.boss->seat == Seat::Finale; }
    [[nodiscard]] bool in_uproar() const { return show_.celebration().has_reached(Acclaim::Absurd); }
    [[nodiscard]] bool awaits_first_deal() const { return round().phase == RoundPhase::Idle && !view_.is_over(); }

    float perform(const Event& event) override {
        if (const auto* ended = std::get_if<RunEnded>(&event)) context().play(ended->won ? "run-won" : "run-lost");
        if (std::holds_alternative<RoundStarted>(event)) forecast_ = {};
        // First, while a card that is about to go still has its place.
        float beat = embellish(event);
        beat += TableScene::perform(event);
        return show_.perform(event, beat + hud_.perform(event));
    }

    /// The sparks and flights of what tricks and jokers do to the deck.
    float embellish(const Event& event) {
        const auto place_of = [this](const auto& card) { return felt().hands[card.hand].cards[card.position].place; };
        if (const auto* changed = std::get_if<CardChanged>(&event))
            effects().sparks(place_of(*changed).centre(), 18, palette::light_brass, 420);
        if (const auto* removed = std::get_if<CardRemoved>(&event); removed != nullptr && removed->destroyed)
            effects().burn(removed->card, place_of(*removed), {0, -70});
        if (const auto* changed = std::get_if<DeckCardChanged>(&event)) {
            const Felt::Sprite* held = felt().find(changed->before);
            effects().edit_card(*changed, session().words(), held != nullptr ? held->place : Racks::nowhere);
            context().play(changed->after ? "flip" : "shatter");
            return 0.55F;
        }
        if (const auto* added = std::get_if<CardAdded>(&event)) {
            const Rect shown = Rect::around(layout::middle.centre(), card_size);
            effects().fly(added->card, {shown, shown, layout::player_deck});
            effects().ripple(shown.centre(), 130, palette::ivory);
            context().play("deal");
            return 0.4F;
        }
        if (const auto* learned = std::get_if<LessonLearned>(&event)) {
            const game::Wording words = session().words();
            const Vec at = RunSidebar::free_area.row(0, 60).centre();
            effects().pop(words.name(learned->ranking) + " · " + words("run.level", {{"level", learned->level}}), at,
                          palette::jade, styles::lead);
            effects().sparks(at, 22, palette::light_brass, 420);
            context().play("lesson");
            return 0.45F;
        }
        return 0;
    }

    void before_issuing(const Command& command) override {
        const bool acts = std::holds_alternative<Move>(command) || std::holds_alternative<UseTrick>(command);
        if (const auto hint = hint_due(); hint && acts) mark_seen(session(), *hint);
        hud_.before_issuing(command);
        TableScene::before_issuing(command);
    }

    void caught_up() override {
        if (session().run_status().phase == RunPhase::Shop) {
            leave();
            return;
        }
        TableScene::caught_up();
        view_ = session().run_view();
        hud_.catch_up(view_);
        if (guide_) {
            guide_->catch_up();
            hud_.racks.put_down();
        }
        hud_.tricks.point_at(rescuing_tricks());
        if (round().in_play()) refresh_preview();
        if (awaits_first_deal() && !session().watching()) issue(Deal{});
    }

    bool animate(ui::Tick tick) override {
        bool moving = show_.update(tick);
        moving |= entrance_.update(tick);
        seat().is_empty = entrance_.is_on();
        moving |= TableScene::animate(tick);
        moving |= guide_ && guide_->update(tick);
        return hud_.update(tick) || moving;
    }

    [[nodiscard]] std::optional<std::size_t> aimed_trick() const override {
        const std::optional<std::size_t> slot = hud_.tricks.chosen();
        const bool aims = slot && deciding() && !session().watching();
        return aims ? slot : std::nullopt;
    }
    void stop_aiming() override { hud_.racks.put_down(); }

    /// The slots of the tricks that would undo the bust on the felt.
    [[nodiscard]] SmallSet<std::size_t> rescuing_tricks() const {
        SmallSet<std::size_t> slots;
        if (!deciding() || !hand_in_play().total.bust) return slots;
        for (std::size_t slot = 0; slot < view_.tricks.size(); ++slot) {
            const bool needs_no_card =
                view_.tricks[slot]->may_rescue() && session().check_rules(UseTrick{slot}).allowed();
            if (needs_no_card || saving_card(slot)) slots.insert(slot);
        }
        return slots;
    }

    /// The best way in which the hand in play could end; null before there is one.
    [[nodiscard]] const Prospect* best_prospect() const {
        for (const std::optional<Prospect>& prospect : forecast_.values) {
            if (prospect) return &*prospect;
        }
        return nullptr;
    }

    void refresh_preview() {
        forecast_ = forecast(view_);
        const Prospect& best = *best_prospect();
        hud_.jokers.show_steps(best.steps);
        hud_.sidebar.show_steps(best.steps);
        const HandRanked& ranked = best.scored.ranked;
        Felt::Row& row = felt().hands[round().active];
        row.cannot_lose = forecast_[Outcome::Win] && !forecast_[Outcome::Push] && !forecast_[Outcome::Loss];
        for (std::size_t i = 0; i < row.cards.size(); ++i) {
            row.cards[i].dimmed = !ranked.scoring.contains(i);
            const bool forms = ranked.ranking != Ranking::Total && ranked.forming.contains(i) && !row.total.bust;
            row.cards[i].halo = forms ? std::optional(palette::money) : std::nullopt;
        }
    }

    [[nodiscard]] std::optional<Hint> hint_due() const {
        if (!deciding()) return std::nullopt;
        std::vector hints{Hint::Goal, Hint::Ranking, Hint::Outcome};
        if (!view_.tricks.empty()) hints.push_back(Hint::Trick);
        if (view_.jokers.size() >= 2) hints.push_back(Hint::Order);
        if (hand_in_play().total.bust)
            hints.assign(session().check_rules(Move{Action::Discard}).refused() ? 0 : 1, Hint::Rescue);
        return due_hint(session(), hints);
    }

    [[nodiscard]] std::string backdrop_name() const override {
        return text::key(in_uproar() ? "uproar" : "run", hud_.backdrop_name());
    }

    void paint_backdrop(Frame& frame) override {
        if (at_finale()) {
            paint_finale_room(frame.canvas);
            return hud_.paint(frame);
        }
        paint_felt(frame.canvas,
                   in_uproar() ? royal_felt
                   : at_boss() ? boss_felt
                               : green_felt,
                   layout::middle.centre());
        paint_markings(frame.canvas);
        hud_.paint(frame);
    }

    void compose_light(Frame& frame) override { show_.celebration().draw_under(frame); }

    void compose_curtain(Frame& frame) override { entrance_.draw(frame); }

    void compose_surroundings(Frame& frame) override {
        if (round().rules.sleeve) {
            const Rect spot = Rect::around(layout::side_spot, card_size * 0.6F);
            if (!felt().sleeve) frame.canvas.outline(spot, palette::brass.faded(0.6F), 1, 5);
            caption(frame.canvas, frame.words("action.sleeve"), spot.inset(-24, 0).row(-22, 18));
        }
        hud_.compose(frame, {.at_hand = aimed_trick().has_value()});
        compose_preview(frame);
    }

    void compose_preview(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const Rect area = RunSidebar::free_area;
        const Prospect* best = best_prospect();
        const HandRanked* ranked = show_.ranked() ? &*show_.ranked() : best != nullptr ? &best->scored.ranked : nullptr;
        const Rect counters = area.row(53, 54);
        if (ranked == nullptr || (show_.ranked() && ranked->factor == Decimal{}))
            return draw_chips_and_mult(canvas, counters, "–", "–");

        const RichText name = frame.words.name(ranked->ranking);
        const RichText level = frame.words("run.level", {{"level", ranked->level}});
        canvas.text(name, area.row(-4, 32), styles::heading);
        // The level gives up its line to the notes, and is still in the tip.
        const bool noted = !show_.ranked() && has_notes(frame.words, forecast_, hud_.sidebar.still_needed());
        if (!noted) caption(canvas, level, area.row(31, 16));
        explain(frame, "about-ranking", area.row(0, noted ? 70 : 104),
                {name + " · " + level, ranking_needs(frame.words, ranked->ranking, round().rules)});
        if (show_.ranked()) return show_.draw_counters(canvas, counters);

        draw_chips_and_mult(canvas, noted ? area.row(32, 40) : counters, show(best->scored.chips),
                            game::show_mult(best->scored.mult));
        compose_prospects(frame, area.inset(6, 0).row(noted ? 77 : 116, noted ? 40 : 27), forecast_, view_,
                          hud_.sidebar.still_needed());
    }

    void compose_middle(Frame& frame) override {
        if (view_.table.target.is_at_limit())
            return compose_notice(frame, frame.words("end.beyond-limit"), palette::light_brass);
        show_.compose(frame);
        if (!deciding()) return;
        if (const auto trick = aimed_trick()) return compose_aiming(frame, *view_.tricks[*trick]);
        if (const auto hint = hint_due()) return compose_hint(frame, *hint, layout::middle.row(0, 104));
        if (hand_in_play().total.bust) return compose_bust_question(frame);
        if (view_.hands_left > 0 || round().hands.size() > 1) return;
        compose_notice(frame, frame.words("run.last-hand", {{"needed", show(hud_.sidebar.still_needed())}}),
                       palette::warning);
    }

    static void compose_notice(Frame& frame, const RichText& words, Colour edge) {
        const Rect box = Rect::around(layout::middle.centre() - Vec{0, 6}, {500, 64});
        plaque(frame.canvas, box, edge);
        frame.canvas.text(words, box.inset(14, 4), styles::lead);
    }

    /// Returns the room that is left beside the trick's picture.
    static Rect compose_trick_plaque(Frame& frame, const TrickSpec& trick) {
        const Rect box = layout::middle.row(0, 104);
        plaque(frame.canvas, box, palette::money);
        draw_ware(frame, &trick, Rect::around({box.x + 42, box.centre().y}, poster_size * 0.38F));
        return box.inset(12, 6).after(72);
    }

    void compose_aiming(Frame& frame, const TrickSpec& trick) const {
        const Rect room = compose_trick_plaque(frame, trick);
        frame.canvas.text(
            frame.words(trick.names_a_card() ? "run.aim" : "run.confirm-trick", {{"name", frame.words.name(trick)}}),
            room.row(4, 30), styles::subhead.aligned(Align::Start));
        frame.canvas.text(frame.words.describe(trick, *view_.content), room.last_row(48),
                          styles::body.aligned(Align::Start));
    }

    void compose_bust_question(Frame& frame) {
        const bool card_saves = saving_card(std::nullopt).has_value();
        const SmallSet<std::size_t> rescuers = rescuing_tricks();
        if (rescuers.empty() && card_saves && bust_pays())
            return compose_notice(frame, frame.words("run.bust-pays"), palette::good);
        if (rescuers.empty())
            return compose_notice(frame, frame.words(card_saves ? "run.rescue" : "run.no-rescue"), palette::money);

        std::size_t slot = 0;
        while (!rescuers.contains(slot)) ++slot;
        const TrickSpec& trick = *view_.tricks[slot];
        const Rect room = compose_trick_plaque(frame, trick);
        frame.canvas.text(
            frame.words(card_saves ? "run.rescue-either" : "run.rescue-trick", {{"name", frame.words.name(trick)}}),
            room.column(0, room.width - 130), styles::lead.aligned(Align::Start));
        Button use =
            sending(UseTrick{slot, saving_card(slot)}, {.id = "rescue",
                                                        .box = Rect::around(room.last_column(120).centre(), {120, 46}),
                                                        .label = frame.words("rack.use"),
                                                        .look = card_saves ? Look::Midnight : Look::Brass,
                                                        .is_default = !card_saves && !bust_pays(),
                                                        .tip = trick_tip(frame.words, trick, *view_.content)});
        if (trick.names_a_card()) use.press = [this, slot] { hud_.tricks.choose(slot); };
        button(frame, use);
    }

    void compose_guidance(Frame& frame) override {
        if (guide_) guide_->compose(frame);
    }

    void compose_between_rounds(Frame& frame) override {
        const Rect box =
            Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {300, layout::moves.height});
        Button forward{.box = box, .look = Look::Brass, .is_default = true};
        if (guide_ && view_.phase != RunPhase::Table) return guide_->compose_way_on(frame, forward);
        if (view_.phase == RunPhase::Table) {
            forward = sending(Deal{}, forward);
            forward.id = "next-hand";
            forward.detail = frame.words("run.still-needed", {{"needed", show(hud_.sidebar.still_needed())}});
        } else if (view_.phase == RunPhase::CashOut) {
            forward.id = "cash-out";
            forward.press = [this] { context().scenes.open(cash_out_dialog(context(), [this] { issue(Collect{}); })); };
        } else {
            forward.id = view_.phase == RunPhase::Won ? "run-won" : "run-lost";
            forward.press = [this] {
                context().scenes.open(run_end_dialog(context(), [this] { issue(GoEndless{}); }));
            };
        }
        forward.label = frame.words(view_.table.target.is_at_limit() ? "run.house-closes" : "run." + forward.id);
        button(frame, forward);
    }

    RunView view_;
    RunHud hud_;
    ScoreShow show_;
    Entrance entrance_{awaits_first_deal() ? view_.boss_at_table() : nullptr};
    Forecast forecast_;
    std::optional<GuidedPanel> guide_;
};

}  // namespace

ScenePointer run_table_scene(Context& context) {
    return std::make_unique<RunTable>(context);
}

}  // namespace jokerjack::scenes
