#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "jokerjack/platform/png.hpp"
#include "jokerjack/ui/geometry.hpp"

// A picture that does not ship with the game may have any size and shape, so it is cut to look like ours.
namespace jokerjack::ui {

struct GuestPicture {
    std::optional<platform::Bitmap> bitmap;
    std::string stand_in;  ///< One of our pictures, for when there is no bitmap.
    Colour ground;         ///< Shows wherever the picture is clear. Opaque, or else all zero for none.
    float corner = 0;      ///< The radius, as a share of the width.
};

/// Asked about each name that our art lacks.
using GuestArt = std::function<std::optional<GuestPicture>(std::string_view name)>;

/// The largest part around the centre that has the proportions of `shape`.
platform::Bitmap cropped(const platform::Bitmap& bitmap, Vec shape);
/// Lays premultiplied pixels on the ground and rounds their corners. A border of one pixel stays clear.
void mount(platform::Bitmap& bordered, const GuestPicture& guest);

}  // namespace jokerjack::ui
