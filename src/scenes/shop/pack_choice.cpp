#include "pack_choice.hpp"

#include "../parts/art.hpp"
#include "../parts/favour_art.hpp"
#include "../parts/layout.hpp"
#include "../speech/commentary.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect prize_row = layout::parlour.inset(22, 0).row(92, 346);
constexpr Vec pack_centre{prize_row.centre().x, prize_row.y + 104};
constexpr float seconds_sealed = 0.6F;

}  // namespace

float PackChoice::open(const PackSpec& pack, Rect shelf) {
    const Rect shown = Rect::around(pack_centre, poster_size * 1.2F);
    scene_.effects().fly(&pack, {shelf, shown, Rect::around(pack_centre, poster_size * 1.7F)});
    scene_.context().play("buy");
    sealed_for_ = seconds_sealed;
    dealt_ = 0;
    picked_ = false;
    return seconds_sealed + 0.55F;
}

float PackChoice::spill() {
    scene_.context().play("reroll");
    dealt_ = 0;
    picked_ = false;
    return 0.55F;
}

const FavourSpec* PackChoice::favour() const {
    // A favour's pack opens before anything can be bought, so the shop's own is still on the counter.
    const FavourSpec* won = favour_just_won(view_);
    const bool none_bought = view_.shop.at({0, Shelf::Pack}) || view_.content->packs.empty();
    return won != nullptr && won->pack && none_bought ? won : nullptr;
}

float PackChoice::go_on() {
    picked_ = true;
    return 0;
}

bool PackChoice::update(ui::Tick tick) {
    bool moving = dealt_ < 1;
    if (sealed_for_ > 0 && !ui::approach(sealed_for_, 0, 1, tick)) {
        scene_.effects().sparks(pack_centre, 50, palette::money, 760);
        scene_.context().play("reroll");
    }
    if (sealed_for_ == 0) ui::approach(dealt_, 1, 1.8F, tick);
    for (std::size_t prize = 0; prize < swells_.size(); ++prize) {
        const float target = hovered_ == prize ? 0.07F : 0;
        moving |= swells_[prize].value != target;
        swells_[prize].chase(target, tick, 0.001F);
    }
    return moving;
}

Rect PackChoice::column_of(std::size_t prize) const {
    const std::size_t count = view_.shop.prizes.size();
    return Rect::around(prize_row.centre(), {std::min(prize_row.width, 230 * real(count)), prize_row.height})
        .cell(prize, count, 8);
}

Rect PackChoice::place_of(std::size_t prize) const {
    return Rect::around({column_of(prize).centre().x, pack_centre.y - 8}, {130, 182});
}

void PackChoice::compose_prize(Frame& frame, std::size_t prize, bool is_default) {
    ui::Canvas& canvas = frame.canvas;
    const Ware ware = view_.shop.prizes[prize];
    const Rect place = place_of(prize);
    const std::string number = std::to_string(prize);
    Button take = scene_.sending(Pick{prize}, {.id = "pick-" + number,
                                               .box = Rect::around(column_of(prize).last_row(38).centre(), {130, 38}),
                                               .label = frame.words("shop.pick"),
                                               .look = Look::Jade,
                                               .action = nth_choice(prize),
                                               .is_default = is_default});
    tell_ware(frame, ware, view_, take.box);
    const auto on_the_poster = canvas.hearing(ui::Heard::Never);
    ui::Tip tip = ware_tip(frame, ware, view_);
    coach_.explain(frame, Pick{prize}, tip.body);
    coach_.explain(frame, Pick{prize}, take);
    const ui::ControlState state = frame.controls.add({.id = "prize-" + number,
                                                       .box = place,
                                                       .press = take.press,
                                                       .tip = tip,
                                                       .pointer_only = true,
                                                       .tip_beside = true});
    if (state.hovered) hovered_ = prize;

    // They burst from the pack one after another, and swing level as they land.
    const float out = ui::ease_out(dealt_ * 1.6F - 0.1F * real(prize));
    const Vec way = place.centre() - pack_centre;
    const Rect box = place.moved(way * (out - 1));
    const ui::Pose pose{way.x / 12 * (1 - out), Vec{1, 1} * (out + swells_[prize].value)};
    canvas.glow(box.centre(), Vec{130, 150} * out, palette::light_brass.faded(state.hovered ? 0.5F : 0.28F),
                palette::light_brass.faded(0));
    draw_shadow(canvas, box.moved({2, 6}), pose);
    draw_ware(frame, ware, box, pose);
    if (out == 1) tag_joker(frame, ware, box, *view_.content);
    if (take.advised) mark_advised(canvas, box);
    coach_.tag(frame, Pick{prize}, box);

    canvas.opacity = out * out * out;
    const ui::Tip label = ware_label(frame, ware, view_);
    canvas.text(label.title, column_of(prize).row(192, 32), styles::lead.bold().in(palette::light_brass));
    canvas.text(label.body, column_of(prize).row(222, 70), styles::body.at_top());
    const auto hearing = canvas.hearing(ui::Heard::Always);
    button(frame, take);
    canvas.opacity = 1;
}

