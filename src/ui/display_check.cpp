#include "jokerjack/ui/window.hpp"

#if defined(_WIN32) || defined(__APPLE__)

std::string jokerjack::ui::display_fault() {
    return "";
}

#else

#include <X11/Xlib.h>

std::string jokerjack::ui::display_fault() {
    // Left open, since an X server with no other client resets when its last one leaves.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        return "there is no display to open a window on (see DISPLAY); `jokerjack-cli play` needs none";
    }
    int ignored = 0;
    if (XQueryExtension(display, "GLX", &ignored, &ignored, &ignored) == 0) {
        return "the display has no OpenGL (GLX), which the window needs; `jokerjack-cli play` does not";
    }
    return "";
}

#endif
