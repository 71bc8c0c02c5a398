#include "sfml_input.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include "jokerjack/ui/window.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui {
namespace {

using Code = sf::Keyboard::Key;

Key translate_key(Code code) {
    const auto offset_from = [code](Code first) { return static_cast<int>(code) - static_cast<int>(first); };
    if (code >= Code::A && code <= Code::Z) return letter_key(static_cast<char>('A' + offset_from(Code::A)));
    if (code >= Code::Num0 && code <= Code::Num9) return letter_key(static_cast<char>('0' + offset_from(Code::Num0)));
    if (code >= Code::Numpad0 && code <= Code::Numpad9)
        return letter_key(static_cast<char>('0' + offset_from(Code::Numpad0)));
    if (code >= Code::F1 && code <= Code::F12) return keymap::function_key(1 + offset_from(Code::F1));
    switch (code) {
        case Code::Enter: return Key::Enter;
        case Code::Space: return Key::Space;
        case Code::Escape: return Key::Escape;
        case Code::Tab: return Key::Tab;
        case Code::Left: return Key::Left;
        case Code::Right: return Key::Right;
        case Code::Up: return Key::Up;
        case Code::Down: return Key::Down;
        case Code::Backspace: return Key::Backspace;
        case Code::Insert: return Key::Insert;
        case Code::Delete: return Key::Delete;
        case Code::Home: return Key::Home;
        case Code::End: return Key::End;
        case Code::PageUp: return Key::PageUp;
        case Code::PageDown: return Key::PageDown;
        default: return Key::None;
    }
}

std::optional<Input> text_entered(char32_t character) {
    if (text::is_control(character)) return std::nullopt;
    return TextEntered{text::encode({&character, 1})};
}

std::optional<Input> meaning_of(const KeyStroke& stroke) {
    const auto [key, shortcut, shift, alt, repeated] = stroke;
    if ((shortcut || alt) && repeated) return std::nullopt;
    if (shortcut && !alt && key == letter_key('V')) return TextEntered{Window::clipboard()};
    if (shortcut && !alt && key == letter_key('A')) return KeyPressed{Key::SelectAll};
    if (alt && key == Key::Enter) return KeyPressed{Key::AltEnter};
    if (shortcut || alt) return KeyPressed{Key::None};
    return KeyPressed{shift && key == Key::Tab ? Key::BackTab : key, repeated};
}

Vec point(auto x, auto y) {
    return {real(x), real(y)};
}

}  // namespace

void InputReader::attach([[maybe_unused]] const sf::Window& window) {
    held_.clear();
#ifdef JOKERJACK_X11_KEYS
    x11_keys_.attach(sfml::handle_of(window));
#endif
}

void InputReader::watch_gamepads() {
    if (!gamepads_) gamepads_.emplace();
}

std::optional<Input> InputReader::poll(sf::Window& window) {
#ifdef JOKERJACK_X11_KEYS
    // SFML may have passed over a key, for an input method's sake.
    while (x11_keys_.has_stroke()) {
        if (std::optional<Input> input = poll_window(window)) return input;
        const std::optional<KeyStroke> stroke = x11_keys_.take();
        if (std::optional<Input> input = stroke ? meaning_of(*stroke) : std::nullopt) return input;
    }
#endif
    if (std::optional<Input> input = poll_window(window)) return input;
    while (const std::optional<PadPressed> press = gamepads_ ? gamepads_->poll() : std::nullopt) {
        if (window.hasFocus()) return *press;
    }
    return std::nullopt;
}

std::optional<Input> InputReader::key_down(int code, KeyStroke modifiers) {
    std::optional<KeyStroke> stroke = modifiers;
    stroke->key = translate_key(static_cast<Code>(code));
    stroke->repeated = !held_.insert(code).second;
#ifdef JOKERJACK_X11_KEYS
    // Here SFML's event serves only to put the key in order among the clicks and the typed text.
    stroke = x11_keys_.take();
#endif
    return stroke ? meaning_of(*stroke) : std::nullopt;
}

void InputReader::key_up(int code) {
    held_.erase(code);
    // macOS does not report a key that is let go while Command is down.
    if (code == static_cast<int>(Code::LSystem) || code == static_cast<int>(Code::RSystem)) held_.clear();
}

#if SFML_VERSION_MAJOR >= 3

std::optional<Input> InputReader::poll_window(sf::Window& window) {
    using Event = sf::Event;
    while (const std::optional<Event> event = window.pollEvent()) {
        std::optional<Input> input;
        if (event->is<Event::Closed>()) return Closed{};
        if (const auto* e = event->getIf<Event::KeyReleased>()) key_up(static_cast<int>(e->code));
        if (event->is<Event::FocusLost>()) held_.clear();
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
            input = key_down(static_cast<int>(e->code), {Key::None, e->control || e->system, e->shift, e->alt});
        }
        if (input) return input;
    }
    return std::nullopt;
}

#else

std::optional<Input> InputReader::poll_window(sf::Window& window) {
    using Event = sf::Event;
    for (Event event{}; window.pollEvent(event);) {
        std::optional<Input> input;
        switch (event.type) {
            case Event::Closed: return Closed{};
            case Event::KeyReleased: key_up(event.key.code); break;
            case Event::LostFocus: held_.clear(); return FocusChanged{false};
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
                input = key_down(event.key.code,
                                 {Key::None, event.key.control || event.key.system, event.key.shift, event.key.alt});
                break;
            default: break;
        }
        if (input) return input;
    }
    return std::nullopt;
}

#endif

}  // namespace jokerjack::ui
