// The table as Thirty, Duel, Casino and a player's own tables use it.

#include <cmath>

#include "../parts/art.hpp"
#include "../parts/house_rules.hpp"
#include "../parts/layout.hpp"
#include "bet_bar.hpp"
#include "count_panel.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect seat_area{30, 196, 236, 74};
constexpr Rect bankroll_area{30, 280, 236, 84};
constexpr Rect tally_area{30, 374, 236, 118};
constexpr Rect flag_area{30, 500, 236, 92};

/// The settings that the referee and the count panel are made from.
struct Training {
    storage::CoachLevel coach{};
    Judge judge{};
    bool show_count = false;
    std::string count;

    bool operator==(const Training&) const = default;
};

class ClassicScene final : public TableScene {
public:
    explicit ClassicScene(Context& context)
        : TableScene(context),
          spec_(*session().saved_seat()),
          review_(session().review_from_here()),
          bets_(*this, spec_.rules) {
        const ClassicView view = session().classic_view();
        bankroll_ = view.bankroll;
        staked_ = view.staked;
        tally_ = view.tally;
        payment_ = view.payment;
        lost_insurance_ = view.lost_insurance;
        in_hand_.jump_to((bankroll_ - staked_).millionths());
        context.host.choose_music("table");
        follow_training();
    }

    [[nodiscard]] bool thinking() const override {
        return TableScene::thinking() || mistake_.pending() || preparation_.pending() || (count_ && count_->thinking());
    }
    [[nodiscard]] bool agrees_with_domain() const override {
        const ClassicView now = session().classic_view();
        return TableScene::agrees_with_domain() && bankroll_ == now.bankroll && staked_ == now.staked &&
               tally_ == now.tally && payment_.has_value() == now.payment.has_value() &&
               (!payment_ || payment_->net == now.payment->net);
    }

private:
    [[nodiscard]] std::string table_emblem() const {
        if (spec_.name.empty())
            return "emblems/" + (std::ranges::count(storage::preset_ids, spec_.id) > 0 ? "casino" : spec_.id);
        return spec_.id.starts_with("file:") ? "emblems/casino" : "tables/" + spec_.id;
    }
    [[nodiscard]] bool has_bets() const { return spec_.rules.bets; }

    /// True if the settings have changed.
    bool follow_training() {
        const game::Settings& settings = session().settings();
        const Training now{settings.coach, settings.judge, settings.show_count, settings.count};
        // The panel starts from the table as it is, which the felt may not show yet.
        if (training_ == now || busy()) return false;
        const std::optional<Training> before = std::exchange(training_, now);
        const std::vector<CountSystem> systems = storage::count_systems(session().resources());
        const CountSystem& system = systems[game::place_of_count(systems, now.count)];
        const bool has_a_count = spec_.rules.penetration > Decimal{};

        if (!before || before->judge != now.judge || before->count != now.count) {
            appoint({now.judge == Judge::Count && !has_a_count ? Judge::Chart : now.judge, spec_.rules, system});
            mistake_.forget();
            flag_ = {};
        }
        preparation_.forget();
        if (now.coach == storage::CoachLevel::FlagMistakes || (coach_on() && referee().judge() == Judge::Count)) {
            preparation_.ask([referee = referee()](const std::stop_token& stop) { return referee.prepare(stop); });
        }
        count_.reset();
        if (now.show_count && has_a_count) count_.emplace(system, session().classic_view());
        return true;
    }

    float perform(const Event& event) override {
        float beat = TableScene::perform(event);
        if (std::holds_alternative<RoundStarted>(event)) payment_.reset();
        if (const auto* stake = std::get_if<StakeChanged>(&event)) {
            staked_ = stake->staked;
            bankroll_ = stake->bankroll;
            context().play("chips");
            beat += 0.1F;
        }
        if (const auto* paid = std::get_if<RoundPaid>(&event)) {
            payment_ = *paid;
            bankroll_ = paid->bankroll;
            tally_ = paid->tally;
            staked_ = lost_insurance_ = {};
            if (paid->net > Decimal{}) effects().sparks(layout::middle.centre(), 18, palette::money, 460);
            if (paid->net != Decimal{} && has_bets()) context().play("chips");
        }
        in_hand_.set((bankroll_ - staked_).millionths());
        return beat;
    }

    void before_issuing(const Command& command) override {
        TableScene::before_issuing(command);
        commands_.push_back(command);
        const auto* move = std::get_if<Move>(&command);
        if (move == nullptr) {
            mistake_.forget();
            flag_ = {};
        } else if (session().settings().coach == storage::CoachLevel::FlagMistakes) {
            mistake_.ask(
                [view = session().classic_view(), referee = referee(), played = *move](const std::stop_token& stop) {
                    const std::optional<odds::Advice> advice = referee.advise(view, stop);
                    return advice ? odds::mistake_in(*advice, played) : std::nullopt;
                });
        }
        watch_ = {};
        made_a_move_ |= move != nullptr;
    }

