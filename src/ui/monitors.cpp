#include "monitors.hpp"

#if defined(_WIN32)

#include <windows.h>

namespace jokerjack::ui {
namespace {

BOOL CALLBACK add_monitor(HMONITOR /*monitor*/, HDC /*context*/, RECT* area, LPARAM list) {
    auto& monitors = *reinterpret_cast<std::vector<Rect>*>(list);
    const bool is_primary = area->left == 0 && area->top == 0;
    monitors.insert(
        is_primary ? monitors.begin() : monitors.end(),
        {real(area->left), real(area->top), real(area->right - area->left), real(area->bottom - area->top)});
    return TRUE;
}

}  // namespace

std::vector<Rect> system_monitors() {
    std::vector<Rect> monitors;
    EnumDisplayMonitors(nullptr, nullptr, add_monitor, reinterpret_cast<LPARAM>(&monitors));
    return monitors;
}

// Windows sees that by itself.
void declare_fullscreen(sf::WindowHandle /*window*/) {}

}  // namespace jokerjack::ui

#elif defined(__APPLE__)

std::vector<jokerjack::ui::Rect> jokerjack::ui::system_monitors() {
    return {};
}

void jokerjack::ui::declare_fullscreen(sf::WindowHandle /*window*/) {}

#else

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

#include <memory>
#include <span>
#include <utility>

namespace jokerjack::ui {
namespace {

auto open_display() {
    return std::unique_ptr<Display, int (*)(Display*)>(XOpenDisplay(nullptr), XCloseDisplay);
}

}  // namespace

std::vector<Rect> system_monitors() {
    const auto display = open_display();
    // To ask an older server for its monitors is a fatal error.
    std::pair<int, int> version;
    if (!display || XRRQueryVersion(display.get(), &version.first, &version.second) == 0 || version < std::pair(1, 5))
        return {};
    int count = 0;
    XRRMonitorInfo* all = XRRGetMonitors(display.get(), DefaultRootWindow(display.get()), True, &count);
    if (all == nullptr) return {};
    std::vector<Rect> monitors;
    for (const XRRMonitorInfo& each : std::span(all, static_cast<std::size_t>(count))) {
        monitors.insert(each.primary != 0 ? monitors.begin() : monitors.end(),
                        {real(each.x), real(each.y), real(each.width), real(each.height)});
    }
    XRRFreeMonitors(all);
    return monitors;
}

void declare_fullscreen(sf::WindowHandle window) {
    const auto display = open_display();
    if (!display) return;
    constexpr long add_state = 1;
    constexpr long from_application = 1;
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = XInternAtom(display.get(), "_NET_WM_STATE", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = add_state;
    event.xclient.data.l[1] = static_cast<long>(XInternAtom(display.get(), "_NET_WM_STATE_FULLSCREEN", False));
    event.xclient.data.l[3] = from_application;
    XSendEvent(display.get(), DefaultRootWindow(display.get()), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &event);
}

}  // namespace jokerjack::ui

#endif
