#pragma once

#include <optional>
#include <span>

#include "jokerjack/ui/geometry.hpp"

// Where the window goes, in the desktop's pixels. There is always a monitor, and the primary one comes first.
namespace jokerjack::ui {

inline constexpr Vec smallest_window{320, 180};

/// The one that shows most of the window, or else the primary one.
Rect monitor_of(Rect window, std::span<const Rect> monitors);

/// Where it was left, as long as its middle is on a monitor; otherwise the middle of the primary one. Only a window
/// that was never left anywhere has the `usual` size.
Rect opening_place(std::optional<Rect> left_at, Vec usual, std::span<const Rect> monitors);

}  // namespace jokerjack::ui
