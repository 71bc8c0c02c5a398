#include "trick_rack.hpp"

#include "art.hpp"
#include "light.hpp"

namespace jokerjack::scenes {
namespace {

constexpr std::array<InputAction, most_trick_slots> trick_actions{InputAction::Trick1, InputAction::Trick2,
                                                                  InputAction::Trick3, InputAction::Trick4};
constexpr Colour trick_silver = Colour::hex(0xBFD4F2);

}  // namespace

TrickRack::TrickRack(PlayScene& scene, Racks& racks, const RunView& view)
    : scene_(scene), racks_(racks), content_(view.content), at_table_(view.phase != RunPhase::Shop) {
    for (const TrickSpec* trick : view.tricks)
        held_.push_back({trick, ui::Spring2(racks.trick(held_.size()).centre())});
}

Tricks TrickRack::tricks() const {
    Tricks tricks;
    for (const Held& held : held_) tricks.push_back(held.trick);
    return tricks;
}

void TrickRack::choose(std::size_t slot) {
    const bool again = chosen() == slot;
    racks_.put_down();
    if (!again) racks_.chosen_trick = slot;
}

float TrickRack::spend(const TrickSpent& spent) {
    const Rect place = racks_.trick(spent.slot);
    held_.erase(held_.begin() + static_cast<std::ptrdiff_t>(spent.slot));
    hovered_.reset();
    if (spent.sold) {
        scene_.effects().sparks(place.centre(), 14, palette::money, 300);
        scene_.context().play("sell");
        return 0.15F;
    }
    const Rect shown = Rect::around(layout::middle.centre() - Vec{0, 44}, poster_size);
    scene_.effects().fly(spent.trick, {place, shown, Rect::around(shown.centre(), poster_size * 1.3F)});
    scene_.effects().sparks(shown.centre(), 26, trick_silver, 520);
    scene_.context().play("lesson", -5);
    return 0.75F;
}

float TrickRack::perform(const Event& event) {
    if (const auto* gained = std::get_if<TrickGained>(&event)) {
        held_.push_back({gained->trick, ui::Spring2(shelf_.centre()), {shelf_.width / racks_.size().x - 1}});
        scene_.context().play("buy");
        return 0.25F;
    }
    const auto* spent = std::get_if<TrickSpent>(&event);
    return spent != nullptr ? spend(*spent) : 0;
}

bool TrickRack::update(ui::Tick tick) {
    bool moving = false;
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        Held& held = held_[slot];
        const Vec target = racks_.trick(slot).centre();
        const float swell = hovered_ == slot || chosen() == slot || rescuers_.contains(slot) ? 0.08F : 0;
        moving |= held.at.value() != target || held.swell.value != swell;
        held.at.chase(target, tick);
        held.swell.chase(swell, tick, 0.001F);
    }
    return moving;
}

void TrickRack::paint_slots(ui::Canvas& canvas) const {
    for (int slot = 0; slot < racks_.trick_slots; ++slot) {
        const Rect place = racks_.trick(static_cast<std::size_t>(slot)).inset(2);
        canvas.fill(place, palette::midnight.faded(0.25F), 7);
        canvas.outline(place, trick_silver.faded(0.35F), 1, 7);
        canvas.picture("ornaments/spark", Rect::around(place.centre(), {36, 36}), {.tint = trick_silver.faded(0.3F)});
    }
}

void TrickRack::compose_trick(Frame& frame, std::size_t slot) {
    const Held& held = held_[slot];
    const Rect place = racks_.trick(slot);
    const InputAction action = at_table_ ? trick_actions[slot] : InputAction::None;
    const std::optional<UseTrick> use = scene_.advised_to<UseTrick>();
    const bool advised = use && use->slot == slot;
    ui::Tip tip = trick_tip(frame.words, *held.trick, *content_);
    if (chosen() != slot) tip.body += "\n" + frame.words("rack.trick-tip").in(Tone::Faint);
    const ui::ControlState state = frame.controls.add({.id = "trick-" + std::to_string(slot),
                                                       .box = place,
                                                       .press = [this, slot] { choose(slot); },
                                                       .advised = advised,
                                                       .action = action,
                                                       .tip = tip});
    frame.canvas.aside(tip.title, place);
    if (state.hovered) hovered_ = slot;

    const Rect box = Rect::around(held.at.value(), racks_.size());
    const ui::Pose pose{sway_at(frame, box), Vec{1, 1} * (1 + held.swell.value)};
    if (chosen() == slot || rescuers_.contains(slot)) draw_shadow(frame.canvas, box.inset(-4), pose, palette::money);
    draw_ware(frame, held.trick, box, pose);
    if (advised && chosen() != slot) {
        mark_advised(frame.canvas, box);
        foot_tag(frame.canvas, box, frame.words("rack.use"));
    }
    key_cap(frame, place, action);
    if (!rescuers_.contains(slot) || chosen() || racks_.chosen_joker) return;

    const Rect tag = place.inset(-2, 0).row(place.height + 14, 24);
    const Vec point{tag.centre().x, tag.y};
    frame.canvas.polygon(std::array{point - Vec{0, 9}, point + Vec{9, 1}, point + Vec{-9, 1}}, palette::money);
    frame.canvas.fill(tag, palette::money, 5);
    frame.canvas.text(frame.words("rack.saves"), tag.inset(2, 0), styles::body.bold().in(palette::lacquer));
}

void TrickRack::compose_choices(Frame& frame, std::size_t slot, const Aim& aim) {
    const auto hearing = frame.canvas.hearing(ui::Heard::Always);
    const Rect row = Racks::choices_under(racks_.trick(slot));
    if (!aim.at_hand) {
        const bool needs_card = held_[slot].trick->names_a_card();
        Button use =
            scene_.sending(UseTrick{slot, needs_card ? aim.card : std::nullopt}, {.id = "use-trick",
                                                                                  .box = row.cell(0, 2, 6),
                                                                                  .label = frame.words("rack.use"),
                                                                                  .look = Look::Jade,
                                                                                  .action = InputAction::UseTrick});
        if (needs_card && !aim.why_no_card.empty()) use.why_not = aim.why_no_card;
        button(frame, use);
    }
    button(frame, scene_.sending(SellTrick{slot},
                                 {.id = "sell-trick",
                                  .box = aim.at_hand ? row.inset(52, 0) : row.cell(1, 2, 6),
                                  .label = frame.words("rack.sell", {{"price", show(held_[slot].trick->sale_price())}}),
                                  .look = Look::Oxblood}));
}

void TrickRack::compose(Frame& frame, const Aim& aim) {
    hovered_.reset();
    for (std::size_t slot = held_.size(); std::cmp_less(slot, racks_.trick_slots); ++slot) {
        frame.controls.add({.id = "trick-slot-" + std::to_string(slot),
                            .box = racks_.trick(slot),
                            .tip = {{}, frame.words("rack.empty-trick-slot")},
                            .pointer_only = true});
    }
    for (std::size_t slot = 0; slot < held_.size(); ++slot) compose_trick(frame, slot);
    if (chosen()) compose_choices(frame, *chosen(), aim);
}

}  // namespace jokerjack::scenes
