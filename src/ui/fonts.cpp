#include "jokerjack/ui/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <unordered_map>

#include "glyph_coverage.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"

namespace jokerjack::ui {
namespace font_parts {

constexpr std::size_t most_words_kept = 3000;
constexpr int largest_size_with_phases = 28;
constexpr int phases = 3;

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};
template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

struct FontFile {
    std::string path;
    int index = 0;
    bool thickened = false;  ///< For a font that has no bold of its own.

    auto operator<=>(const FontFile&) const = default;
};

struct LoadedFont {
    Owned<FT_FaceRec, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    bool thickened = false;
};

/// The Korean font has some of these too, but in their Korean shapes.
bool is_chinese(char32_t character) {
    const bool is_punctuation =
        (character >= U'\u3000' && character <= U'\u303F') || (character >= U'\uFF01' && character <= U'\uFF60');
    return is_punctuation || hb_unicode_script(hb_unicode_funcs_get_default(), character) == HB_SCRIPT_HAN;
}

/// The joiner and the selector that make several characters one emoji, so they go to its font.
bool joins_emoji(char32_t character) {
    return character == U'\u200D' || character == U'\uFE0F';
}

std::optional<FontFile> ask_system_for(char32_t character, bool bold) {
    // Fontconfig never frees its default configuration, and LeakSanitizer reports a part of it.
    static const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
    const Owned<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
    const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
    FcCharSetAddChar(wanted.get(), character);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(config.get(), pattern.get(), &result));
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
    FontFile found{reinterpret_cast<const char*>(file)};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &found.index);
    return found;
}

}  // namespace font_parts

using namespace font_parts;

struct Fonts::Library {
    Path directory;
    Fallback fallback{};
    Owned<FT_LibraryRec_, FT_Done_FreeType> freetype;
    std::vector<LoadedFont> fonts;
    std::map<FontFile, std::optional<std::uint16_t>> opened;
    std::map<std::pair<char32_t, Face>, std::uint16_t> font_of_character;
    /// By face, and then by direction.
    std::array<std::array<std::unordered_map<std::u32string, std::shared_ptr<const ShapedWord>>, 2>, 3> words;
    std::unordered_map<std::uint64_t, GlyphImage> images;
    int pen_x = 0;
    int row_top = 0;
    int row_bottom = 0;

    std::optional<std::uint16_t> open(const FontFile& file) {
        const auto [entry, is_new] = opened.try_emplace(file);
        FT_Face outlines = nullptr;
        if (!is_new || FT_New_Face(freetype.get(), file.path.c_str(), file.index, &outlines) != 0) return entry->second;
        const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create_from_file(file.path.c_str()));
        const Owned<hb_face_t, hb_face_destroy> face(
            hb_face_create(blob.get(), static_cast<unsigned>(file.index) & 0xFFFFU));
        LoadedFont& font = fonts.emplace_back();
        font.outlines.reset(outlines);
        font.thickened = file.thickened;
        font.shaper.reset(hb_font_create(face.get()));
        return entry->second = static_cast<std::uint16_t>(fonts.size() - 1);
    }

    std::uint16_t search(char32_t character, Face face) {
        const auto has_it = [&](std::optional<std::uint16_t> font) {
            return font && FT_Get_Char_Index(fonts[*font].outlines.get(), character) != 0;
        };
        const bool bold = face != Face::Text;
        if (is_chinese(character)) {
            if (const auto font = open({utf8(directory / "chinese.ttf"), 0, bold}); has_it(font)) return *font;
        }
        const char* const plain = bold ? "bold.ttf" : "text.ttf";
        for (const char* name :
             {face == Face::Display ? "display.ttf" : plain, plain, bold ? "hangul-bold.ttf" : "hangul.ttf"}) {
            if (const auto font = open({utf8(directory / name)}); has_it(font)) return *font;
        }
        if (const auto file = fallback == Fallback::System ? ask_system_for(character, bold) : std::nullopt) {
            if (const auto font = open(*file); has_it(font)) return *font;
        }
        if (fonts.empty()) throw UserError(utf8(directory) + ": holds no font, and the system has none to stand in");
        return 0;
    }

    std::uint16_t font_for(char32_t character, Face face) {
        const auto known = font_of_character.find({character, face});
        if (known != font_of_character.end()) return known->second;
        return font_of_character[{character, face}] = search(character, face);
    }

    void shape_run(std::u32string_view run, std::uint16_t font, bool right_to_left, ShapedWord& word) {
        const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
        const std::vector<std::uint32_t> characters(run.begin(), run.end());
        hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()), 0, -1);
        hb_buffer_set_direction(buffer.get(), right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer.get());
        hb_shape(fonts[font].shaper.get(), buffer.get(), nullptr, 0);

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const float em = real(hb_face_get_upem(hb_font_get_face(fonts[font].shaper.get())));
        for (unsigned i = 0; i < count; ++i) {
            const Vec offset{word.width + real(places[i].x_offset) / em, -real(places[i].y_offset) / em};
            word.glyphs.push_back({font, glyphs[i].codepoint, offset});
            word.width += real(places[i].x_advance) / em;
            word.incomplete |= glyphs[i].codepoint == 0;
        }
    }

    /// Leaves a clear pixel round each glyph, so that smoothing never picks up a neighbour.
    std::optional<Rect> pack(const GlyphCoverage& glyph, GlyphAtlas& atlas) {
        const int width = glyph.width + 2;
        const int height = glyph.height + 2;
        if (pen_x + width > atlas.side) {
            pen_x = 0;
            row_top = row_bottom;
        }
        atlas.full |= width > atlas.side || row_top + height > atlas.side;
        if (atlas.full) return std::nullopt;
        for (std::ptrdiff_t y = 0; y < height - 2; ++y) {
            std::copy_n(glyph.pixels.begin() + y * glyph.width, glyph.width,
                        atlas.coverage.begin() + (row_top + 1 + y) * atlas.side + pen_x + 1);
        }
        row_bottom = std::max(row_bottom, row_top + height);
        atlas.changed_from = std::min(atlas.changed_from, row_top);
        atlas.changed_to = std::max(atlas.changed_to, row_bottom);
        pen_x += width;
        return Rect{real(pen_x - width), real(row_top), real(width), real(height)};
    }
};