void PackChoice::compose_title(Frame& frame) const {
    const Rect box = layout::parlour;
    const int picks = view_.shop.picks;
    RichText title = frame.words(picked_     ? "shop.choose-more"
                                 : picks > 1 ? "shop.choose-many"
                                             : "shop.choose",
                                 {{"count", picks}});
    if (const FavourSpec* given = favour()) {
        title = frame.words.name(*given).in(Tone::Money) + " · " + title;
        draw_favour(frame, *given, box.column(30, 70).row(12, 70));
    }
    frame.canvas.text(title, box.inset(110, 0).row(16, 46), styles::title.in(palette::light_brass));
    frame.canvas.picture("ornaments/divider", Rect::around({box.centre().x, box.y + 70}, {280, 16}));
}

void PackChoice::compose(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    const Rect box = layout::parlour;
    panel(canvas, box);
    canvas.glow(pack_centre, {470, 190}, palette::oxblood.faded(0.75F), palette::oxblood.faded(0));
    if (!coach_.is_on()) compose_title(frame);

    // Enter must not throw away a pack that has been paid for, unless nothing in it can be taken.
    Verdict verdict;
    std::optional<std::size_t> first_with_room;
    for (std::size_t prize = 0; prize < view_.shop.prizes.size() && !scene_.busy() && !first_with_room; ++prize) {
        verdict = scene_.context().session.check_rules(Pick{prize});
        if (verdict.allowed()) first_with_room = prize;
    }
    hovered_.reset();
    for (std::size_t prize = 0; prize < view_.shop.prizes.size(); ++prize)
        compose_prize(frame, prize, first_with_room == prize);

    const Rect foot = box.inset(44, 0).row(458, 42);
    if (verdict.refused()) {
        canvas.text(frame.words.describe(verdict.refusal()), foot.column(0, 680),
                    styles::lead.in(palette::warning).aligned(Align::Start));
    } else {
        constexpr auto notes = ids("ware.joker", "ware.trick", "ware.lesson", "ware.card");
        canvas.text(frame.words(notes[view_.shop.prizes[hovered_.value_or(0)].index()]), foot.column(0, 680),
                    styles::lead.in(palette::faint).aligned(Align::Start));
    }
    button(frame, scene_.sending(SkipPack{}, {.id = "skip-pack",
                                              .box = foot.last_column(170),
                                              .label = frame.words("shop.skip"),
                                              .action = InputAction::SkipPack,
                                              .is_default = !first_with_room,
                                              .tip = {{},
                                                      frame.words(favour() != nullptr ? "shop.skip-favour-tip"
                                                                  : picked_           ? "shop.skip-rest-tip"
                                                                                      : "shop.skip-tip")}}));
}

}  // namespace jokerjack::scenes
