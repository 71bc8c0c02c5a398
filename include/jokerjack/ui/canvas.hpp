#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/text/markup.hpp"
#include "jokerjack/ui/drawing.hpp"
#include "jokerjack/ui/fonts.hpp"
#include "jokerjack/ui/palette.hpp"
#include "jokerjack/ui/text_style.hpp"
#include "jokerjack/ui/transcript.hpp"

namespace jokerjack::ui {

/// How a picture is turned and stretched about its centre. The texture stays the size of its box.
struct Pose {
    float degrees = 0;
    Vec stretch{1, 1};
    Colour tint = palette::white;
    float rim = 1;  ///< Paints only this share of the width in from each edge, where the middle would be hidden.
};

struct Fill {
    Colour top;
    Colour bottom;

    constexpr Fill(Colour flat) : top(flat), bottom(flat) {}
    constexpr Fill(Colour from, Colour to) : top(from), bottom(to) {}
};

struct PaintedLine {
    std::size_t text = 0;  ///< Its place among the frame's texts.
    Rect ink;              ///< From the top of its capitals to its baseline.
    float size = 0;
};

/// Paints a frame in the stage's units, onto exact pixels.
class Canvas {
public:
    explicit Canvas(Fonts& fonts) : fonts_(fonts) {}

    /// Starts a frame. `text_scale` enlarges small text wherever its box has the room.
    void begin(Viewport viewport, float text_scale);
    /// Ignores all painting until the next `begin`, for a frame that is needed only for its controls.
    void look_away() { painting_ = false; }
    /// Instead of `begin`: paints nothing, and returns the words that `compose` has for the ear.
    Transcript transcribe(Viewport viewport, const std::function<void()>& compose);
    [[nodiscard]] bool is_transcribing() const { return transcript_ != nullptr; }
    /// Words that are only spoken, for what a picture or a place tells the eye. They name any control at `box`.
    void aside(const text::RichText& content, Rect box = {});
    Hearing hearing(Heard heard) { return {heard_, heard}; }
    /// Calls `paint` only when the backdrop of this name is not the one already kept.
    void backdrop(const std::string& name, const std::function<void()>& paint);
    /// Paints again what an earlier frame held.
    void restore(const Layer& foreground) { drawing_.foreground = foreground; }

    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// Every text that this frame painted.
    [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }
    /// The lines of those texts.
    [[nodiscard]] const std::vector<PaintedLine>& lines() const { return lines_; }
    /// Text in this frame that overflowed its box, lacked a glyph, or had a placeholder left in it.
    [[nodiscard]] const std::vector<std::string>& text_faults() const { return text_faults_; }

    /// A rectangle with its corners cut off by `cut`.
    void fill(Rect box, Fill fill, float cut = 0);
    void outline(Rect box, Colour colour, float thickness = 1, float cut = 0);
    /// A convex shape with smooth edges.
    void polygon(std::span<const Vec> corners, Colour colour);
    void line(Vec from, Vec to, Colour colour, float thickness = 1);
    void disc(Vec centre, float radius, Colour colour);
    void ring(Vec centre, float radius, Colour colour, float thickness = 1);
    /// An ellipse that goes from one colour at its centre to another at its edge.
    void glow(Vec centre, Vec radii, Colour inner, Colour outer);
    void picture(std::string_view name, Rect box, const Pose& pose = {});
    /// A picture that must fill its box even where the stage is spread, since other things are placed on it.
    void scenery(std::string_view name, Rect box, const Pose& pose = {});
    /// Covers the area with copies of the picture, from its top left corner.
    void tile(std::string_view name, Rect area, Vec tile_size, Colour tint = palette::white);

    /// Wraps to the box, and shrinks a little rather than overflow it. ♠ ♥ ♦ ♣ are drawn as our own pips.
    void text(const text::RichText& content, Rect box, const TextStyle& style = {});
    /// The room that the text takes when wrapped to this width.
    [[nodiscard]] Vec measure(const text::RichText& content, float width, const TextStyle& style = {}) const;
    /// The size at which `text` would paint it in this box.
    [[nodiscard]] float size_to_fit(const text::RichText& content, Rect box, const TextStyle& style) const;

    /// These apply to everything painted after they are set.
    float opacity = 1;
    Vec shift;

private:
    [[nodiscard]] Vec place(Vec point) const { return viewport_.to_pixels(point + shift); }
    [[nodiscard]] bool unseen() const { return !painting_ || opacity == 0; }
    [[nodiscard]] Rect snapped(Rect box) const;
    void use(const TextureKey& texture, bool smooth = false);
    void vertex(Vec pixel, Colour colour, Vec texel = {});
    void quad(const std::array<Vec, 4>& corners, Colour colour, Rect texels);
    void band(std::span<const Vec> inner, std::span<const Vec> outer, Colour inner_colour, Colour outer_colour);
    void stroke(std::span<const Vec> loop, Colour colour, float pixels_wide);
    [[nodiscard]] float enlarged(const TextStyle& style) const;

    Fonts& fonts_;
    Viewport viewport_{{}};
    float text_scale_ = 1;
    bool painting_ = true;
    Transcript* transcript_ = nullptr;
    Heard heard_ = Heard::Always;
    Drawing drawing_;
    Layer* layer_ = &drawing_.foreground;
    std::string backdrop_name_;
    std::vector<std::string> texts_;
    std::vector<PaintedLine> lines_;
    std::vector<std::string> text_faults_;
};

}  // namespace jokerjack::ui
