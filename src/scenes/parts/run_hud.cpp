#include "run_hud.hpp"

namespace jokerjack::scenes {
namespace {

/// Whatever is held keeps its place, even if a rule has taken its slot away. A phantom brings a place of its own.
Racks racks_for(const RunView& view) {
    const int held = static_cast<int>(view.jokers.size());
    const int free_slots = std::max(0, view.round.rules.joker_slots - slots_taken(view.jokers));
    return {std::min(held + free_slots, most_jokers),
            std::max(view.round.rules.trick_slots, static_cast<int>(view.tricks.size()))};
}

/// One key goes along the jokers, and Back puts down whatever has been picked up before it opens any menu.
void add_rack_keys(Frame& frame, Racks& racks, std::size_t jokers) {
    ui::Controls& controls = frame.controls;
    if (racks.chosen_joker || racks.chosen_trick)
        controls.add_shortcut(InputAction::Back, [&racks] { racks.put_down(); });
    if (jokers == 0) return;
    const std::size_t next = racks.chosen_joker ? (*racks.chosen_joker + 1) % jokers : 0;
    key_cap(frame, racks.joker(next), InputAction::NextJoker);
    controls.add_shortcut(InputAction::NextJoker, [&racks, &controls, next] {
        racks.put_down();
        racks.chosen_joker = next;
        controls.focus_on("joker-" + std::to_string(next));
    });
}

}  // namespace

RunHud::RunHud(PlayScene& scene, const RunView& view)
    : racks(racks_for(view)), jokers(scene, racks, view), tricks(scene, racks, view), sidebar(scene, view) {}

float RunHud::perform(const Event& event) {
    sidebar.perform(event);
    if (const auto* acted = std::get_if<JokerActed>(&event)) {
        jokers.expect_purchase_from(jokers.place_of(acted->joker));
        tricks.expect_purchase_from(jokers.place_of(acted->joker));
    }
    return jokers.perform(event) + tricks.perform(event);
}

void RunHud::before_issuing(const Command& command) {
    if (!std::holds_alternative<Reorder>(command)) racks.put_down();
    tricks.point_at({});
}

void RunHud::catch_up(const RunView& view) {
    const Racks now = racks_for(view);
    racks.joker_slots = now.joker_slots;
    racks.trick_slots = now.trick_slots;
    jokers.follow(view.round.rules);
    sidebar.catch_up(view);
}

bool RunHud::update(ui::Tick tick) {
    bool moving = jokers.update(tick);
    moving |= tricks.update(tick);
    return sidebar.update(tick) || moving;
}

void RunHud::paint(Frame& frame) const {
    jokers.paint_slots(frame.canvas);
    tricks.paint_slots(frame.canvas);
    sidebar.paint(frame);
}

void RunHud::compose(Frame& frame, const TrickRack::Aim& aim) {
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    sidebar.compose(frame);
    tricks.compose(frame, aim);
    jokers.compose(frame);
    add_rack_keys(frame, racks, jokers.jokers().size());
}

bool RunHud::agrees_with(const RunView& view) const {
    return sidebar.agrees_with(view) && jokers.jokers() == view.jokers && tricks.tricks() == view.tricks;
}

std::string RunHud::backdrop_name() const {
    return text::key(sidebar.backdrop_name(), std::to_string(racks.joker_slots), std::to_string(racks.trick_slots));
}

}  // namespace jokerjack::scenes
