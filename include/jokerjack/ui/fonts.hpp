#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/platform/path.hpp"
#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::ui {

enum class Face : std::uint8_t { Text, Bold, Display };

struct ShapedGlyph {
    std::uint16_t font = 0;
    std::uint32_t index = 0;  ///< 0 if no font has the character.
    Vec offset;               ///< From the word's start, in ems.
};

struct ShapedWord {
    std::vector<ShapedGlyph> glyphs;
    float width = 0;  ///< In ems.
    bool incomplete = false;
};

/// The pictures of glyphs at the pixel sizes in use, packed in rows.
struct GlyphAtlas {
    int side = 0;
    std::vector<std::uint8_t> coverage;
    /// The rows that changed since the renderer last took them.
    int changed_from = 0;
    int changed_to = 0;
    bool full = false;
};

struct GlyphImage {
    Rect in_atlas;
    Vec offset;  ///< From the pen, in pixels.
};

/// Shapes words and draws their glyphs at their real pixel size. SFML's own text has no fallback from
/// one font to another and no shaping, and a nickname may be in any script.
class Fonts {
public:
    enum class Fallback : std::uint8_t { System, None };

    explicit Fonts(Path directory, Fallback fallback = Fallback::System);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// The word runs one way throughout. Its glyphs come out from left to right either way.
    std::shared_ptr<const ShapedWord> shape(std::u32string_view word, Face face, bool right_to_left = false);
    /// `phase` is how far the pen stands past a whole pixel, from 0 to 1.
    GlyphImage image(const ShapedGlyph& glyph, int pixel_size, float phase);

    GlyphAtlas& atlas() { return atlas_; }
    void clear_atlas(int side);

private:
    struct Library;
    std::unique_ptr<Library> library_;
    GlyphAtlas atlas_;
};

}  // namespace jokerjack::ui
