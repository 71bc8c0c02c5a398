#include <array>

#include "../art.hpp"
#include "hints.hpp"
#include "joker_rack.hpp"
#include "layout.hpp"
#include "run_sidebar.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect parlour{300, 188, 968, 520};
constexpr std::size_t lesson_alcove = 3;

/// These follow the picture of the parlour.
constexpr Rect alcove(std::size_t index) {
    return Rect::around({parlour.x + 106 + 176 * real(index), parlour.y + 199}, {130, 182});
}
constexpr Rect ticket(std::size_t index) {
    return {alcove(index).centre().x - 84, parlour.y + 302, 168, 116};
}
constexpr Rect shop_counter = parlour.row(440, 68).inset(18, 0);

class ShopScene final : public PlayScene {
public:
    explicit ShopScene(Context& context)
        : PlayScene(context), view_(session().run().view()), rack_(*this, view_), sidebar_(*this, view_) {
        context.host.choose_music("shop");
    }

    [[nodiscard]] std::string_view name() const override { return "shop"; }
    [[nodiscard]] Jokers jokers() const override { return rack_.jokers(); }
    [[nodiscard]] bool agrees_with_domain() const override {
        const RunView now = session().run().view();
        return now.phase == RunPhase::Shop && view_.shop == now.shop && view_.lessons == now.lessons &&
               sidebar_.agrees_with(now) && rack_.jokers() == now.jokers;
    }

    void compose(Frame& frame) override {
        const std::string language(name_of(session().language()));
        frame.canvas.backdrop(text::key("shop", sidebar_.backdrop_name(), language), [&] { paint_backdrop(frame); });
        button(frame, sending(NextTable{}, {.id = "next-table",
                                            .box = shop_counter.last_column(230).inset(0, 5),
                                            .label = frame.words("shop.next"),
                                            .look = Look::Brass,
                                            .is_default = true,
                                            .detail = frame.words.of("stage", view_.table.stage)}));
        for (std::size_t offer = 0; offer < view_.shop.offers.size(); ++offer) compose_offer(frame, offer);
        compose_lesson(frame);
        button(frame, sending(Reroll{}, {.id = "reroll",
                                         .box = shop_counter.column(0, 168).inset(0, 5),
                                         .label = frame.words("shop.reroll"),
                                         .look = Look::Jade,
                                         .key = letter_key('R'),
                                         .pad = Pad::X,
                                         .detail = RichText(show(view_.shop.reroll_price), Tone::Money)}));
        if (const auto hint = hint_due()) compose_hint(frame, *hint, shop_counter.column(180, 510).inset(0, -7));
        rack_.compose(frame);
        sidebar_.compose(frame);
        compose_levels(frame);
        compose_toolbar(frame);
        effects().draw(frame.canvas);
    }

private:
    [[nodiscard]] std::optional<Hint> hint_due() const { return due_hint(session(), std::array{Hint::Shop}); }

    float perform(const Event& event) override {
        sidebar_.perform(event);
        if (const auto* bought = std::get_if<JokerBought>(&event)) {
            view_.shop.offers[bought->offer.value_or(0)] = nullptr;
            rack_.expect_purchase_from(alcove(bought->offer.value_or(0)));
        }
        if (const auto* learned = std::get_if<LessonLearned>(&event)) {
            view_.shop.lesson.reset();
            view_.lessons[learned->ranking] = learned->level - 1;
            effects().pop(session().words()("run.level", {{"level", learned->level}}), alcove(lesson_alcove).centre(),
                          palette::jade, 26);
            effects().sparks(alcove(lesson_alcove).centre(), 22, palette::light_brass, 420);
            context().play("lesson");
        }
        if (const auto* stocked = std::get_if<ShopStocked>(&event)) {
            view_.shop = stocked->shop;
            unveiled_ = 0;
            context().play("reroll");
            return 0.3F;
        }
        return rack_.perform(event);
    }

    void before_issuing(const Command& command) override {
        if (!std::holds_alternative<Reorder>(command)) rack_.put_down();
        if (std::holds_alternative<NextTable>(command) && hint_due()) mark_seen(session(), Hint::Shop);
    }

    void caught_up() override {
        if (session().run().status().phase != RunPhase::Shop) leave();
    }

    bool animate(ui::Tick tick) override {
        bool moving = unveiled_ < 1;
        ui::approach(unveiled_, 1, 2.2F, tick);
        for (std::size_t i = 0; i < swells_.size(); ++i) {
            const float target = hovered_ == i ? 0.07F : 0;
            moving |= swells_[i].value != target;
            swells_[i].chase(target, tick, 0.001F);
        }
        moving |= sidebar_.update(tick);
        return rack_.update(tick) || moving;
    }

