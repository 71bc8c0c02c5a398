#include "jokerjack/ui/canvas.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace jokerjack::ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

Vec rounded(Vec v) {
    return {std::round(v.x), std::round(v.y)};
}

Vec unit(Vec v) {
    const float length = std::hypot(v.x, v.y);
    return length == 0 ? Vec{} : v * (1 / length);
}

/// Clockwise from the top left.
std::vector<Vec> corners_of(Rect box, float cut) {
    const float right = box.right();
    const float bottom = box.bottom();
    if (cut <= 0) return {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    return {{box.x + cut, box.y},  {right - cut, box.y},  {right, box.y + cut},  {right, bottom - cut},
            {right - cut, bottom}, {box.x + cut, bottom}, {box.x, bottom - cut}, {box.x, box.y + cut}};
}

std::vector<Vec> ellipse(Vec centre, Vec radii) {
    const int sides = std::clamp(static_cast<int>(radii.x), 12, 64);
    std::vector<Vec> points;
    for (int i = 0; i < sides; ++i) {
        const float angle = full_turn * real(i) / real(sides);
        points.push_back(centre + Vec{radii.x * std::cos(angle), radii.y * std::sin(angle)});
    }
    return points;
}

/// A clockwise loop with every side moved outwards by `distance`.
std::vector<Vec> grown(std::span<const Vec> loop, float distance) {
    std::vector<Vec> points;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Vec in = unit(loop[i] - loop[(i + loop.size() - 1) % loop.size()]);
        const Vec out = unit(loop[(i + 1) % loop.size()] - loop[i]);
        const float mitre = distance / std::max(0.3F, 1 + in.x * out.x + in.y * out.y);
        points.push_back(loop[i] + Vec{in.y + out.y, -in.x - out.x} * mitre);
    }
    return points;
}

}  // namespace

void Canvas::begin(Viewport viewport, float text_scale) {
    if (viewport != viewport_ || text_scale != text_scale_ || fonts_.atlas().full) {
        fonts_.clear_atlas(viewport.scale() <= 1.25F ? 1024 : viewport.scale() <= 3 ? 2048 : 4096);
        backdrop_name_.clear();
    }
    viewport_ = viewport;
    text_scale_ = text_scale;
    painting_ = true;
    opacity = 1;
    shift = {};
    drawing_.foreground.vertices.clear();
    drawing_.foreground.batches.clear();
    texts_.clear();
    lines_.clear();
    text_faults_.clear();
}

void Canvas::backdrop(const std::string& name, const std::function<void()>& paint) {
    if (is_transcribing()) return paint();
    if (!painting_ || name == backdrop_name_) return;
    backdrop_name_ = name;
    ++drawing_.backdrop_version;
    drawing_.backdrop = {};
    layer_ = &drawing_.backdrop;
    paint();
    layer_ = &drawing_.foreground;
}

Rect Canvas::snapped(Rect box) const {
    const Vec from = rounded(place({box.x, box.y}));
    const Vec to = rounded(place({box.right(), box.bottom()}));
    return {from.x, from.y, std::max(1.F, to.x - from.x), std::max(1.F, to.y - from.y)};
}

void Canvas::use(const TextureKey& texture, bool smooth) {
    std::vector<Batch>& batches = layer_->batches;
    if (batches.empty() || batches.back().texture != texture || batches.back().smooth != smooth)
        batches.push_back({texture, smooth});
}

void Canvas::vertex(Vec pixel, Colour colour, Vec texel) {
    const Colour faded = colour.faded(opacity);
    const auto premultiplied = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(channel * faded.alpha / 255);
    };
    layer_->vertices.push_back(
        {pixel, {premultiplied(faded.red), premultiplied(faded.green), premultiplied(faded.blue), faded.alpha}, texel});
    ++layer_->batches.back().vertices;
}

void Canvas::quad(const std::array<Vec, 4>& corners, Colour colour, Rect texels) {
    const std::array<Vec, 4> sources{{{texels.x, texels.y},
                                      {texels.right(), texels.y},
                                      {texels.right(), texels.bottom()},
                                      {texels.x, texels.bottom()}}};
    for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U}) vertex(corners[i], colour, sources[i]);
}

void Canvas::band(std::span<const Vec> inner, std::span<const Vec> outer, Colour inner_colour, Colour outer_colour) {
    use({});
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const std::size_t next = (i + 1) % inner.size();
        vertex(inner[i], inner_colour);
        vertex(outer[i], outer_colour);
        vertex(outer[next], outer_colour);
        vertex(inner[i], inner_colour);
        vertex(outer[next], outer_colour);
        vertex(inner[next], inner_colour);
    }
}

// Edges fade out over one pixel, which smooths them at a fraction of the cost of multisampling.
void Canvas::stroke(std::span<const Vec> loop, Colour colour, float pixels_wide) {
    const float core = (pixels_wide - 1) / 2;
    const std::vector<Vec> inside = grown(loop, -core);
    const std::vector<Vec> outside = grown(loop, core);
    if (core > 0) band(inside, outside, colour, colour);
    band(grown(loop, -core - 1), inside, colour.faded(0), colour);
    band(outside, grown(loop, core + 1), colour, colour.faded(0));
}

void Canvas::fill(Rect box, Fill fill, float cut) {
    if (unseen()) return;
    const Rect area = snapped(box);
    const std::vector<Vec> corners = corners_of(area, std::round(cut * viewport_.scale()));
    use({});
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        for (const Vec corner : {corners[0], corners[i], corners[i + 1]}) {
            vertex(corner, fill.top.towards(fill.bottom, (corner.y - area.y) / area.height));
        }
    }
}

