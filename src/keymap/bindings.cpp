#include "jokerjack/keymap/bindings.hpp"

#include <algorithm>

#include "jokerjack/keymap/actions.hpp"

namespace jokerjack::keymap {
namespace {

/// What a key means beside any binding.
struct Standing {
    InputAction action = InputAction::None;
    bool reserved = false;  ///< Otherwise it means that only until some action is given it.
};

Standing standing(Key key) {
    switch (key) {
        case Key::Enter: return {InputAction::Confirm, true};
        case Key::Escape: return {InputAction::Back, true};
        case Key::Left: return {InputAction::FocusLeft, true};
        case Key::Right: return {InputAction::FocusRight, true};
        case Key::Up: return {InputAction::FocusUp, true};
        case Key::Down: return {InputAction::FocusDown, true};
        case Key::AltEnter: return {InputAction::Fullscreen, true};
        case Key::SelectAll: return {InputAction::None, true};
        case Key::Space: return {InputAction::Confirm};
        default: return {};
    }
}

Standing standing(Pad button) {
    switch (button) {
        case Pad::Left: return {InputAction::FocusLeft, true};
        case Pad::Right: return {InputAction::FocusRight, true};
        case Pad::Up: return {InputAction::FocusUp, true};
        case Pad::Down: return {InputAction::FocusDown, true};
        case Pad::Start: return {InputAction::Back};
        default: return {};
    }
}

template <class Button>
Button usual(InputAction action) {
    if constexpr (std::is_same_v<Button, Key>) {
        return traits(action).key;
    } else {
        return traits(action).button;
    }
}

bool steers(InputAction action) {
    using enum InputAction;
    return action == Confirm || action == Back || (action >= FocusLeft && action <= FocusDown);
}

}  // namespace

template <class Button>
Button Bindings<Button>::of(InputAction action) const {
    const auto found = changed_.find(action);
    return found == changed_.end() ? usual<Button>(action) : found->second;
}

template <class Button>
bool Bindings<Button>::means(Button pressed, InputAction action) const {
    if (pressed == Button::None || action == InputAction::None) return false;
    if (pressed == of(action)) return true;
    return standing(pressed).action == action &&
           std::ranges::none_of(changed_, [pressed](const auto& entry) { return entry.second == pressed; });
}

template <class Button>
void Bindings<Button>::set(InputAction action, Button button) {
    changed_.erase(action);
    if (button != usual<Button>(action)) changed_[action] = button;
}

template <class Button>
std::vector<InputAction> Bindings<Button>::rivals(InputAction action) const {
    std::vector<InputAction> found;
    if (of(action) == Button::None) return found;
    for (const InputAction other : all_actions()) {
        // The usual keys were chosen knowing more of the screens than `meet` does.
        const bool chosen = changed_.contains(action) || changed_.contains(other);
        if (chosen && other != action && of(other) == of(action) && meet(action, other)) found.push_back(other);
    }
    return found;
}

template <class Button>
std::optional<Objection> Bindings<Button>::objection(InputAction action) const {
    if (of(action) == Button::None && steers(action)) return Objection{Objection::Kind::Needed, action};
    if (const Standing meaning = standing(of(action)); meaning.reserved && meaning.action != action)
        return Objection{Objection::Kind::Reserved, meaning.action};
    const std::vector<InputAction> others = rivals(action);
    if (others.empty()) return std::nullopt;
    return Objection{Objection::Kind::Shared, others.front()};
}

template <class Button>
typename Bindings<Button>::Proposal Bindings<Button>::propose(InputAction action, Button button) const {
    Bindings result = *this;
    result.set(action, button);
    if (const auto fault = result.objection(action); fault && fault->kind != Objection::Kind::Shared)
        return {*this, {}, fault};

    const std::vector<InputAction> displaced = result.rivals(action);
    for (const InputAction other : displaced) {
        result.set(other, of(action));
        if (result.objection(other)) result.set(other, Button::None);
        if (const auto fault = result.objection(other)) return {*this, {}, fault};
    }
    return {result, displaced, std::nullopt};
}

template class Bindings<Key>;
template class Bindings<Pad>;

}  // namespace jokerjack::keymap
