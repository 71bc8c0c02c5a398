#include "effects.hpp"

#include <cmath>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float popup_life = 0.8F;
constexpr float gravity = 900;
constexpr float flight_arrives = 0.3F;
constexpr float flight_leaves = 0.55F;
constexpr float flight_life = 0.9F;
constexpr float flash_life = 0.5F;
/// However long a chain, a frame has no more than these to draw.
constexpr std::size_t most_sparks = 110;
constexpr std::size_t most_flashes = 8;

}  // namespace

float Effects::between(float least, float most) {
    return least + (most - least) * real(random_.below(1000)) / 1000;
}

void Effects::pop(RichText words, Vec at, Colour plate, const ui::TextStyle& style) {
    std::erase_if(popups_, [at](const Popup& old) {
        return std::abs(old.at.x - at.x) < 13 * real(text::decode(old.words.plain()).size()) + 30 && old.at.y == at.y;
    });
    popups_.push_back({std::move(words), at, plate, style});
}

void Effects::sparks(Vec from, int count, Colour colour, float speed) {
    for (int i = 0; i < count; ++i) {
        const float angle = between(0, 6.2832F);
        const Vec velocity = Vec{std::cos(angle), std::sin(angle) - 0.5F} * (speed * between(0.35F, 1));
        sparks_.push_back({from, velocity, colour.towards(palette::white, between(0, 0.6F)), between(0.5F, 1.1F)});
    }
    if (sparks_.size() > most_sparks) sparks_.erase(sparks_.begin(), sparks_.end() - most_sparks);
}

void Effects::add(const Flash& flash) {
    if (flashes_.size() == most_flashes) flashes_.erase(flashes_.begin());
    flashes_.push_back(flash);
}

void Effects::ripple(Vec from, float radius, Colour colour) {
    add({Flash::Kind::Ripple, from, {radius, 0}, colour});
}

void Effects::beam(Vec from, Vec to, Colour colour) {
    add({Flash::Kind::Beam, from, to - from, colour});
}

void Effects::roll_die(Vec at) {
    add({Flash::Kind::Die, at});
}

void Effects::burn(const Ware& ware, Rect from, Vec drift) {
    const Rect shown = from.moved(drift);
    fly(ware, {from, shown, Rect::around(shown.centre() + drift * 0.7F, shown.size() * 0.4F)}, Colour::hex(0x7A2408));
    constexpr int splinters = 18;
    sparks(shown.centre(), 22, palette::warning, 380);
    sparks(from.centre(), splinters, palette::ivory, 520);
    for (Spark& spark : std::span(sparks_).last(splinters)) spark.is_splinter = true;
    shake(6);
}

void Effects::edit_card(const DeckCardChanged& changed, const game::Wording& words, Rect at) {
    const Vec drift{0, -70};
    if (changed.after) {
        fly(*changed.after, {at, at.moved(drift), at});
        sparks(at.moved(drift).centre(), 18, palette::light_brass, 420);
    } else {
        burn(changed.before, at, drift);
    }
    pop(words.describe(changed), {at.centre().x, at.bottom()}, palette::lacquer_sheen, styles::body);
}

void Effects::fly(const Ware& ware, const Route& route, Colour tint) {
    flights_.push_back({ware, route, tint, route.from == route.shown ? flight_arrives : 0});
}

bool Effects::update(ui::Tick tick) {
    const bool was_active =
        !popups_.empty() || !sparks_.empty() || !flights_.empty() || !flashes_.empty() || shake_ > 0;
    still_ = tick.still;
    for (Popup& popup : popups_) popup.age += std::min(tick.seconds, 3 * tick.real_seconds);
    for (Spark& spark : sparks_) {
        spark.life -= tick.seconds;
        spark.velocity.y += gravity * tick.seconds;
        spark.at = spark.at + spark.velocity * tick.seconds;
    }
    for (Flash& flash : flashes_) flash.age += tick.seconds;
    std::erase_if(flashes_, [&](const Flash& flash) { return flash.age >= flash_life || tick.still; });
    for (Flight& flight : flights_) flight.age += tick.seconds;
    std::erase_if(flights_, [](const Flight& flight) { return flight.age >= flight_life; });
    std::erase_if(popups_, [](const Popup& popup) { return popup.age > popup_life; });
    std::erase_if(sparks_, [&](const Spark& spark) { return spark.life <= 0 || tick.still; });
    ui::approach(shake_, 0, 28, tick);
    return was_active;
}

