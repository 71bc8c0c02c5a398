#include "jokerjack/ui/placement.hpp"

#include <algorithm>
#include <cmath>

namespace jokerjack::ui {
namespace {

float area_shared(Rect one, Rect other) {
    if (!one.overlaps(other)) return 0;
    return (std::min(one.right(), other.right()) - std::max(one.x, other.x)) *
           (std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y));
}

/// The top left corner stays in reach, even of a window that is too large.
Rect centred_on(Rect monitor, Vec size) {
    const Rect place = Rect::around(monitor.centre(), size);
    return {std::max(monitor.x, std::floor(place.x)), std::max(monitor.y, std::floor(place.y)), size.x, size.y};
}

}  // namespace

Rect monitor_of(Rect window, std::span<const Rect> monitors) {
    return *std::ranges::max_element(monitors, {}, [window](Rect monitor) { return area_shared(window, monitor); });
}

Rect opening_place(std::optional<Rect> left_at, Vec usual, std::span<const Rect> monitors) {
    if (!left_at) return centred_on(monitors.front(), usual);
    const auto holder =
        std::ranges::find_if(monitors, [&](Rect monitor) { return monitor.contains(left_at->centre()); });
    const Rect monitor = holder != monitors.end() ? *holder : monitors.front();
    const Vec size{std::clamp(left_at->width, std::min(smallest_window.x, monitor.width), monitor.width),
                   std::clamp(left_at->height, std::min(smallest_window.y, monitor.height), monitor.height)};
    if (holder == monitors.end() || size != left_at->size()) return centred_on(monitor, size);
    // The title bar is all that there is to move it by.
    return {left_at->x, std::max(left_at->y, monitor.y), size.x, size.y};
}

}  // namespace jokerjack::ui
