#include "jokerjack/ui/controls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace jokerjack::ui {
namespace {

constexpr float drag_threshold = 8;

constexpr std::array focus_moves{InputAction::FocusNext,  InputAction::FocusPrevious, InputAction::FocusLeft,
                                 InputAction::FocusRight, InputAction::FocusUp,       InputAction::FocusDown};

}  // namespace

void Controls::begin() {
    controls_.clear();
    shortcuts_.clear();
    listener_ = nullptr;
}

ControlState Controls::add(Control control) {
    const bool focused = focus_ == control.id;
    const ControlState state{hovered_ == control.id || (focused && focus_shown_), held_ == control.id, focused,
                             focus_shown_ ? focused : control.is_default};
    controls_.push_back(std::move(control));
    return state;
}

void Controls::add_shortcut(InputAction action, std::function<void()> press) {
    shortcuts_.emplace_back(action, std::move(press));
}

void Controls::focus_on(std::string id) {
    focus_ = std::move(id);
    focus_origin_ = FocusOrigin::Chosen;
    focus_shown_ = true;
}

void Controls::cover() {
    shortcuts_.clear();
    listener_ = nullptr;
    for (Control& control : controls_) control.covered = true;
}

bool Controls::end() {
    const Control* pointed = pointer_ ? at(*pointer_) : nullptr;
    std::string hovered = pointed != nullptr && !focus_shown_ && !dragging_ ? pointed->id : "";
    bool changed = std::exchange(hovered_, hovered) != hovered;
    if (!std::exchange(pointer_moved_, false) && changed) pointed_by_chance_ = true;

    // While everything waits for an animation, the focus waits too.
    const Control* by_default = find_if([](const Control& control) { return control.is_default; });
    const Control* focused = find(focus_);
    const bool adrift = focused == nullptr || focus_origin_ == FocusOrigin::Default ||
                        (focus_origin_ == FocusOrigin::Pressed && !focused->enabled);
    if (focus_shown_ && adrift && by_default != nullptr) {
        focus_origin_ = FocusOrigin::Default;
        changed |= std::exchange(focus_, by_default->id) != by_default->id;
    }
    return changed;
}

void Controls::let_go() {
    held_.clear();
    selected_.clear();
    focus_.clear();
    focus_shown_ = using_pad_;
    dragging_ = false;
}

const Control* Controls::find_if(const std::function<bool(const Control&)>& matches) const {
    // The last declared lies on top.
    for (std::size_t i = controls_.size(); i-- > 0;) {
        if (!controls_[i].covered && matches(controls_[i])) return &controls_[i];
    }
    return nullptr;
}

const Control* Controls::find(const std::string& id) const {
    return find_if([&](const Control& control) { return control.id == id; });
}

const Control* Controls::at(Vec point) const {
    return find_if([point](const Control& control) { return control.box.contains(point); });
}

const Control* Controls::enter_target() const {
    if (const Control* focused = shown_focus(); focused != nullptr && focused->press) return focused;
    for (std::size_t i = controls_.size(); i-- > 0;) {
        if (controls_[i].is_default) return &controls_[i];
    }
    return nullptr;
}

const Control* Controls::under_attention() const {
    if (focus_shown_) return find(focus_);
    return pointed_by_chance_ ? nullptr : find(hovered_);
}

const Control* Controls::typing_target() const {
    if (const Control* focused = find(focus_); focused != nullptr && focused->type) return focused;
    return find_if([](const Control& control) { return control.takes_all_typing; });
}

bool Controls::is_typing(Key key) const {
    const Control* field = typing_target();
    if (field == nullptr || !edits_text(key)) return false;
    return !field->takes_digits_only || key == Key::Backspace || (key >= letter_key('0') && key <= letter_key('9'));
}

std::string Controls::badge(InputAction action) const {
    if (using_pad_) return input_map.button_name(action);
    const Control* field = typing_target();
    const bool only_types = field != nullptr && field->takes_all_typing && is_typing(input_map.keys.of(action));
    return only_types ? "" : input_map.key_name(action);
}

bool Controls::may_repeat(Key key) const {
    if (listener_) return false;
    return is_typing(key) ||
           std::ranges::any_of(focus_moves, [&](InputAction move) { return input_map.keys.means(key, move); });
}

bool Controls::overhear(const Input& press) {
    if (const auto* pad = std::get_if<PadPressed>(&press)) input_map.make = pad->make;
    if (!listener_ || !listener_(press)) return false;
    using_pad_ = std::holds_alternative<PadPressed>(press);
    focus_shown_ |= using_pad_;
    return true;
}

Controls::Result Controls::activate(const Control* control) {
    if (control == nullptr || control->covered || !control->press) return Result::Nothing;
    if (!control->enabled) return Result::Refused;
    control->press();
    return Result::Pressed;
}

Controls::Result Controls::handle(const Input& input) {
    if (const auto* moved = std::get_if<PointerMoved>(&input)) return move_pointer(moved->pixel);
    if (const auto* up = std::get_if<PointerUp>(&input)) return release_pointer(up->pixel);

    if (const auto* down = std::get_if<PointerDown>(&input)) {
        if (dragging_) release_pointer(down->pixel);
        const Control* pointed = at(down->pixel);
        held_ = focus_ = pointed == nullptr ? "" : pointed->id;
        pointer_ = held_at_ = down->pixel;
        selected_.clear();
        focus_shown_ = using_pad_ = false;
    } else if (const auto* key = std::get_if<KeyPressed>(&input)) {
        using_pad_ = false;
        return dragging_ ? Result::Nothing : press_key(key->key);
    } else if (std::holds_alternative<PadPressed>(input)) {
        using_pad_ = true;
        return dragging_ ? Result::Nothing : act_on(input);
    } else if (const auto* typed = std::get_if<TextEntered>(&input)) {
        const Control* field = typing_target();
        if (field == nullptr) return Result::Nothing;
        field->type(typed->text);
        selected_.clear();
    } else if (std::holds_alternative<Disturbed>(input) && !dragging_) {
        pointer_.reset();
    }
    return Result::Nothing;
}