    void paint_backdrop(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const Rect window = canvas.viewport().whole_window();
        canvas.tile("shop/wallpaper", window, {80, 80});
        canvas.glow({780, 200}, {760, 420}, palette::light_brass.faded(0.12F), palette::light_brass.faded(0));
        canvas.picture("shop/parlour", parlour);
        canvas.text(frame.words("shop.sign"), Rect::around({parlour.x + 370, parlour.y + 35}, {280, 38}),
                    {.size = 26, .face = Face::Display, .colour = palette::light_brass, .capitals = true});
        rack_.paint_slots(canvas);
        sidebar_.paint(frame);
    }

    /// The wares turn to face the room one after another.
    ui::Pose ware_pose(Frame& frame, std::size_t index, ui::Tip tip) {
        const bool hovered = frame.controls
                                 .add({.id = "ware-" + std::to_string(index),
                                       .box = alcove(index),
                                       .tip = std::move(tip),
                                       .pointer_only = true,
                                       .tip_beside = true})
                                 .hovered;
        if (hovered) hovered_ = index;
        if (!hovered && hovered_ == index) hovered_.reset();
        const float zoom = 1 + swells_[index].value;
        const ui::Pose pose{.stretch = {zoom * ui::ease_out(unveiled_ * 2 - 0.3F * real(index)), zoom}};
        draw_shadow(frame.canvas, alcove(index).moved({2, 5}), pose);
        return pose;
    }

    static void sold_out(Frame& frame, std::size_t index) {
        frame.canvas.text(frame.words("shop.sold"), alcove(index),
                          {.size = 26, .face = Face::Display, .colour = palette::light_brass.faded(0.7F)});
    }

    void compose_ticket(Frame& frame, std::size_t index, const ui::Tip& words, const Command& command, Button buy) {
        const Rect area = ticket(index);
        frame.canvas.text(words.title, area.row(0, 22),
                          {.size = 17, .face = Face::Bold, .colour = palette::light_brass});
        frame.canvas.text(words.body, area.row(23, 56), {.size = 14, .vertical = Align::Start});
        buy.box = area.last_row(34).inset(16, 0);
        buy.look = Look::Midnight;
        button(frame, sending(command, buy));
    }

    void compose_offer(Frame& frame, std::size_t offer) {
        const JokerSpec* joker = view_.shop.offers[offer];
        if (joker == nullptr) return sold_out(frame, offer);
        draw_poster(frame, joker->id, joker->rarity, alcove(offer),
                    ware_pose(frame, offer, joker_tip(frame.words, {joker})));
        compose_ticket(frame, offer, {frame.words.name(*joker), frame.words.describe(Joker{joker})}, Buy{offer},
                       {.id = "buy-" + std::to_string(offer),
                        .label = frame.words("shop.buy", {{"price", show(joker->price)}}),
                        .key = letter_key(static_cast<char>('1' + offer))});
    }

    void compose_lesson(Frame& frame) {
        if (!view_.shop.lesson) return sold_out(frame, lesson_alcove);
        const game::Wording& words = frame.words;
        const Ranking ranking = *view_.shop.lesson;
        const RichText description = words.describe_lesson(ranking, *view_.content);
        const ui::Pose pose =
            ware_pose(frame, lesson_alcove,
                      {words.lesson_name(ranking),
                       description + "\n" + words(text::key("ranking", name_of(ranking), "needs")).in(Tone::Faint)});
        const Rect cover = alcove(lesson_alcove);
        frame.canvas.picture("props/lesson", cover, pose);
        if (pose.stretch.x > 0.9F)
            frame.canvas.text(words.name(ranking), cover.inset(15, 0).row(110, 58),
                              {.size = 20, .face = Face::Display});
        compose_ticket(frame, lesson_alcove, {words("shop.lesson"), description}, Learn{},
                       {.id = "learn",
                        .label = words("shop.learn", {{"price", show(view_.content->economy.lesson_price)}}),
                        .key = letter_key('L')});
    }

    void compose_levels(Frame& frame) const {
        for (const Ranking ranking : all<Ranking>()) {
            const Rect row = RunSidebar::free_area.inset(4, 0).row(19.6F * real(index_of(ranking)), 19.6F);
            const int lessons = view_.lessons[ranking];
            const BaseScore base = view_.content->rankings[ranking].at_level(lessons + 1);
            if (view_.shop.lesson == ranking) frame.canvas.fill(row.inset(-4, 0), palette::brass.faded(0.18F));
            figure_row(
                frame.canvas, row,
                frame.words.name(ranking).in(lessons > 0 ? Tone::Plain : Tone::Faint) +
                    RichText(lessons > 0 ? " " + std::to_string(lessons + 1) : "", Tone::Good),
                RichText(show(base.chips), Tone::Chips) + " × " + RichText(game::show_mult(base.mult), Tone::Mult), 14);
        }
    }

    RunView view_;
    JokerRack rack_;
    RunSidebar sidebar_;
    float unveiled_ = 0;
    std::array<ui::Spring, 4> swells_;
    std::optional<std::size_t> hovered_;
};

}  // namespace

ScenePointer shop_scene(Context& context) {
    return std::make_unique<ShopScene>(context);
}

}  // namespace jokerjack::scenes
