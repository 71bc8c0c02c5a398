#include "entrance.hpp"

#include <array>

#include "dealer_seat.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect entrance_portrait{250, 168, 300, 360};
constexpr Rect entrance_billing{590, 236, 560, 260};
constexpr float entrance_band_height = 300;
constexpr float seconds_to_take_the_seat = 0.4F;

}  // namespace

bool Entrance::update(ui::Tick tick) {
    if (!is_on()) return false;
    const bool begins = age_ == 0;
    age_ += tick.seconds;
    still_ = tick.still;
    if (age_ >= seconds) boss_ = nullptr;
    return begins || !still_ || !is_on();
}

float Entrance::part(float from, float lasting) const {
    return still_ ? 1 : ui::ease_out((age_ - from) / lasting);
}

void Entrance::draw_band(ui::Canvas& canvas) const {
    const Rect window = canvas.viewport().whole_window();
    const Colour cloth = boss_->seat == Seat::Finale ? Colour::hex(0x3C1C58) : palette::oxblood;
    const Rect band = Rect::around({window.centre().x, entrance_billing.centre().y},
                                   {window.width, std::max(24.F, entrance_band_height * part(0, 0.35F))});
    canvas.fill(window, palette::black.faded(0.78F));
    canvas.fill(band, {cloth.towards(palette::black, 0.35F), cloth.towards(palette::black, 0.8F)});
    for (const float in : {0.F, 9.F}) {
        canvas.fill(band.inset(0, in).row(0, in == 0 ? 3 : 1), palette::brass);
        canvas.fill(band.inset(0, in).last_row(in == 0 ? 3 : 1), palette::brass);
    }
    // Two spotlights swing in from the wings, and meet.
    const float x = entrance_portrait.centre().x;
    for (const float side : {-1.F, 1.F}) {
        const Vec foot{x + side * 620 * (1 - part(0.1F, 0.8F)), band.bottom() + 20};
        const Vec lamp{x + side * 230, window.y};
        canvas.polygon(std::array{lamp - Vec{14, 0}, lamp + Vec{14, 0}, foot + Vec{200, 0}, foot - Vec{200, 0}},
                       palette::light_brass.faded(0.11F));
    }
}

void Entrance::draw_billing(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const float opacity = canvas.opacity;
    const auto bring_in = [&](float from) {
        canvas.opacity = opacity * part(from, 0.4F);
        canvas.shift = {70 * (1 - part(from, 0.4F)), 0};
    };
    bring_in(0.3F);
    caption(canvas, frame.words.of("entrance", boss_->seat), entrance_billing.row(14, 22));
    const RichText name = frame.words.name(*boss_);
    const ui::TextStyle grand = styles::figure.display();
    const bool fits = canvas.measure(name, 1e4F, grand).x <= entrance_billing.width;
    canvas.text(name, entrance_billing.row(36, 76), (fits ? grand : styles::title).in(palette::light_brass));
    canvas.picture("ornaments/divider",
                   Rect::around({entrance_billing.centre().x, entrance_billing.y + 122}, {280, 16}));
    bring_in(0.65F);
    canvas.text(frame.words.describe(*boss_), entrance_billing.row(136, 112), styles::subhead);
    canvas.opacity = opacity;
    canvas.shift = {};
}

void Entrance::draw(Frame& frame) const {
    if (!is_on()) return;
    ui::Canvas& canvas = frame.canvas;
    const float seated = still_ ? 0 : part(seconds - seconds_to_take_the_seat, seconds_to_take_the_seat);
    canvas.opacity = 1 - seated;
    draw_band(canvas);
    draw_billing(frame);

    // In shadow at first, until the lights find them.
    const Rect seat = DealerSeat::portrait;
    const Vec risen = entrance_portrait.centre() + Vec{0, 90 * (1 - part(0, 0.6F))};
    const float zoom = 1 + (seat.width / entrance_portrait.width - 1) * seated;
    canvas.opacity = part(0, 0.2F);
    draw_portrait(frame, *boss_, Rect::around(risen + (seat.centre() - risen) * seated, entrance_portrait.size()),
                  still_ || (age_ > 1.5F && seated == 0) ? Expression::Pleased : Expression::Calm,
                  {.stretch = {zoom, zoom}, .tint = Colour::hex(0x2A2030).towards(palette::white, part(0.5F, 0.4F))});
    canvas.opacity = 1;
}

void paint_finale_room(ui::Canvas& canvas) {
    // It grows to cover a window of any shape.
    const Rect window = canvas.viewport().whole_window();
    const float zoom = std::max(window.width / ui::stage.width, window.height / ui::stage.height);
    canvas.scenery("rooms/finale", Rect::around(window.centre(), ui::stage.size()), {.stretch = {zoom, zoom}});
}

}  // namespace jokerjack::scenes
