#pragma once

#include <cstdint>
#include <vector>

struct FT_FaceRec_;

namespace jokerjack::ui {

/// How much of each pixel a glyph covers, row by row. Empty if the font cannot draw it.
struct GlyphCoverage {
    int width = 0;
    int height = 0;
    int left = 0;  ///< Of the pen.
    int top = 0;   ///< Above the baseline.
    std::vector<std::uint8_t> pixels;
};

/// A coloured emoji comes out in shades of one ink, like the text around it.
GlyphCoverage coverage_of(FT_FaceRec_& font, std::uint32_t index, int pixel_size, bool thickened);

}  // namespace jokerjack::ui