Fonts::Fonts(Path directory, Fallback fallback) : library_(std::make_unique<Library>()) {
    library_->directory = std::move(directory);
    library_->fallback = fallback;
    FT_Library freetype = nullptr;
    if (FT_Init_FreeType(&freetype) != 0) throw UserError("FreeType could not be started");
    library_->freetype.reset(freetype);
}

Fonts::~Fonts() = default;

void Fonts::clear_atlas(int side) {
    atlas_ = {side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * static_cast<std::size_t>(side)), side,
              0};
    library_->images.clear();
    library_->pen_x = library_->row_top = library_->row_bottom = 0;
}

std::shared_ptr<const ShapedWord> Fonts::shape(std::u32string_view word, Face face, bool right_to_left) {
    auto& known = library_->words[static_cast<std::size_t>(face)][right_to_left ? 1 : 0];
    std::u32string key(word);
    if (const auto found = known.find(key); found != known.end()) return found->second;
    if (known.size() >= most_words_kept) known.clear();

    std::vector<std::u32string_view> runs;
    while (!word.empty()) {
        const std::uint16_t font = library_->font_for(word[0], face);
        std::size_t length = 1;
        while (length < word.size() && (joins_emoji(word[length]) || library_->font_for(word[length], face) == font))
            ++length;
        runs.push_back(word.substr(0, length));
        word.remove_prefix(length);
    }
    if (right_to_left) std::ranges::reverse(runs);
    auto shaped = std::make_shared<ShapedWord>();
    for (const std::u32string_view run : runs)
        library_->shape_run(run, library_->font_for(run[0], face), right_to_left, *shaped);
    return known[std::move(key)] = shaped;
}

GlyphImage Fonts::image(const ShapedGlyph& glyph, int pixel_size, float phase) {
    const int step = pixel_size > largest_size_with_phases ? 0 : static_cast<int>(phase * phases);
    const std::uint64_t key = std::uint64_t{glyph.font} << 48U | std::uint64_t{glyph.index} << 24U |
                              static_cast<std::uint64_t>(pixel_size) << 4U | static_cast<std::uint64_t>(step);
    if (const auto found = library_->images.find(key); found != library_->images.end()) return found->second;

    const LoadedFont& font = library_->fonts[glyph.font];
    FT_Vector shift{step * 64 / phases, 0};
    FT_Set_Transform(font.outlines.get(), nullptr, &shift);
    const GlyphCoverage drawn = coverage_of(*font.outlines, glyph.index, pixel_size, font.thickened);
    const std::optional<Rect> place = library_->pack(drawn, atlas_);
    if (!place) return {};
    return library_->images[key] = {*place, {real(drawn.left - 1), real(-drawn.top - 1)}};
}

}  // namespace jokerjack::ui
