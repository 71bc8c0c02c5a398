#include <array>
#include <cmath>

#include "jokerjack/ui/canvas.hpp"
#include "paragraph.hpp"

namespace jokerjack::ui {
namespace {

/// Headings and big figures are readable already, and stay as they are.
constexpr float largest_enlarged_size = 22;
/// From a line's top, in ems: it centres capitals and digits in the line.
constexpr float baseline = 0.98F;
constexpr float capital_height = 0.72F;

float share_of(Align align) {
    return align == Align::Start ? 0 : align == Align::Centre ? 0.5F : 1;
}

/// Small print may shrink by a fifth; a large figure may shrink until it is small print. None goes below the finest
/// style.
float smallest_allowed(float size) {
    return std::clamp(size * 0.8F, styles::fine.size, styles::note.size);
}

struct Fit {
    float size = 0;
    Vec extent;  ///< In ems.
    bool is_within_box = false;
};

/// Leaves the paragraph wrapped at the largest size, from `size` down, that fits.
Fit fit_to(Rect box, Paragraph& paragraph, float size, float smallest) {
    for (;; size = std::max(smallest, size - (size > 24 ? 2 : 0.5F))) {
        const Vec extent = paragraph.wrap(box.width / size);
        // The space above the first line and below the last may lie outside the box.
        const bool within =
            extent.x * size <= box.width && (extent.y - (Paragraph::line_height - 1)) * size <= box.height;
        if (within || size <= smallest) return {size, extent, within};
    }
}

}  // namespace

float Canvas::enlarged(const TextStyle& style) const {
    if (style.size > largest_enlarged_size) return style.size;
    return std::max({styles::fine.size, style.size, std::min(style.size * text_scale_, style.ceiling)});
}

float Canvas::size_to_fit(const text::RichText& content, Rect box, const TextStyle& style) const {
    Paragraph paragraph(content, style, fonts_);
    return fit_to(box, paragraph, enlarged(style), smallest_allowed(style.size)).size;
}

Vec Canvas::measure(const text::RichText& content, float width, const TextStyle& style) const {
    const float size = enlarged(style);
    return Paragraph(content, style, fonts_).wrap(width / size) * size + Vec{0.5F, 0.5F};
}

Transcript Canvas::transcribe(Viewport viewport, const std::function<void()>& compose) {
    Transcript transcript;
    viewport_ = viewport;
    painting_ = false;
    transcript_ = &transcript;
    compose();
    transcript_ = nullptr;
    return transcript;
}

void Canvas::aside(const text::RichText& content, Rect box) {
    if (is_transcribing() && !content.empty()) transcript_->push_back({content.plain(), box, heard_, true});
}

void Canvas::text(const text::RichText& content, Rect box, const TextStyle& style) {
    if (is_transcribing() && !content.empty()) transcript_->push_back({content.plain(), box, heard_});
    if (unseen() || content.empty()) return;
    Paragraph paragraph(content, style, fonts_);
    const auto [size, extent, fitted] = fit_to(box, paragraph, enlarged(style), smallest_allowed(style.size));
    texts_.push_back(content.plain());
    if (!fitted) text_faults_.push_back("overflows: " + content.plain());
    if (paragraph.incomplete) text_faults_.push_back("lacks a glyph: " + content.plain());
    for (const text::Span& span : content.spans()) {
        if (span.text.find('{') != std::string::npos) text_faults_.push_back("is unfinished: " + content.plain());
    }

    // Glyphs come in whole pixel sizes; the pen moves at the exact size, so text keeps to its box.
    const int pixel_size = std::max(1, static_cast<int>(size * viewport_.scale() + 0.3F));
    const Vec pivot = place(box.centre());
    const auto zoomed = [&](Vec pixel) { return pivot + (pixel - pivot) * style.zoom; };
    const float top = box.y + (box.height - extent.y * size) * share_of(style.vertical);
    const float anchor = box.y + box.height * share_of(style.vertical);
    const auto unspread = [&](Vec point) { return Vec{point.x, anchor + (point.y - anchor) / viewport_.spread()}; };
    const std::size_t first_line = lines_.size();
    for (std::size_t line = 0; line < paragraph.line_widths.size(); ++line) {
        const float width = (paragraph.line_widths[line] - paragraph.tracking) * size;
        const Rect ink{box.x + (box.width - width) * share_of(style.align),
                       top + (real(line) * Paragraph::line_height + baseline - capital_height) * size, width,
                       capital_height * size};
        lines_.push_back({texts_.size() - 1, ink, size});
    }
    for (const Paragraph::Piece& piece : paragraph.pieces) {
        if (piece.is_space()) continue;
        const Rect ink = lines_[first_line + piece.line].ink;
        const Vec pen{ink.x + piece.x * size, ink.bottom()};
        const Colour colour = palette::of(piece.tone, style.colour).faded(real(style.colour.alpha) / 255);
        if (!piece.word) {
            const bool red = piece.pip == "suits/hearts" || piece.pip == "suits/diamonds";
            picture(piece.pip,
                    Rect::around(unspread(pen + Vec{piece.width / 2, -0.36F} * size), Vec{size, size} * 0.85F),
                    {.tint = red                               ? palette::mult
                             : piece.pip.starts_with("suits/") ? palette::ivory
                                                               : colour});
            continue;
        }
        use({TextureKey::Kind::Glyphs}, style.zoom != 1);
        float spacing = 0;
        for (const ShapedGlyph& glyph : piece.word->glyphs) {
            const Vec at = place(unspread(pen + (glyph.offset + Vec{spacing, 0}) * size));
            spacing += paragraph.tracking;
            const GlyphImage image = fonts_.image(glyph, pixel_size, at.x - std::floor(at.x));
            const Vec from = Vec{std::floor(at.x), std::round(at.y)} + image.offset;
            const Vec to = from + image.in_atlas.size();
            quad({zoomed(from), zoomed({to.x, from.y}), zoomed(to), zoomed({from.x, to.y})}, colour, image.in_atlas);
        }
    }
}

}  // namespace jokerjack::ui
