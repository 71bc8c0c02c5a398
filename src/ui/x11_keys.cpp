#include "key_strokes.hpp"

#ifdef JOKERJACK_X11_KEYS

#include <array>
#include <string_view>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::ui {
namespace {
constexpr Key no_key = Key::None;  // Xlib is about to define None.
}  // namespace
}  // namespace jokerjack::ui

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/keysym.h>

namespace jokerjack::ui {
namespace {

/// A US keyboard, from key code 10 on.
constexpr std::string_view us_keys = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
constexpr unsigned first_us_code = 10;

/// The Latin letter or the digit on a key, in the layout in use or else in another of the player's; 0 if it has none.
char printed_on(Display* display, unsigned code, int layout_in_use) {
    for (const int layout : {layout_in_use, 0, 1, 2, 3}) {
        const KeySym plain = XkbKeycodeToKeysym(display, static_cast<KeyCode>(code), layout, 0);
        if (plain >= XK_a && plain <= XK_z) return static_cast<char>('A' + plain - XK_a);
        for (const KeySym symbol : {plain, XkbKeycodeToKeysym(display, static_cast<KeyCode>(code), layout, 1)}) {
            if (symbol >= XK_0 && symbol <= XK_9) return static_cast<char>('0' + symbol - XK_0);
        }
    }
    return 0;
}

/// What no key of the layout has is where a US keyboard has it.
Key character_key(Display* display, unsigned code, int layout) {
    if (const char printed = printed_on(display, code, layout)) return letter_key(printed);
    const char in_us = code - first_us_code < us_keys.size() ? us_keys[code - first_us_code] : ' ';
    if (in_us == ' ') return no_key;
    for (unsigned other = first_us_code; other < first_us_code + us_keys.size() + 3; ++other) {
        if (printed_on(display, other, layout) == in_us) return no_key;
    }
    return letter_key(in_us);
}

Key key_of(const XKeyEvent& event) {
    KeySym symbol = 0;
    unsigned modifiers_used = 0;
    XkbLookupKeySym(event.display, static_cast<KeyCode>(event.keycode), event.state, &modifiers_used, &symbol);
    if (symbol >= XK_KP_0 && symbol <= XK_KP_9) return letter_key(static_cast<char>('0' + symbol - XK_KP_0));
    if (symbol >= XK_F1 && symbol <= XK_F12) return keymap::function_key(static_cast<int>(symbol - XK_F1) + 1);
    switch (symbol) {
            // clang-format off
        case XK_Return: case XK_KP_Enter:         return Key::Enter;
        case XK_space:                            return Key::Space;
        case XK_Escape:                           return Key::Escape;
        case XK_Tab: case XK_ISO_Left_Tab:        return Key::Tab;
        case XK_BackSpace:                        return Key::Backspace;
        case XK_Left: case XK_KP_Left:            return Key::Left;
        case XK_Right: case XK_KP_Right:          return Key::Right;
        case XK_Up: case XK_KP_Up:                return Key::Up;
        case XK_Down: case XK_KP_Down:            return Key::Down;
        case XK_Insert: case XK_KP_Insert:        return Key::Insert;
        case XK_Delete: case XK_KP_Delete:        return Key::Delete;
        case XK_Home: case XK_KP_Home:            return Key::Home;
        case XK_End: case XK_KP_End:              return Key::End;
        case XK_Page_Up: case XK_KP_Page_Up:      return Key::PageUp;
        case XK_Page_Down: case XK_KP_Page_Down:  return Key::PageDown;
        // clang-format on
        default:
            return character_key(event.display, event.keycode, static_cast<int>(XkbGroupForCoreState(event.state)));
    }
}

}  // namespace

X11Keys::X11Keys() : display_(XOpenDisplay(nullptr)) {
    if (display_ == nullptr) throw UserError("the display refuses a connection for the keyboard");
    // A held key then repeats without seeming to be let go in between.
    XkbSetDetectableAutoRepeat(static_cast<Display*>(display_), True, nullptr);
}

X11Keys::~X11Keys() {
    XCloseDisplay(static_cast<Display*>(display_));
}

void X11Keys::attach(unsigned long window) {
    auto* display = static_cast<Display*>(display_);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask | KeymapStateMask);
    std::array<char, 32> down{};
    XQueryKeymap(display, down.data());
    forget_keys_not_in(down.data());
}

void X11Keys::forget_keys_not_in(const char* down) {
    for (std::size_t code = 0; code < held_.size(); ++code)
        held_[code] = held_[code] && (down[code / 8] >> (code % 8) & 1) != 0;
}

bool X11Keys::has_stroke() {
    gather();
    if (strokes_.empty()) return false;
    XSync(static_cast<Display*>(display_), False);
    return true;
}

std::optional<KeyStroke> X11Keys::take() {
    if (strokes_.empty()) XSync(static_cast<Display*>(display_), False);
    gather();
    if (strokes_.empty()) return std::nullopt;
    const KeyStroke stroke = strokes_.front();
    strokes_.pop_front();
    return stroke;
}

void X11Keys::gather() {
    auto* display = static_cast<Display*>(display_);
    for (XEvent event; XPending(display) > 0;) {
        XNextEvent(display, &event);
        if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
        // It comes with the focus, and shows what was let go while another window had that.
        if (event.type == KeymapNotify) forget_keys_not_in(event.xkeymap.key_vector);
        if (event.type == KeyRelease) held_.reset(event.xkey.keycode);
        if (event.type != KeyPress) continue;
        const auto with = [&](unsigned modifiers) { return (event.xkey.state & modifiers) != 0; };
        strokes_.push_back({key_of(event.xkey), with(ControlMask | Mod4Mask), with(ShiftMask), with(Mod1Mask),
                            held_[event.xkey.keycode]});
        held_.set(event.xkey.keycode);
    }
}

}  // namespace jokerjack::ui

#endif
