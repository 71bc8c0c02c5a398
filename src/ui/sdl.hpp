#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

// `SDL(Init)` is the function `SDL_Init`.
#ifdef __linux__

#include <dlfcn.h>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::ui {

/// A distribution's SDL brings some fifty libraries for sound and video. Linked, they would all be loaded before the
/// first frame.
inline void* sdl_function(const char* name) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    void* const function = library == nullptr ? nullptr : dlsym(library, name);
    if (function == nullptr) throw UserError("SDL 2.0.14 or later (libSDL2-2.0.so.0) is not installed");
    return function;
}

}  // namespace jokerjack::ui

#define SDL(name)                                                                                      \
    ([] {                                                                                              \
        static const auto found = reinterpret_cast<decltype(&SDL_##name)>(sdl_function("SDL_" #name)); \
        return found;                                                                                  \
    }())

#else

#define SDL(name) SDL_##name

#endif
