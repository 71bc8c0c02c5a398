#include "joker_rack.hpp"

#include <cmath>

#include "../art.hpp"
#include "layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Vec held_size = poster_size * 0.6F;
constexpr float slot_step = held_size.x + 10;

}  // namespace

JokerRack::JokerRack(PlayScene& scene, const RunView& view) : scene_(scene), slots_(view.round.rules.joker_slots) {
    for (const Joker& joker : view.jokers) held_.push_back({joker, ui::Spring2(place_of(held_.size()).centre())});
}

Rect JokerRack::place_of(std::size_t slot) const {
    return layout::rack.column(slot_step * real(slot), held_size.x);
}

Jokers JokerRack::jokers() const {
    Jokers jokers;
    for (const Held& held : held_) jokers.push_back(held.joker);
    return jokers;
}

void JokerRack::jump(std::size_t slot, float strength) {
    held_[slot].swell.velocity = 6 * strength;
    held_[slot].tilt.velocity = (slot % 2 == 0 ? 260.F : -260.F) * strength;
}

void JokerRack::clear_steps(bool will_score) {
    for (Held& held : held_) held.adds = {};
    shows_adds_ = will_score;
}

void JokerRack::add_step(const ScoreStep& step) {
    if (!step.joker) return;
    std::optional<Decimal>& sum = held_[*step.joker].adds[step.operation];
    sum = !sum ? step.amount : step.operation == Operation::TimesMult ? *sum * step.amount : *sum + step.amount;
}

void JokerRack::show_steps(std::span<const Event> steps) {
    clear_steps(true);
    for (const Event& event : steps) {
        if (const auto* step = std::get_if<ScoreStep>(&event)) add_step(*step);
    }
}

float JokerRack::perform(const Event& event) {
    const auto at = [this](std::size_t slot) { return held_.begin() + static_cast<std::ptrdiff_t>(slot); };
    if (const auto* bought = std::get_if<JokerBought>(&event)) {
        held_.push_back({bought->joker, ui::Spring2(shelf_.centre()), {shelf_.width / held_size.x - 1}, {-10}});
        scene_.context().play("buy");
        return 0.25F;
    }
    if (const auto* sold = std::get_if<JokerSold>(&event)) {
        scene_.effects().sparks(place_of(sold->slot).centre(), 14, palette::money, 300);
        held_.erase(at(sold->slot));
        chosen_ = hovered_ = std::nullopt;
        drag_.reset();
        scene_.context().play("sell");
        return 0.15F;
    }
    if (const auto* moved = std::get_if<JokerMoved>(&event)) {
        const Held held = held_[moved->from];
        held_.erase(at(moved->from));
        held_.insert(at(moved->to), held);
        if (chosen_) chosen_ = moved->to;
        scene_.context().play("deal");
    }
    if (const auto* grew = std::get_if<JokerGrew>(&event)) {
        const bool gained = grew->growth > std::exchange(held_[grew->slot].joker.growth, grew->growth);
        jump(grew->slot, 0.6F);
        const Rect place = place_of(grew->slot);
        scene_.effects().pop(scene_.context().session.words()(gained ? "rack.grows" : "rack.resets"),
                             {place.centre().x, place.bottom() + 26}, gained ? palette::jade : palette::lacquer_sheen,
                             17);
        return 0.25F;
    }
    return 0;
}

std::size_t JokerRack::drop_slot() const {
    const float slot = std::round(real(drag_->from) + drag_->offset.x / slot_step);
    return static_cast<std::size_t>(std::clamp(slot, 0.F, real(held_.size()) - 1));
}

/// The others make way for the joker being dragged.
std::size_t JokerRack::shown_slot(std::size_t slot) const {
    if (!drag_) return slot;
    if (slot > drag_->from && slot <= drop_slot()) return slot - 1;
    return slot < drag_->from && slot >= drop_slot() ? slot + 1 : slot;
}

void JokerRack::drag(std::size_t slot, Vec offset, bool dropped) {
    drag_ = {slot, offset};
    chosen_.reset();
    if (!dropped) return;
    const std::size_t to = drop_slot();
    drag_.reset();
    if (to != slot) scene_.issue(Reorder{slot, to});
}