    void caught_up() override {
        TableScene::caught_up();
        const ClassicView view = session().classic_view();
        if (!round().in_play()) bets_.offer_again(view.bet, bankroll_);
        if (count_) count_->follow(view);
        if (std::exchange(lost_insurance_, view.lost_insurance) != view.lost_insurance) {
            effects().pop(game::show_signed(-lost_insurance_), layout::side_spot, palette::oxblood, styles::heading);
            context().play("chips");
        }
    }

    bool animate(ui::Tick tick) override {
        bool changed = TableScene::animate(tick);
        changed |= follow_training();
        changed |= count_ && count_->update();
        changed |= watch_.changed(mistake_.pending());
        if (const odds::Mistake* mistake = mistake_.answer()) {
            flag_ = *mistake;
            mistake_.forget();
            context().play("question");
            changed = true;
        }
        return in_hand_.update(tick) || changed;
    }

    [[nodiscard]] std::string backdrop_name() const override {
        return text::key(spec_.id, spec_.name, storage::to_json(spec_.rules).text(), session().nickname());
    }

    void paint_backdrop(Frame& frame) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        paint_felt(canvas, green_felt, layout::middle.centre());
        paint_markings(canvas);
        paint_rules(frame);
        if (has_bets()) {
            canvas.ring(layout::side_spot, 56, palette::brass.faded(0.6F), 2);
            canvas.ring(layout::side_spot, 50, palette::brass.faded(0.3F));
        }
        panel(canvas, layout::sidebar);
        canvas.picture(table_emblem(), {100, 32, 96, 96});
        canvas.text(words.name(spec_), {30, 130, 236, 56}, styles::title.in(palette::light_brass));
        well(canvas, seat_area);
        caption(canvas, words("seat.nickname"), seat_area.row(6, 18));
        canvas.text(session().nickname(), seat_area.inset(8, 0).row(26, 44), styles::subhead);
        well(canvas, bankroll_area);
        caption(canvas, words(has_bets() ? "classic.bankroll" : "classic.points"), bankroll_area.row(6, 18));
        well(canvas, tally_area);
        caption(canvas, words("classic.tally"), tally_area.row(8, 18));
    }

    void paint_rules(Frame& frame) const {
        const std::vector<RichText> rules = frame.words.house_rules(spec_.rules);
        const Rect area{316, 10, 820, 160};
        const Colour print = palette::light_brass.faded(0.9F);
        frame.canvas.text(rules.front(), area.row(0, 44), styles::title.in(print));
        frame.canvas.picture("ornaments/divider", Rect::around({area.centre().x, area.y + 52}, {280, 16}));
        draw_house_rules(frame.canvas, std::span(rules).subspan(1), area.last_row(96), print);
    }

    void compose_surroundings(Frame& frame) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const Decimal rolling = Decimal::from_millionths(narrowed(in_hand_.shown()));
        const Decimal money = in_hand_.shown() == in_hand_.target() ? rolling : Decimal::whole(rolling.whole_part());
        canvas.text(
            has_bets() ? show(money) : game::show_signed(Decimal::whole(tally_.player_wins - tally_.dealer_wins)),
            bankroll_area.inset(10, 0).row(28, 48),
            styles::figure.in(has_bets() ? palette::money : palette::ivory).zoomed(1 + 0.2F * in_hand_.pulse()));
        const Rect rows = tally_area.inset(14, 0);
        figure_row(canvas, rows.row(28, 28), words("classic.player-wins"),
                   RichText(show(Points{tally_.player_wins}), Tone::Good), styles::lead);
        figure_row(canvas, rows.row(56, 28), words("classic.dealer-wins"), show(Points{tally_.dealer_wins}),
                   styles::lead);
        figure_row(canvas, rows.row(84, 28), words("classic.pushes"), show(Points{tally_.pushes}), styles::lead);

        if (has_bets()) {
            const Decimal on_the_spot = busy() || round().in_play()
                                            ? staked_ - lost_insurance_
                                            : std::min(bets_.amount(), Decimal::whole(bankroll_.whole_part()));
            draw_chip_stacks(canvas, layout::side_spot + Vec{0, 6}, on_the_spot);
            if (on_the_spot > Decimal{}) {
                canvas.text(show(on_the_spot), Rect::around(layout::side_spot - Vec{0, 72}, {150, 26}),
                            styles::lead.bold().in(palette::money));
            }
        }
        if (mistake_.failure() != nullptr) {
            report_failure(frame, flag_area, "coach.failed", *mistake_.failure());
        } else if (flag_ && coach_on()) {
            const auto hearing = canvas.hearing(ui::Heard::Always);
            plaque(canvas, flag_area, palette::warning);
            const RichText judge = game::judged_by(referee().judge(), words);
            const RichText flag = game::describe(*flag_, spec_.rules, words);
            canvas.text(judge, flag_area.inset(8, 0).row(4, 20), styles::note.bold().in(palette::warning));
            canvas.text(flag, flag_area.inset(8, 3).last_row(66), styles::body);
            frame.controls.add({.id = "flag", .box = flag_area, .tip = {judge, flag}, .pointer_only = true});
        }
        if (count_) count_->compose(frame);
        button(frame, {.id = "trainer", .box = {48, 600, 200, 38}, .label = words("trainer.title"), .press = [this] {
                           context().scenes.open(trainer_dialog(context()));
                       }});
        button(frame, {.id = "leave",
                       .box = {48, 650, 200, 40},
                       .label = words("classic.leave"),
                       .press = [this] { go_to_main_menu(); },
                       .action = InputAction::LeaveTable});
    }

    void go_to_main_menu() override {
        Context& shared = context();
        const auto to_menu = [&shared] { shared.scenes.switch_to(menu_scene(shared)); };
        if (!made_a_move_ || !coach_on()) return to_menu();
        shared.scenes.open(review_dialog(shared, review_(commands_, referee()), to_menu));
    }

    void compose_middle(Frame& frame) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        if (deciding() && round().phase == RoundPhase::Insurance) {
            const Rect box = Rect::around(layout::middle.centre(), {500, 64});
            plaque(canvas, box, palette::brass);
            canvas.text(words("classic.insurance-question", {{"cost", show(staked_ * one_half)}}), box.inset(14, 4),
                        styles::lead);
        }
        if (lost_insurance_ > Decimal{} && felt().turn) {
            const Rect box = Rect::around(layout::middle.centre(), {500, 64});
            plaque(canvas, box, palette::warning);
            canvas.text(words("classic.insurance-lost", {{"cost", show(lost_insurance_)}}), box.inset(14, 4),
                        styles::lead);
        }
        if (felt().hands.empty() && !busy()) {
            canvas.text(words(has_bets() ? "classic.place-your-bet" : "classic.ready"), layout::player_cards,
                        styles::title.in(palette::light_brass));
        }
        if (!payment_) return;

        const std::vector<Felt::Row>& hands = felt().hands;
        const Decimal net = payment_->net;
        const Outcome overall = net > Decimal{} ? Outcome::Win : net < Decimal{} ? Outcome::Loss : Outcome::Push;
        const Outcome outcome = hands.size() == 1 ? hands[0].result->outcome : overall;
        const Colour colour = outcome == Outcome::Win    ? palette::good
                              : outcome == Outcome::Push ? palette::light_brass
                                                         : palette::warning;
        plaque(canvas, layout::middle, colour);
        const Rect inside = layout::middle.inset(14, 6);
        canvas.text(words.winner(outcome, session().nickname()) + "  " +
                        RichText(net == Decimal{} ? "" : game::show_signed(net), Tone::Money),
                    inside.row(hands.size() == 1 ? 6 : 0, 44), styles::title.in(colour));

        std::vector<RichText> reasons;
        for (const Felt::Row& hand : hands) {
            const RichText number(hands.size() == 1 ? "" : std::to_string(reasons.size() + 1) + ". ", Tone::Faint);
            reasons.push_back(number + words.why(*hand.result));
        }
        if (payment_->insurance_net)
            reasons.push_back(words("classic.insurance-net", {{"net", game::show_signed(*payment_->insurance_net)}}));
        const std::size_t columns = std::min<std::size_t>(2, reasons.size());
        const float row_height = 56 / real((reasons.size() + 1) / 2);
        for (std::size_t i = 0; i < reasons.size(); ++i) {
            const std::size_t row = i / 2;
            canvas.text(reasons[i], inside.row(44 + row_height * real(row), row_height).cell(i % 2, columns, 8),
                        reasons.size() == 1 ? styles::lead : styles::body);
        }
    }

    void compose_between_rounds(Frame& frame) override {
        if (has_bets() && bankroll_ >= Decimal::whole(spec_.rules.min_bet)) return bets_.compose(frame, bankroll_);
        const Rect box =
            Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {300, layout::moves.height});
        Button spec{.id = has_bets() ? "new-bankroll" : "deal", .box = box, .look = Look::Brass, .is_default = true};
        spec.label = frame.words("classic." + spec.id);
        if (has_bets()) spec.detail = frame.words("classic.broke", {{"bankroll", show(starting_bankroll)}});
        button(frame, sending(has_bets() ? Command{NewBankroll{}} : Deal{}, spec));
    }

    game::TableSpec spec_;
    /// With `commands_`, this sitting from its start, for the review.
    game::PublicSession::SittingReview review_;
    std::vector<Command> commands_;
    bool made_a_move_ = false;

    Decimal bankroll_;
    Decimal staked_;
    Decimal lost_insurance_;
    Counter in_hand_;
    Tally tally_;
    std::optional<RoundPaid> payment_;
    BetBar bets_;
    game::Background<odds::Mistake> mistake_;
    AnswerWatch watch_;
    std::optional<odds::Mistake> flag_;

    std::optional<Training> training_;
    game::Background<bool> preparation_;
    std::optional<CountPanel> count_;
};

}  // namespace

ScenePointer classic_table_scene(Context& context) {
    return std::make_unique<ClassicScene>(context);
}

}  // namespace jokerjack::scenes
