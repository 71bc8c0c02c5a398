#include "jokerjack/ui/guest_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace jokerjack::ui {

platform::Bitmap cropped(const platform::Bitmap& bitmap, Vec shape) {
    const float scale = std::min(real(bitmap.width) / shape.x, real(bitmap.height) / shape.y);
    const auto side = [](float wanted, std::size_t most) {
        return std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(wanted)), 1, most);
    };
    platform::Bitmap part{side(shape.x * scale, bitmap.width), side(shape.y * scale, bitmap.height)};
    const std::size_t left = (bitmap.width - part.width) / 2;
    const std::size_t top = (bitmap.height - part.height) / 2;
    for (std::size_t y = top; y < top + part.height; ++y) {
        const auto row = std::span(bitmap.rgba).subspan((y * bitmap.width + left) * 4, part.width * 4);
        part.rgba.insert(part.rgba.end(), row.begin(), row.end());
    }
    return part;
}

void mount(platform::Bitmap& bordered, const GuestPicture& guest) {
    const Vec half{real(bordered.width - 2) / 2, real(bordered.height - 2) / 2};
    const float radius = std::max(0.5F, std::min(guest.corner * 2 * half.x, half.y));
    const std::array<std::uint8_t, 4> ground{guest.ground.red, guest.ground.green, guest.ground.blue,
                                             guest.ground.alpha};
    const auto into_corner = [radius](std::size_t at, float half_side) {
        return std::max(0.F, std::abs(real(at) - 0.5F - half_side) - (half_side - radius));
    };
    for (std::size_t y = 1; y + 1 < bordered.height; ++y) {
        for (std::size_t x = 1; x + 1 < bordered.width; ++x) {
            const float outside = std::hypot(into_corner(x, half.x), into_corner(y, half.y)) - radius;
            const float inside = std::clamp(0.5F - outside, 0.F, 1.F);
            const auto pixel = std::span(bordered.rgba).subspan((y * bordered.width + x) * 4, 4);
            const float clear = 1 - real(pixel[3]) / 255;
            for (std::size_t i = 0; i < 4; ++i) {
                const float laid = std::min(255.F, real(pixel[i]) + clear * real(ground[i]));
                pixel[i] = static_cast<std::uint8_t>(std::lround(laid * inside));
            }
        }
    }
}

}  // namespace jokerjack::ui
