#include "jokerjack/platform/error.hpp"
#include "jokerjack/ui/window.hpp"

#if defined(_WIN32) || defined(__APPLE__)

void jokerjack::ui::require_display() {}

#else

#include <X11/Xlib.h>

void jokerjack::ui::require_display() {
    // Left open, since an X server with no other client resets when its last one leaves.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw UserError("there is no display to open a window on (see DISPLAY); `jokerjack-cli play` needs none");
    }
    int ignored = 0;
    if (XQueryExtension(display, "GLX", &ignored, &ignored, &ignored) == 0) {
        throw UserError("the display has no OpenGL (GLX), which the window needs; `jokerjack-cli play` does not");
    }
}

#endif
