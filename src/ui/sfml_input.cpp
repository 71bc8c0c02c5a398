#include "sfml_input.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <utility>

#include "jokerjack/ui/window.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui {
namespace {

using Code = sf::Keyboard::Key;

Key translate_key(Code code, bool shift) {
    const auto offset_from = [code](Code first) { return static_cast<int>(code) - static_cast<int>(first); };
    if (code >= Code::A && code <= Code::Z) return letter_key(static_cast<char>('A' + offset_from(Code::A)));
    if (code >= Code::Num0 && code <= Code::Num9) return letter_key(static_cast<char>('0' + offset_from(Code::Num0)));
    if (code >= Code::Numpad0 && code <= Code::Numpad9)
        return letter_key(static_cast<char>('0' + offset_from(Code::Numpad0)));
    switch (code) {
        case Code::Enter: return Key::Enter;
        case Code::Space: return Key::Space;
        case Code::Escape: return Key::Escape;
        case Code::Tab: return shift ? Key::BackTab : Key::Tab;
        case Code::Left: return Key::Left;
        case Code::Right: return Key::Right;
        case Code::Up: return Key::Up;
        case Code::Down: return Key::Down;
        case Code::Backspace: return Key::Backspace;
        case Code::F11: return Key::F11;
        default: return Key::None;
    }
}

std::optional<Input> text_entered(char32_t character) {
    if (text::is_control(character)) return std::nullopt;
    return TextEntered{text::encode({&character, 1})};
}

Input pad_pressed(unsigned button) {
    return PadPressed{button < static_cast<unsigned>(Pad::Start) ? static_cast<Pad>(button + 1) : Pad::None};
}

Vec point(auto x, auto y) {
    return {real(x), real(y)};
}

}  // namespace

std::optional<Input> InputReader::key_down(int code, bool shortcut, bool shift, bool alt) {
    const Key key = translate_key(static_cast<Code>(code), shift);
    // A held key repeats only where that is harmless: never a move at the table.
    const bool repeats = key >= Key::Tab && key <= Key::Backspace;
    if (std::exchange(key_held_, code) == code && !repeats) return std::nullopt;
    if (shortcut && key == letter_key('V')) return TextEntered{Window::clipboard()};
    if (shortcut && !alt && key == letter_key('A')) return KeyPressed{Key::SelectAll};
    if (alt && key == Key::Enter) return KeyPressed{Key::AltEnter};
    return KeyPressed{shortcut || alt ? Key::None : key};
}

std::optional<Input> InputReader::stick_moved(int axis, float position) {
    using Axis = sf::Joystick::Axis;
    constexpr std::array watched{Axis::X, Axis::Y, Axis::PovX, Axis::PovY};
    for (std::size_t i = 0; i < watched.size(); ++i) {
        if (watched[i] != static_cast<Axis>(axis)) continue;
        if (const auto direction = axes_[i].move_to(position)) return PadPressed{*direction};
    }
    return std::nullopt;
}

#if SFML_VERSION_MAJOR >= 3

std::optional<Input> InputReader::poll(sf::Window& window) {
    using Event = sf::Event;
    while (const std::optional<Event> event = window.pollEvent()) {
        std::optional<Input> input;
        if (event->is<Event::Closed>()) return Closed{};
        if (event->is<Event::KeyReleased>() || event->is<Event::FocusLost>()) key_held_ = -1;
        if (event->is<Event::FocusLost>()) return FocusChanged{false};
        if (event->is<Event::FocusGained>()) return FocusChanged{true};
        if (event->is<Event::MouseLeft>()) return Disturbed{};
        if (const auto* e = event->getIf<Event::Resized>()) return Resized{point(e->size.x, e->size.y)};
        if (const auto* e = event->getIf<Event::MouseMoved>()) return PointerMoved{point(e->position.x, e->position.y)};
        if (const auto* e = event->getIf<Event::MouseButtonPressed>(); e && e->button == sf::Mouse::Button::Left) {
            return PointerDown{point(e->position.x, e->position.y)};
        }
        if (const auto* e = event->getIf<Event::MouseButtonReleased>(); e && e->button == sf::Mouse::Button::Left) {
            return PointerUp{point(e->position.x, e->position.y)};
        }
        if (const auto* e = event->getIf<Event::TextEntered>()) input = text_entered(e->unicode);
        if (const auto* e = event->getIf<Event::KeyPressed>()) {
            input = key_down(static_cast<int>(e->code), e->control || e->system, e->shift, e->alt);
        }
        if (const auto* e = event->getIf<Event::JoystickButtonPressed>(); e && window.hasFocus()) {
            return pad_pressed(e->button);
        }
        if (const auto* e = event->getIf<Event::JoystickMoved>(); e && window.hasFocus()) {
            input = stick_moved(static_cast<int>(e->axis), e->position);
        }
        if (input) return input;
    }
    return std::nullopt;
}

#else

std::optional<Input> InputReader::poll(sf::Window& window) {
    using Event = sf::Event;
    for (Event event{}; window.pollEvent(event);) {
        std::optional<Input> input;
        switch (event.type) {
            case Event::Closed: return Closed{};
            case Event::KeyReleased: key_held_ = -1; break;
            case Event::LostFocus: key_held_ = -1; return FocusChanged{false};
            case Event::GainedFocus: return FocusChanged{true};
            case Event::MouseLeft: return Disturbed{};
            case Event::Resized: return Resized{point(event.size.width, event.size.height)};
            case Event::MouseMoved: return PointerMoved{point(event.mouseMove.x, event.mouseMove.y)};
            case Event::MouseButtonPressed:
                if (event.mouseButton.button != sf::Mouse::Left) break;
                return PointerDown{point(event.mouseButton.x, event.mouseButton.y)};
            case Event::MouseButtonReleased:
                if (event.mouseButton.button != sf::Mouse::Left) break;
                return PointerUp{point(event.mouseButton.x, event.mouseButton.y)};
            case Event::TextEntered: input = text_entered(event.text.unicode); break;
            case Event::KeyPressed:
                input = key_down(event.key.code, event.key.control || event.key.system, event.key.shift, event.key.alt);
                break;
            case Event::JoystickButtonPressed:
                if (window.hasFocus()) input = pad_pressed(event.joystickButton.button);
                break;
            case Event::JoystickMoved:
                if (window.hasFocus()) input = stick_moved(event.joystickMove.axis, event.joystickMove.position);
                break;
            default: break;
        }
        if (input) return input;
    }
    return std::nullopt;
}

#endif

}  // namespace jokerjack::ui