Vec Effects::shake_offset() const {
    return {shake_ * std::sin(shake_ * 4.1F), shake_ * 0.6F * std::cos(shake_ * 3.3F)};
}

void Effects::draw_flight(Frame& frame, const Flight& flight) const {
    const Route& route = flight.route;
    const float gone = std::max(0.F, (flight.age - flight_leaves) / (flight_life - flight_leaves));
    const Rect far = gone > 0 ? route.to : route.from;
    const float away = still_ ? 0 : gone > 0 ? ui::ease_out(gone) : 1 - ui::ease_out(flight.age / flight_arrives);
    const float zoom = 1 + (far.width / route.shown.width - 1) * away;
    frame.canvas.opacity = 1 - gone * gone;
    draw_ware(frame, flight.ware, route.shown.moved((far.centre() - route.shown.centre()) * away),
              {.stretch = {zoom, zoom}, .tint = palette::white.towards(flight.tint, 3 * gone)});
    frame.canvas.opacity = 1;
}

void Effects::draw_flash(ui::Canvas& canvas, const Flash& flash) {
    const float progress = flash.age / flash_life;
    const float left = 1 - progress;
    switch (flash.kind) {
        case Flash::Kind::Ripple:
            return canvas.ring(flash.at, flash.reach.x * (0.3F + 0.7F * ui::ease_out(progress)),
                               flash.colour.faded(left), 1 + 7 * left);
        case Flash::Kind::Beam: {
            const Vec tail = flash.at + flash.reach * (progress * progress);
            canvas.line(tail, flash.at + flash.reach, flash.colour.faded(0.7F * left), 8 * left);
            return canvas.line(tail, flash.at + flash.reach, palette::white.faded(left), 2);
        }
        case Flash::Kind::Die: {
            const float landed = ui::ease_out(2 * progress);
            return canvas.picture("ornaments/die", Rect::around(flash.at, {56, 56}),
                                  {372 * landed, {landed, landed}, palette::white.faded(6 * left)});
        }
    }
}

void Effects::draw(Frame& frame) const {
    const auto hearing = frame.canvas.hearing(ui::Heard::Never);
    ui::Canvas& canvas = frame.canvas;
    for (const Flight& flight : flights_) draw_flight(frame, flight);
    for (const Flash& flash : flashes_) draw_flash(canvas, flash);
    for (const Spark& spark : sparks_) {
        const float size = std::min(1.F, spark.life * 2);
        if (spark.is_splinter) {
            const Vec along = Vec{std::cos(spark.life * 11), std::sin(spark.life * 11)} * (14 * size);
            canvas.polygon(std::array{spark.at + along, spark.at - along, spark.at + Vec{along.y, -along.x} * 0.7F},
                           spark.colour);
            continue;
        }
        canvas.picture("ornaments/spark", Rect::around(spark.at, {24, 24}),
                       {spark.life * 300, {size, size}, spark.colour});
    }
    for (const Popup& popup : popups_) {
        const float zoom = still_ ? 1 : 1.5F - 0.5F * ui::ease_out(popup.age * 6);
        const ui::TextStyle style = popup.style.bold().in(palette::white).zoomed(zoom);
        const Vec centre = popup.at - Vec{0, still_ ? 0 : 12 * ui::ease_out(popup.age * 2)};
        const Vec size = canvas.measure(popup.words, 600, style) + Vec{18, 4};
        canvas.opacity = std::min(1.F, (popup_life - popup.age) * 5);
        canvas.fill(Rect::around(centre, size * zoom), popup.plate, 6);
        canvas.outline(Rect::around(centre, size * zoom), popup.plate.towards(palette::white, 0.6F), 1, 6);
        canvas.text(popup.words, Rect::around(centre, size), style);
    }
    canvas.opacity = 1;
}

void Counter::set(Wide value) {
    if (value == target_) return;
    from_ = shown();
    target_ = value;
    progress_ = 0;
}

bool Counter::update(ui::Tick tick) {
    const bool was_rolling = progress_ < 1;
    ui::approach(progress_, 1, 3, tick);
    return was_rolling;
}

Wide Counter::shown() const {
    // What is still to go stays below the whole distance, so the largest score cannot overflow here.
    const double to_go = static_cast<double>(target_ - from_) * 0.999 * (1 - ui::ease_out(progress_));
    return target_ - static_cast<Wide>(to_go);
}

}  // namespace jokerjack::scenes