void Canvas::outline(Rect box, Colour colour, float thickness, float cut) {
    if (unseen()) return;
    const float wide = std::max(1.F, std::round(thickness * viewport_.scale()));
    stroke(grown(corners_of(snapped(box), std::round(cut * viewport_.scale())), -wide / 2), colour, wide);
}

void Canvas::polygon(std::span<const Vec> corners, Colour colour) {
    if (unseen()) return;
    std::vector<Vec> loop;
    float winding = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec next = corners[(i + 1) % corners.size()];
        winding += corners[i].x * next.y - next.x * corners[i].y;
        loop.push_back(place(corners[i]));
    }
    if (winding < 0) std::ranges::reverse(loop);
    const std::vector<Vec> solid = grown(loop, -0.5F);
    use({});
    for (std::size_t i = 1; i + 1 < solid.size(); ++i) {
        for (const Vec corner : {solid[0], solid[i], solid[i + 1]}) vertex(corner, colour);
    }
    band(solid, grown(loop, 0.5F), colour, colour.faded(0));
}

void Canvas::line(Vec from, Vec to, Colour colour, float thickness) {
    const Vec along = unit(to - from);
    const Vec across = Vec{-along.y, along.x} * (std::max(thickness, 1 / viewport_.scale()) / 2);
    polygon(std::array{from - across, to - across, to + across, from + across}, colour);
}

void Canvas::disc(Vec centre, float radius, Colour colour) {
    polygon(ellipse(centre, {radius, radius / viewport_.spread()}), colour);
}

void Canvas::ring(Vec centre, float radius, Colour colour, float thickness) {
    if (unseen()) return;
    const float scale = viewport_.scale();
    stroke(ellipse(place(centre), Vec{radius, radius} * scale), colour, std::max(1.F, thickness * scale));
}

void Canvas::glow(Vec centre, Vec radii, Colour inner, Colour outer) {
    if (unseen()) return;
    constexpr int rings = 10;
    const Vec middle = place(centre);
    const std::vector<Vec> edge = ellipse(middle, radii * viewport_.scale());
    const auto ring_at = [&](int step) {
        std::vector<Vec> points = edge;
        for (Vec& point : points) point = middle + (point - middle) * (real(step) / rings);
        return points;
    };
    const auto colour_at = [&](int step) {
        const float share = real(step) / rings;
        return inner.towards(outer, share * share * (3 - 2 * share));
    };
    for (int step = 0; step < rings; ++step)
        band(ring_at(step), ring_at(step + 1), colour_at(step), colour_at(step + 1));
}

void Canvas::picture(std::string_view name, Rect box, const Pose& pose) {
    if (unseen()) return;
    const Vec exact = rounded(box.size() * viewport_.scale());
    const Vec size{std::max(1.F, exact.x), std::max(1.F, exact.y)};
    use({TextureKey::Kind::Picture, std::string(name), static_cast<int>(size.x), static_cast<int>(size.y)},
        pose.degrees != 0 || pose.stretch != Vec{1, 1});

    // The texture has a clear border of one pixel, which smooths the edges of a turned picture.
    const Vec half = size * 0.5F + Vec{1, 1};
    const Vec centre = rounded(place(box.centre()) - half) + half;
    const float angle = pose.degrees * full_turn / 360;
    const Vec right = Vec{std::cos(angle), std::sin(angle)} * (half.x * pose.stretch.x);
    const Vec down = Vec{-std::sin(angle), std::cos(angle)} * (half.y * pose.stretch.y);
    const Rect whole{0, 0, size.x + 2, size.y + 2};
    const auto paint = [&](Rect part) {
        const auto at = [&](float x, float y) { return centre + right * (x / half.x - 1) + down * (y / half.y - 1); };
        quad({at(part.x, part.y), at(part.right(), part.y), at(part.right(), part.bottom()), at(part.x, part.bottom())},
             pose.tint, part);
    };
    if (pose.rim >= 0.5F) return paint(whole);
    const float rim = std::round(pose.rim * whole.width);
    for (const Rect part : {whole.row(0, rim), whole.last_row(rim), whole.inset(0, rim).column(0, rim),
                            whole.inset(0, rim).last_column(rim)})
        paint(part);
}

void Canvas::scenery(std::string_view name, Rect box, const Pose& pose) {
    picture(name, Rect::around(box.centre(), {box.width, box.height * viewport_.spread()}), pose);
}

void Canvas::tile(std::string_view name, Rect area, Vec tile_size, Colour tint) {
    if (unseen()) return;
    const Rect pixels = snapped(area);
    const int width = std::max(1, static_cast<int>(std::lround(tile_size.x * viewport_.scale())));
    const int height = std::max(1, static_cast<int>(std::lround(tile_size.y * viewport_.scale())));
    use({TextureKey::Kind::Picture, std::string(name), width, height});
    for (int down = 0; real(down) < pixels.height; down += height) {
        for (int along = 0; real(along) < pixels.width; along += width) {
            const Rect part{pixels.x + real(along), pixels.y + real(down),
                            std::min(real(width), pixels.width - real(along)),
                            std::min(real(height), pixels.height - real(down))};
            quad({{{part.x, part.y}, {part.right(), part.y}, {part.right(), part.bottom()}, {part.x, part.bottom()}}},
                 tint, {1, 1, part.width, part.height});
        }
    }
}

}  // namespace jokerjack::ui