bool JokerRack::update(ui::Tick tick) {
    if (scene_.busy()) drag_.reset();
    bool moving = false;
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        Held& held = held_[slot];
        const bool dragged = drag_ && drag_->from == slot;
        const Vec target = dragged ? place_of(slot).centre() + drag_->offset : place_of(shown_slot(slot)).centre();
        moving |= held.at.value() != target;
        held.at.chase(target, tick);
        const float swell = dragged || hovered_ == slot || chosen_ == slot ? 0.08F : 0;
        moving |= held.swell.value != swell || held.swell.velocity != 0 || held.tilt.value != 0;
        held.swell.chase(swell, tick, 0.001F);
        held.tilt.chase(std::clamp(held.at.x.velocity / 70, -12.F, 12.F), tick);
    }
    return moving;
}

void JokerRack::paint_slots(ui::Canvas& canvas) const {
    for (int slot = 0; slot < slots_; ++slot) {
        const Rect place = place_of(static_cast<std::size_t>(slot)).inset(2);
        canvas.fill(place, palette::black.faded(0.22F), 7);
        canvas.outline(place, palette::brass.faded(0.35F), 1, 7);
        canvas.picture("ornaments/fan", Rect::around(place.centre(), {56, 28}), {.tint = palette::brass.faded(0.3F)});
    }
}

void JokerRack::draw(Frame& frame, const Held& held) const {
    const Rect box = Rect::around(held.at.value(), held_size);
    const ui::Pose pose{held.tilt.value, Vec{1, 1} * (1 + held.swell.value)};
    if (held.swell.value != 0) draw_shadow(frame.canvas, box.moved({2, 6}), pose);
    draw_poster(frame, held.joker.spec->id, held.joker.spec->rarity, box, pose);
}

void JokerRack::compose_adds(Frame& frame, std::size_t slot) const {
    constexpr auto signs = ids("+", "+", "×", "+$");
    constexpr std::array tones{Tone::Chips, Tone::Mult, Tone::Mult, Tone::Money};
    RichText adds;
    for (std::size_t i = 0; i < tones.size(); ++i) {
        const std::optional<Decimal>& sum = held_[slot].adds.values[i];
        if (sum) adds += RichText((adds.empty() ? "" : " ") + std::string(signs[i]) + game::show_mult(*sum), tones[i]);
    }
    const Rect box = place_of(slot).row(held_size.y + 4, 24);
    if (!adds.empty()) plaque(frame.canvas, box);
    frame.canvas.text(adds.empty() ? RichText("–", Tone::Faint) : adds, box.inset(2, 0),
                      {.size = 16, .face = Face::Bold});
}

void JokerRack::compose_choices(Frame& frame, std::size_t slot) {
    Rect row = Rect::around({place_of(slot).centre().x, layout::rack.bottom() + 26}, {204, 34});
    row.x = std::max(row.x, layout::rack.x);
    const auto shift = [&](const char* id, const char* sign, Rect box, bool possible, std::size_t to) {
        if (!possible) return;
        button(frame,
               scene_.sending(Reorder{slot, to},
                              {.id = id, .box = box, .label = sign, .tip = {{}, frame.words("rack.order-tip")}}));
    };
    shift("joker-left", "←", row.column(0, 42), slot > 0, slot - 1);
    button(frame, scene_.sending(Sell{slot}, {.id = "sell",
                                              .box = row.inset(46, 0),
                                              .label = frame.words(
                                                  "rack.sell", {{"price", show(held_[slot].joker.spec->sale_price())}}),
                                              .look = Look::Oxblood}));
    shift("joker-right", "→", row.last_column(42), slot + 1 < held_.size(), slot + 1);
}

void JokerRack::compose(Frame& frame) {
    hovered_.reset();
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        ui::Tip tip = joker_tip(frame.words, held_[slot].joker);
        if (chosen_ != slot) tip.body += "\n" + frame.words("rack.handle-tip").in(Tone::Faint);
        const ui::ControlState state = frame.controls.add(
            {.id = "joker-" + std::to_string(slot),
             .box = place_of(slot),
             .press = [this, slot] { chosen_ = chosen_ == slot ? std::nullopt : std::optional(slot); },
             .tip = tip,
             .drag = [this, slot](Vec offset, bool dropped) { drag(slot, offset, dropped); }});
        if (state.hovered) hovered_ = slot;
        if (drag_ && drag_->from == slot && !state.held) drag_.reset();
        if (!drag_ || drag_->from != slot) draw(frame, held_[slot]);
        if (shows_adds_ && !drag_ && !chosen_) compose_adds(frame, slot);
    }
    if (chosen_) compose_choices(frame, *chosen_);
    if (drag_) draw(frame, held_[drag_->from]);
}

}  // namespace jokerjack::scenes
