#include "favour_show.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "../parts/favour_art.hpp"
#include "../parts/layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect rosette_presented = Rect::around(layout::parlour.row(0, 400).centre(), {210, 210});
constexpr Rect rosette_hung = layout::parlour.column(14, 76).row(2, 76);
constexpr float seconds_presented = 1.9F;
constexpr float seconds_in_flight = 0.3F;

void draw_sunburst(ui::Canvas& canvas, Vec centre, float reach, float turned) {
    constexpr int rays = 16;
    constexpr float apart = 2 * std::numbers::pi_v<float> / rays;
    const auto tip = [&](float angle) { return centre + Vec{std::cos(angle), std::sin(angle)} * reach; };
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = turned + apart * real(ray);
        canvas.polygon(std::array{centre, tip(angle), tip(angle + apart / 2)}, palette::money.faded(0.22F));
    }
}

}  // namespace

float FavourShow::present(const FavourGranted& granted) {
    granted_ = granted;
    left_ = seconds_presented;
    scene_.effects().sparks(rosette_presented.centre(), 60, palette::money, 820);
    scene_.context().play("cleared");
    return seconds_presented;
}

bool FavourShow::update(ui::Tick tick) {
    const bool showing = left_ > 0;
    still_ = tick.still;
    left_ = scene_.busy() ? std::max(0.F, left_ - tick.seconds) : 0;
    return showing;
}

void FavourShow::compose_rosette(Frame& frame) const {
    if (granted_.favour == nullptr || left_ > 0) return;
    draw_favour(frame, *granted_.favour, rosette_hung);
    ui::Tip tip = favour_label(frame.words, *granted_.favour, view_);
    if (granted_.cash_instead) tip.body = frame.words("doors.paid-instead", {{"cash", show(*granted_.cash_instead)}});
    tip.body += "\n" + frame.words("doors.won-tip").in(Tone::Faint);
    explain(frame, "about-favour", rosette_hung, tip);
}

void FavourShow::draw_presentation(Frame& frame) const {
    if (left_ == 0) return;
    ui::Canvas& canvas = frame.canvas;
    const float arrived = still_ ? 1 : ui::ease_out((seconds_presented - left_) / seconds_in_flight);
    const float gone = still_ ? 0 : ui::ease_out(1 - left_ / seconds_in_flight);
    const Vec centre = rosette_presented.centre();

    canvas.opacity = arrived * (1 - gone);
    panel(canvas, layout::parlour);
    canvas.glow(centre, {470, 195}, palette::oxblood, palette::oxblood.faded(0));
    draw_sunburst(canvas, centre, 180 * arrived, still_ ? 0 : -0.25F * left_);
    const ui::Tip label = favour_label(frame.words, *granted_.favour, view_);
    const Rect words = layout::parlour.inset(90, 0).row(372, 130);
    caption(canvas, frame.words("doors.won"), words.row(0, 22));
    canvas.text(label.title, words.row(22, 48), styles::title.in(palette::light_brass));
    canvas.text(granted_.cash_instead ? frame.words("doors.paid-instead", {{"cash", show(*granted_.cash_instead)}})
                                      : label.body,
                words.last_row(58), styles::subhead.at_top());
    canvas.opacity = 1;

    const float size = arrived + (rosette_hung.width / rosette_presented.width - 1) * gone;
    draw_favour(frame, *granted_.favour, rosette_presented.moved((rosette_hung.centre() - centre) * gone),
                {.degrees = -40 * (1 - arrived), .stretch = {size, size}});
}

}  // namespace jokerjack::scenes