Controls::Result Controls::move_pointer(Vec point) {
    pointer_ = point;
    pointer_moved_ = true;
    focus_shown_ = using_pad_ = pointed_by_chance_ = false;
    const Control* held = find(held_);
    if (held == nullptr || !held->drag || !held->enabled) return Result::Nothing;
    const Vec offset = point - held_at_;
    dragging_ |= std::hypot(offset.x, offset.y) > drag_threshold;
    if (dragging_) held->drag(offset, false);
    return Result::Nothing;
}

Controls::Result Controls::release_pointer(Vec point) {
    const Control* held = find(std::exchange(held_, {}));
    const bool was_dragging = std::exchange(dragging_, false);
    if (held == nullptr) return Result::Nothing;
    if (!was_dragging) {
        const Result result = held->box.contains(point) ? activate(held) : Result::Nothing;
        // A press often disables its own control, and why is no news until it is pressed again.
        pointed_by_chance_ = result == Result::Pressed;
        return result;
    }
    held->drag(point - held_at_, true);
    return Result::Pressed;
}

Controls::Result Controls::press_enter_target() {
    const Result result = activate(enter_target());
    if (result == Result::Pressed && focus_origin_ == FocusOrigin::Chosen) focus_origin_ = FocusOrigin::Pressed;
    return result;
}

Controls::Result Controls::press_key(Key key) {
    const Control* field = typing_target();
    // A character's key comes before the character, which has yet to replace the selection.
    if (key == Key::Backspace || !edits_text(key))
        selected_ = field != nullptr && key == Key::SelectAll ? field->id : "";
    if (!is_typing(key)) return act_on(KeyPressed{key});
    if (field != nullptr && key == Key::Backspace) field->type("\b");
    return Result::Nothing;
}

Controls::Result Controls::act_on(const Input& press) {
    for (const InputAction direction : focus_moves) {
        if (input_map.means(press, direction)) return move_focus(direction);
    }
    if (input_map.means(press, InputAction::Confirm)) return press_enter_target();
    for (const auto& [action, answer] : shortcuts_) {
        if (!input_map.means(press, action)) continue;
        answer();
        return Result::Pressed;
    }
    const Control* bound = find_if([&](const Control& control) { return input_map.means(press, control.action); });
    // A gamepad has nothing but the focus to point with, so it keeps it.
    if (bound != nullptr && !using_pad_) {
        focus_shown_ = false;
        focus_.clear();
    }
    const Result result = activate(bound);
    pointed_by_chance_ |= result == Result::Pressed;
    return result;
}

Controls::Result Controls::move_focus(InputAction direction) {
    const Control* focused = shown_focus();
    if (focused != nullptr && focused->adjust &&
        (direction == InputAction::FocusLeft || direction == InputAction::FocusRight)) {
        focused->adjust(direction == InputAction::FocusLeft ? -1 : 1);
        return Result::Pressed;
    }
    const Control* next = focused == nullptr ? enter_target() : neighbour(*focused, direction);
    if (next == nullptr || next->covered) return Result::Nothing;
    focus_on(next->id);
    return Result::FocusMoved;
}

const Control* Controls::neighbour(const Control& from, InputAction direction) const {
    if (direction == InputAction::FocusNext || direction == InputAction::FocusPrevious) {
        const std::size_t step = direction == InputAction::FocusNext ? 1 : controls_.size() - 1;
        auto index = static_cast<std::size_t>(&from - controls_.data());
        do {
            index = (index + step) % controls_.size();
        } while ((controls_[index].covered || controls_[index].pointer_only) && &controls_[index] != &from);
        return &controls_[index];
    }
    const Control* nearest = nearest_from(from.box, direction);
    if (nearest != nullptr || direction == InputAction::FocusLeft || direction == InputAction::FocusRight)
        return nearest;
    // Past the foot of the screen the focus comes in again at the top, and the other way about.
    Rect outside = from.box;
    outside.y = direction == InputAction::FocusDown ? -outside.height : stage.height;
    return nearest_from(outside, direction);
}

const Control* Controls::nearest_from(Rect from, InputAction direction) const {
    const bool sideways = direction == InputAction::FocusLeft || direction == InputAction::FocusRight;
    const float sign = direction == InputAction::FocusLeft || direction == InputAction::FocusUp ? -1 : 1;
    const Control* nearest = nullptr;
    float nearest_distance = std::numeric_limits<float>::max();
    for (const Control& control : controls_) {
        const Vec apart = control.box.centre() - from.centre();
        const Vec reach = (control.box.size() + from.size()) * 0.5F;
        const float ahead = sign * (sideways ? apart.x : apart.y);
        const float aside = std::abs(sideways ? apart.y : apart.x);
        // What is in line comes before what is merely near.
        const float distance = ahead + 0.1F * aside + 3 * std::max(0.F, aside - (sideways ? reach.y : reach.x) + 12);
        const bool clear_of_it = ahead > 0.25F * (sideways ? reach.x : reach.y);
        if (!control.covered && !control.pointer_only && clear_of_it && distance < nearest_distance) {
            nearest = &control;
            nearest_distance = distance;
        }
    }
    return nearest;
}

}  // namespace jokerjack::ui
