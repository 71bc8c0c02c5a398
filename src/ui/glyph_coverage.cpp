#include "glyph_coverage.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cstddef>
#include <utility>

namespace jokerjack::ui {
namespace {

GlyphCoverage from_outline(FT_FaceRec& font, std::uint32_t index, int pixel_size, bool thickened) {
    if (FT_Set_Pixel_Sizes(&font, 0, static_cast<FT_UInt>(pixel_size)) != 0 ||
        FT_Load_Glyph(&font, index, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) != 0) {
        return {};
    }
    // In 64ths of a pixel: a 40th of the size, which leaves dense characters open.
    if (thickened) FT_Outline_Embolden(&font.glyph->outline, FT_Pos{pixel_size} * 64 / 40);
    if (FT_Render_Glyph(font.glyph, FT_RENDER_MODE_NORMAL) != 0) return {};

    const FT_Bitmap& bitmap = font.glyph->bitmap;
    GlyphCoverage glyph{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), font.glyph->bitmap_left,
                        font.glyph->bitmap_top};
    for (std::ptrdiff_t y = 0; y < glyph.height; ++y) {
        const unsigned char* row = bitmap.buffer + y * bitmap.pitch;
        glyph.pixels.insert(glyph.pixels.end(), row, row + glyph.width);
    }
    return glyph;
}

/// The font holds each picture at one large size, so each pixel is the mean of a block of that.
GlyphCoverage from_picture(FT_FaceRec& font, std::uint32_t index, int pixel_size) {
    if (FT_Select_Size(&font, font.num_fixed_sizes - 1) != 0 || FT_Load_Glyph(&font, index, FT_LOAD_COLOR) != 0 ||
        font.glyph->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        return {};
    }
    const FT_Bitmap& bitmap = font.glyph->bitmap;
    const auto scaled = [&](auto length) { return static_cast<int>(length) * pixel_size / font.size->metrics.y_ppem; };
    GlyphCoverage glyph{scaled(bitmap.width), scaled(bitmap.rows), scaled(font.glyph->bitmap_left),
                        scaled(font.glyph->bitmap_top)};
    const auto block = [](std::ptrdiff_t at, std::ptrdiff_t small, std::ptrdiff_t large) {
        return std::pair{at * large / small, std::max(at * large / small + 1, (at + 1) * large / small)};
    };
    for (int y = 0; y < glyph.height; ++y) {
        for (int x = 0; x < glyph.width; ++x) {
            const auto [top, bottom] = block(y, glyph.height, bitmap.rows);
            const auto [left, right] = block(x, glyph.width, bitmap.width);
            std::ptrdiff_t light = 0;
            for (std::ptrdiff_t row = top; row < bottom; ++row) {
                for (std::ptrdiff_t column = left; column < right; ++column) {
                    const unsigned char* pixel = bitmap.buffer + row * bitmap.pitch + 4 * column;
                    light += std::max({pixel[0], pixel[1], pixel[2]});
                }
            }
            glyph.pixels.push_back(static_cast<std::uint8_t>(light / ((bottom - top) * (right - left))));
        }
    }
    return glyph;
}

}  // namespace

GlyphCoverage coverage_of(FT_FaceRec_& font, std::uint32_t index, int pixel_size, bool thickened) {
    return FT_IS_SCALABLE(&font) ? from_outline(font, index, pixel_size, thickened)
                                 : from_picture(font, index, pixel_size);
}

}  // namespace jokerjack::ui
