#pragma once

#include <algorithm>
#include <cstdint>

namespace jokerjack::ui {

struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec v, float factor) { return {v.x * factor, v.y * factor}; }
    bool operator==(const Vec&) const = default;
};

/// A count or an index, for use in layout.
constexpr float real(auto number) {
    return static_cast<float>(number);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec centre, Vec size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Vec centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Vec size() const { return {width, height}; }
    [[nodiscard]] constexpr bool contains(Vec p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }

    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr Rect inset(float dx, float dy) const {
        return {x + dx, y + dy, width - 2 * dx, height - 2 * dy};
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
    /// A strip across it, `from_top` down.
    [[nodiscard]] constexpr Rect row(float from_top, float tall) const { return {x, y + from_top, width, tall}; }
    /// A strip down it, `from_left` along.
    [[nodiscard]] constexpr Rect column(float from_left, float wide) const { return {x + from_left, y, wide, height}; }
    [[nodiscard]] constexpr Rect last_row(float tall) const { return row(height - tall, tall); }
    [[nodiscard]] constexpr Rect last_column(float wide) const { return column(width - wide, wide); }
    [[nodiscard]] constexpr Rect after(float from_left) const { return column(from_left, width - from_left); }
    /// One of `count` equal columns with gaps between them.
    [[nodiscard]] constexpr Rect cell(auto index, auto count, float gap = 0) const {
        const float wide = (width - gap * (real(count) - 1)) / real(count);
        return column(real(index) * (wide + gap), wide);
    }
    bool operator==(const Rect&) const = default;
};

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    [[nodiscard]] constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(real(alpha) * std::clamp(opacity, 0.F, 1.F))};
    }
    [[nodiscard]] constexpr Colour towards(Colour other, float share) const {
        const auto mix = [part = std::clamp(share, 0.F, 1.F)](std::uint8_t from, std::uint8_t to) {
            return static_cast<std::uint8_t>(real(from) + (real(to) - real(from)) * part);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }
    bool operator==(const Colour&) const = default;
};

/// Scenes are laid out on this. It is scaled to fit the window, and backdrops fill what is left over.
inline constexpr Rect stage{0, 0, 1280, 720};

/// Between the stage's units and the window's pixels.
struct Viewport {
    Vec pixels = stage.size();

    [[nodiscard]] constexpr float scale() const { return std::min(pixels.x / stage.width, pixels.y / stage.height); }
    /// In a taller window, up to 16:10, the stage's height is spread to fill it. Boxes and gaps grow, while pictures
    /// and letters keep their shapes.
    [[nodiscard]] constexpr float spread() const {
        return std::clamp(pixels.y / (stage.height * scale()), 1.F, 800 / stage.height);
    }
    [[nodiscard]] constexpr Vec size_in_pixels(Vec size) const { return Vec{size.x, size.y * spread()} * scale(); }
    [[nodiscard]] constexpr Vec origin() const {
        const Vec margin = (pixels - size_in_pixels(stage.size())) * 0.5F;
        return {real(static_cast<int>(margin.x)), real(static_cast<int>(margin.y))};
    }
    [[nodiscard]] constexpr Vec to_pixels(Vec point) const { return origin() + size_in_pixels(point); }
    [[nodiscard]] constexpr Vec to_stage(Vec pixel) const {
        const Vec point = (pixel - origin()) * (1 / scale());
        return {point.x, point.y / spread()};
    }
    [[nodiscard]] constexpr Rect whole_window() const {
        return {to_stage({}).x, to_stage({}).y, pixels.x / scale(), pixels.y / (scale() * spread())};
    }
    bool operator==(const Viewport&) const = default;
};

}  // namespace jokerjack::ui
