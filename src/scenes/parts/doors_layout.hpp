#pragma once

#include "layout.hpp"

namespace jokerjack::scenes {

/// If so, the shop's doors take the middle of the sidebar, and the rest of it draws in.
inline bool offers_two_doors(const RunView& view) {
    return view.doors.size() > 1;
}

namespace layout {

inline constexpr Rect boss_over_doors{30, 82, 236, 75};
/// Before a boss the doors show it, so they have its place too.
constexpr Rect doors(Stage stage) {
    return stage == Stage::Boss ? Rect{22, 82, 252, 470} : Rect{22, 163, 252, 389};
}

}  // namespace layout
}  // namespace jokerjack::scenes
